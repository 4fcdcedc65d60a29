// Giving a fighter a tag, and taking one away.
import { withoutTag, withTag, type KeptTag } from './tags.js';
import type { Play } from './play.js';

const namesGone = (before: readonly KeptTag[], after: readonly KeptTag[]) =>
  before.filter((tag) => !after.includes(tag)).map(({ name }) => name);

/** It takes the place of one of the same name, or of the same group of situations. */
export function addTag(play: Play, id: string, given: KeptTag): void {
  const { character, tags } = play.fighter(id);
  const { turn, interrupted } = play.fight;
  const isInTurn = turn === id || interrupted.includes(id);
  const tag = isInTurn && given.rounds ? { ...given, fresh: true } : given;
  const replaces = namesGone(tags, withTag(character, tags, tag));
  play.settle({ type: 'tag', id, tag, replaces: replaces.length ? replaces : undefined });
}

export function removeTag(play: Play, id: string, name: string): void {
  const { character, tags } = play.fighter(id);
  const names = namesGone(tags, withoutTag(character, tags, name));
  if (names.length) play.settle({ type: 'untag', ids: [id], names });
}
