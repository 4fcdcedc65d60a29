// A fight in words: its score, each blow in brief, and the whole of it as prose.
import type { Account } from '../../sheet/lines.js';
import type { Fighter } from '../model/fighters.js';
import { recapIn, type Recapped } from '../model/recap.js';
import type { AnyStep } from '../../sheet/steps.js';
import { escapeParagraph } from '../../notation/escape.js';
import { sidesOf } from '../../rules/fight/index.js';
import { nameOf } from '../../ui/text/names.js';
import { tellRecap } from './rounds.js';
import { label, word } from '../../ui/text/words.js';
import { t } from '../english.js';

export { tellRecap };

/** "Party 3 of 4 up, Guards 2 of 6." */
export function describeScore(cast: readonly Pick<Fighter, 'side' | 'able'>[]): string {
  const sides = sidesOf(cast).map(({ name, members }) => ({
    side: name || word('others'),
    up: members.filter(({ able }) => able).length,
    all: members.length,
  }));
  const [first = { side: '', up: 0, all: 0 }, ...rest] = sides;
  if (!cast.some(({ side }) => side)) return t('standing', first);
  return [t('side-up', first), ...rest.map((side) => word('side-count', side))].join(', ');
}

/** Who an account is about, by the name that the scene knows them by. */
export const subjectOf = ({ id, character }: Account, cast: readonly Fighter[]) =>
  nameOf(cast.find((fighter) => fighter.id === id) ?? character ?? { name: '' });

/** The steps that are part of the story, each with the key of its sentence. */
const EVENTS: Partial<Record<AnyStep['code'], string>> = {
  'broke-free': 'recap-broke-free',
  'still-held': 'recap-still-held',
  stood: 'recap-stood',
  'stun-save-passed': 'recap-stun-save-passed',
  'stun-save-failed': 'recap-stun-save-failed',
  woken: 'recap-woken',
  revived: 'recap-woken',
};

/** "Doc fails a Stun save.", for each of the steps that is part of the story. */
export const describeEvents = (name: string, steps: readonly AnyStep[]) =>
  steps.flatMap(({ code }) => EVENTS[code] ?? []).map((key) => label(key, { name }));

/** A scene's last fight: its name, a paragraph a round, and how everyone came out of it. */
export const recapOf = (scene: Recapped) => tellRecap(recapIn(scene));

/** Paragraphs as one text, in which names and notes stay text wherever it is pasted. */
const toPaste = (paragraphs: readonly string[]) => paragraphs.map(escapeParagraph).join('\n\n');

export const recapToCopy = (scene: Recapped) => toPaste(recapOf(scene));
