// A fight in words: its score, each blow in brief, and the whole of it as prose.
import type { Account } from '../../sheet/lines.js';
import { dealtIn, turnedIn, type Blow } from '../../sheet/blows.js';
import { FATES } from '../model/chronicle.js';
import type { Fighter } from '../model/fighters.js';
import { fateOf, recapIn, type Recapped } from '../model/recap.js';
import type { AnyStep } from '../../sheet/steps.js';
import { escapeParagraph } from '../../notation/escape.js';
import { sidesOf } from '../../rules/fight/index.js';
import { nameOf } from '../../ui/text/names.js';
import { tellRecap } from './rounds.js';
import { label, t, word } from '../../ui/text/words.js';

export { tellRecap };

/** "Party 3 of 4 up, Guards 2 of 6." */
export function describeScore(cast: readonly Fighter[]): string {
  const sides = sidesOf(cast.filter(({ reserve }) => !reserve)).map(({ name, members }) => ({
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

function markOf(step: AnyStep): string | undefined {
  switch (step.code) {
    case 'injured':
      return word('injury', { ...step });
    case 'limb-impaired':
    case 'limb-lost':
    case 'limb-useless':
      return word('limb-out', { location: step.location, state: step.code.replace('limb-', '') });
    case 'knocked-down':
    case 'held':
      return word(step.code);
    case 'status':
      return step.status === 'ok' ? undefined : word(step.status);
    default:
      return undefined;
  }
}

/** What came of some steps: "4 wounds, 2 bruises, unconscious". It is empty if nothing did. */
export function describeOutcome(steps: readonly AnyStep[]): string {
  const marked = (['wound', 'bruise'] as const).map((kind) => {
    const amount = dealtIn(steps, kind);
    return amount && word(`count-${kind}`, { amount });
  });
  const turned = turnedIn(steps);
  const lost = steps.flatMap((step) => (step.code === 'limb-lost' ? step.location : []));
  const marks = steps
    .filter((step) => step.code !== 'limb-impaired' || !lost.includes(step.location))
    .flatMap((step) => markOf(step) ?? []);
  const counted = [...new Set(marks)].map((mark) => {
    const amount = marks.filter((each) => each === mark).length;
    return amount > 1 ? word('times', { amount, mark }) : mark;
  });
  return [...marked, turned && word('count-turned', { amount: turned }), ...counted]
    .filter(Boolean)
    .join(', ');
}

/** "4 bruises", "no harm" or "miss". */
export const describeBlow = ({ score, steps }: Blow) =>
  score?.code === 'attack-hit' ? describeOutcome(steps) || word('no-harm') : word('miss');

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

/** Everyone who has fought, by how they stand, the worst first. */
export const fatesOf = (cast: readonly Fighter[]) =>
  FATES.map((fate) => ({
    fate,
    fighters: cast.filter((fighter) => !fighter.reserve && fateOf(fighter).fate === fate),
  })).filter(({ fighters }) => fighters.length);

/** A scene's last fight: its name, a paragraph a round, and how everyone came out of it. */
export const recapOf = (scene: Recapped) => tellRecap(recapIn(scene));

/** Paragraphs as one text, in which names and notes stay text wherever it is pasted. */
export const toPaste = (paragraphs: readonly string[]) => paragraphs.map(escapeParagraph).join('\n\n');

export const recapToCopy = (scene: Recapped) => toPaste(recapOf(scene));
