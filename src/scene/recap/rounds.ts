// A whole fight as prose, from plain data.
import { blowsIn } from '../../sheet/blows.js';
import { FATES, type Fate, type Passage } from '../model/chronicle.js';
import { OUTS_WHILE } from '../model/outs.js';
import type { Recap } from '../model/recap.js';
import { nameOf } from '../../ui/text/names.js';
import { word } from '../../ui/text/words.js';
import { isInVain, tellBlast, tellBlow, tellInVain, type Attacked } from './attacks.js';
import { tellByHand, tellEvents } from './events.js';
import { counts, injuriesOf } from './phrases.js';
import { t } from '../english.js';

/** One thing to tell. Those that follow each other and have the same `run` are told together. */
type Part = { run: string } & ({ blow: Attacked } | Passage);

/** A step from another device has fields of the right types, but may lack any of them. */
const BLANK = { name: '', names: '', tag: '', location: '' };
const NEEDS_TEXT = /^(?:joined|brought-in|left|tag|untagged|limb-)/;

function partsOf(given: Passage): Part[] {
  const steps = given.steps.map((step) => (NEEDS_TEXT.test(step.code) ? { ...BLANK, ...step } : step));
  const passage = { ...given, steps };
  const { change, name } = passage;
  if (name === undefined) return [{ run: 'scene', ...passage }];
  const blows = blowsIn(passage).map((blow) => ({ ...blow, target: name }));
  if (!blows.length) return [{ run: 'by-hand', ...passage }];
  // Within a mob's attack those in vain come first, so that they share sentences.
  const [inVain, others] = [blows.filter(isInVain), blows.filter((blow) => !isInVain(blow))];
  return [
    ...inVain.map((blow) => ({ run: 'in-vain', blow })),
    ...others.map((blow) => ({
      run: blow.score?.blast ? `blast ${change} ${blow.score.by}` : 'blows',
      blow,
    })),
  ];
}

function tellRun(parts: Part[]): string[] {
  const { run } = parts[0]!;
  const blows = parts.flatMap((part) => ('blow' in part ? part.blow : []));
  const passages = parts.filter((part) => 'steps' in part);
  if (run === 'scene') return tellEvents(passages.flatMap(({ steps }) => steps));
  if (run === 'in-vain') return tellInVain(blows);
  if (run !== 'by-hand')
    return run === 'blows' || blows.length < 2 ? blows.flatMap(tellBlow) : tellBlast(blows);
  return [...Map.groupBy(passages, ({ name }) => name ?? '')].flatMap(([name, own]) =>
    tellByHand(
      name,
      own.flatMap(({ steps }) => steps),
    ),
  );
}

function tellRound(passages: readonly Passage[]): string[] {
  const runs: Part[][] = [];
  for (const part of passages.flatMap(partsOf)) {
    if (runs.at(-1)?.[0]?.run === part.run) runs.at(-1)!.push(part);
    else runs.push([part]);
  }
  return runs.flatMap(tellRun).filter(Boolean);
}

/** A script or an earlier version may have had the dead or the unconscious giving up, running or coming back, which is not told. */
function withoutImpossible(passages: readonly Passage[]): Passage[] {
  const statuses = new Map<string | undefined, keyof typeof OUTS_WHILE>();
  const statusOf = (name: string) => statuses.get(name) ?? 'ok';
  const isPossible = (step: Passage['steps'][number]) =>
    step.code === 'out'
      ? OUTS_WHILE[statusOf(step.name)].includes(step.out)
      : step.code !== 'back-in' || statusOf(step.name) === 'ok';
  return passages.map((passage) => {
    for (const step of passage.steps) {
      if (step.code === 'reset') statuses.delete(passage.name);
      if (step.code === 'status' && Object.hasOwn(OUTS_WHILE, step.status))
        statuses.set(passage.name, step.status);
    }
    return { ...passage, steps: passage.steps.filter(isPossible) };
  });
}

function withHarm({ name, wounds, bruises, deep }: Fate): string {
  const all = { wound: wounds, bruise: bruises };
  const told = deep
    ? (['wound', 'bruise'] as const).flatMap((kind) => [
        injuriesOf(kind, 'deep', deep[kind]),
        injuriesOf(kind, 'light', all[kind] - deep[kind]),
      ])
    : counts((kind) => all[kind]);
  const harm = told.filter(Boolean).join(', ') || word('unhurt');
  return word('recap-harmed', { name: nameOf({ name }), harm });
}

const tellFates = (fates: readonly Fate[]) =>
  FATES.flatMap((fate) => {
    const names = fates
      .filter((each) => each.fate === fate)
      .map(fate === 'still-standing' ? withHarm : nameOf);
    return names.length ? t('recap-fate', { fate, names: names.join(', ') }) : [];
  });

/** The fight's name, a paragraph for each round in which anything happened, and how everyone came out of it. */
export function tellRecap({ name, from, passages, fates }: Recap): string[] {
  const rounds = [...Map.groupBy(withoutImpossible(passages), ({ round }) => round)].map(([round, own]) => {
    const told = tellRound(own);
    return told.length ? [t('step-round', { round }), ...told].join(' ') : '';
  });
  const leftOut = from > 1 ? t(from > 2 ? 'recap-left-out-many' : 'recap-left-out', { round: from - 1 }) : '';
  return [name, leftOut, ...rounds, tellFates(fates).join(' ')].filter(Boolean);
}
