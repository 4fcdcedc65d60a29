import type { SharedFight } from '../../notation/shared-fight.js';
import { statusOf, type Character } from '../../rules/rulesets.js';
import { tagName } from '../../ui/text/names.js';
import { label, word } from '../../ui/text/words.js';

/** What a summary or a preview says of a character, besides its attributes. */
export const statusLine = (character: Character) => ({ status: label(statusOf(character)) });

/** The same for each fighter of a scene, with their tags, whether they are waiting, and the shots since a reload. */
export const statusIn = (fight?: SharedFight) => (character: Character, at: number) => {
  const { tags = [], waiting = false, spent = [] } = fight?.fighters[at] ?? {};
  const amount = spent.reduce((sum, [, shots]) => sum + shots, 0);
  const more = [
    ...tags.map(tagName),
    waiting && word('is-waiting'),
    amount > 0 && word('has-fired', { amount }),
  ];
  return { status: [statusLine(character).status, ...more.filter(Boolean)].join(', ') };
};
