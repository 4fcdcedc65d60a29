// What a recap is told from: the story that the scene has kept, and the part of its log that has come since.
import { countMarks, harmRulesOf } from '../../rules/harm.js';
import { plainCopy } from '../../rules/json.js';
import { statusOf, type Character } from '../../rules/rulesets.js';
import type { Line, Lines } from '../../sheet/lines.js';
import type { AnyStep } from '../../sheet/steps.js';
import {
  extended,
  fitted,
  newChronicle,
  type Chronicle,
  type ChronicleOp,
  type Fate,
  type Passage,
  withOut,
} from './chronicle.js';
import type { SceneState } from './scene-ops.js';
import { asTold } from './story.js';
import type { Address } from '../../log/address.js';
import { hasOp } from '../../log/models.js';
import { pack, unpack } from './packing.js';
import { isDecided } from '../../rules/fight/sides.js';
import type { Out } from '../../rules/fight/outs.js';

/** A fight as plain data. It needs no log, so it can be stored, or made of a fight that was only imagined. */
export interface Recap extends Omit<Chronicle, 'over' | 'packed'> {
  name: string;
}

interface Fought {
  id: string;
  name: string;
  team: string;
  character: Character;
  out: Out | null;
  reserve?: boolean;
}

/** A scene, as its recap sees it. */
export interface Recapped {
  readonly name: string;
  readonly state: SceneState;
  readonly lines: Lines;
  readonly cast: readonly Fought[];
}

export function fateOf({ id, name, team, character, out }: Fought): Fate {
  const status = statusOf(character);
  const fate = status === 'dead' ? status : (out ?? (status === 'ok' ? 'still-standing' : status));
  const rules = harmRulesOf(character);
  const deep = rules.countDeep && {
    wound: rules.countDeep(character, 'wound'),
    bruise: rules.countDeep(character, 'bruise'),
  };
  return {
    id,
    name,
    side: team,
    fate,
    ...(out && status === 'unconscious' && { isDown: true }),
    ...countMarks(character),
    ...(deep && { deep }),
  };
}

const fought = (cast: readonly Fought[]) => cast.filter(({ reserve }) => !reserve);

/** The steps that a recap tells. The others are bookkeeping, or arithmetic that the log shows. */
const TOLD = new Set<AnyStep['code']>([
  ...(['attack-hit', 'attack-missed', 'impossible', 'fumble', 'hit', 'by-hand', 'armor-stopped'] as const),
  ...([
    'marked',
    'wrapped',
    'overflow',
    'injured',
    'limb-impaired',
    'limb-lost',
    'limb-useless',
    'status',
  ] as const),
  ...(['healed', 'injury-healed', 'treated', 'rested', 'recovered', 'reset'] as const),
  ...([
    'knocked-down',
    'stood',
    'held',
    'hold-stands',
    'hold-taken',
    'broke-free',
    'still-held',
    'released',
  ] as const),
  ...(['stun-save-passed', 'stun-save-failed', 'joined', 'brought-in', 'left', 'out', 'back-in'] as const),
  ...([
    'tagged',
    'untagged',
    'tag-ended',
    'aimed',
    'reloaded',
    'waits',
    'acts-now',
    'note',
    'ambush',
  ] as const),
]);

export const isTold = ({ code }: AnyStep) => TOLD.has(code);

const stepsIn = ({ accounts }: Line) => accounts.flatMap(({ steps }) => steps);

const has =
  (...codes: AnyStep['code'][]) =>
  (line: Line) =>
    stepsIn(line).some(({ code }) => codes.includes(code));

/** The lines of the last fight that the log still has, and those that came after it. */
function lastFight(lines: readonly Line[]) {
  const own = lines.filter(({ otherScene }) => !otherScene);
  const start = own.findLastIndex(has('fight-started', 'fight-imported'));
  // A sheet's history can reach further back than its scene's.
  const first = start < 0 ? own.findIndex(({ round }) => round) : start;
  const since = first < 0 ? [] : own.slice(first);
  const end = since.findIndex(has('fight-ended'));
  const fight = end < 0 ? since : since.slice(0, end);
  const after = end < 0 ? [] : lines.slice(lines.indexOf(since[end]!) + 1);
  // An import changes sheets in the same line, and that is no part of the fight.
  const begun = start < 0 ? undefined : fight.shift();
  const opening = begun && stepsIn(begun).findLast((step) => step.code === 'round');
  if (begun && has('ambush')(begun)) fight.unshift(begun);
  return { fight, after, opening: opening?.round ?? fight[0]?.round };
}

/** Of the scene's own steps, those about people who have been in the fight. Taking away the fallen is no news. */
function aboutThoseWhoFought(steps: readonly AnyStep[], cast: readonly Fought[], gone: readonly Fate[]) {
  const isMet = (name: string) => [fought(cast), gone].some((all) => all.some((each) => each.name === name));
  return steps.flatMap((step): AnyStep[] => {
    if (step.code === 'note') return [{ code: 'note', text: step.text }];
    if (step.code !== 'left') return !('name' in step) || isMet(step.name) ? [step] : [];
    const names = gone.flatMap(({ name, fate }) =>
      fate === 'gone' && `, ${step.names}, `.includes(`, ${name}, `) ? name : [],
    );
    return names.length ? [{ ...step, names: names.join(', ') }] : [];
  });
}

/** What the log can add to the story that is kept. */
function newsIn({ state, lines: { standing, all }, cast }: Recapped) {
  const { fight, after, opening } = lastFight(standing);
  // A line from another device may claim any round.
  const real = (round = 0) =>
    Number.isSafeInteger(round) && round > 0 && round <= (state.round || round) && round;
  const from = real(opening) || 1;
  const kept = state.chronicle ?? newChronicle(from);
  const known = new Set(kept.passages.map(({ change }) => change));
  const byId = new Map(cast.map((fighter) => [fighter.id, fighter]));
  const passages: Passage[] = [];
  let round = from;
  for (const line of kept.over ? [] : fight) {
    // A change that was made on another page knows nothing of rounds.
    round = real(line.round) || round;
    const { origin: change } = line;
    for (const { id, character, steps: each, isSecret } of known.has(change) || round < kept.from
      ? []
      : asTold(line).accounts) {
      const fighter =
        id === undefined ? undefined : (byId.get(id) ?? { name: character?.name ?? '', reserve: false });
      const told = each.filter(isTold);
      const steps = fighter ? told : aboutThoseWhoFought(told, cast, kept.fates);
      if (steps.length && !fighter?.reserve && !isSecret)
        passages.push({ change, round, ...(fighter && { name: fighter.name }), steps });
    }
    round = real(stepsIn(line).findLast((step) => step.code === 'round')?.round) || round;
  }
  const stands = new Set(standing.map(({ origin }) => origin));
  const undone = all.flatMap(({ origin }) => (known.has(origin) && !stands.has(origin) ? origin : []));
  return { kept, passages, undone, after };
}

/** The story of a fight that is going on, or that was ended under format 2 or 3, which did not pack it. */
function unpackedStoryIn(scene: Recapped): Chronicle {
  const { cast } = scene;
  const { kept, passages, undone, after } = newsIn(scene);
  // Format 2 has only the log to say how a fight left them.
  const since = after.flatMap(({ accounts }) => accounts);
  const asLeft = (fighter: Fought) => ({
    ...fighter,
    character: since.find(({ id }) => id === fighter.id)?.before ?? fighter.character,
  });
  const present = kept.over ? [] : fought(cast).map(asLeft).map(fateOf);
  const story = extended(kept, { from: kept.from, passages, undone, fates: present });
  const fates = story.fates.map((fate) => {
    const fighter = cast.find(({ id }) => id === fate.id);
    const sided = { ...fate, side: fate.side ?? fighter?.team };
    return fighter?.out ? withOut(sided, fighter.out) : sided;
  });
  return { ...story, fates };
}

/** The last fight, or the one that is going on. */
export function recapIn(scene: Recapped): Recap {
  const { chronicle } = scene.state;
  const { from, passages, packed, fates } = chronicle?.packed ? chronicle : unpackedStoryIn(scene);
  return { name: scene.name, from, passages: packed ? unpack(packed) : passages, fates };
}

/** How everyone came out of it. */
export function fatesIn(scene: Recapped): Fate[] {
  const { chronicle } = scene.state;
  return (chronicle?.packed ? chronicle : unpackedStoryIn(scene)).fates;
}

/** Those who are left standing, if they have beaten all their foes. */
export function winnersAmong(fates: readonly Fate[]): Fate[] {
  const isStanding = ({ fate }: Fate) => fate === 'still-standing';
  const contenders = fates.map((each) => ({ team: each.side ?? '', able: isStanding(each) }));
  return isDecided(contenders) ? fates.filter(isStanding) : [];
}

const finished = ({ from, passages, fates }: Chronicle): Chronicle =>
  plainCopy({ from, passages: [], packed: pack(passages), fates, over: true });

const closingOp = (story: Chronicle): ChronicleOp => ({
  type: 'chronicle',
  ...finished(story),
  round: 0,
  undone: [],
});

/** A scene's story with nothing left to its log, as a file holds it and `set-fight` takes it. */
export function storyOf(scene: Recapped): Chronicle | undefined {
  const { round, ended, chronicle } = scene.state;
  if (ended) return chronicle?.packed ? chronicle : finished(unpackedStoryIn(scene));
  return round ? storySoFar(scene) : undefined;
}

function storySoFar(scene: Recapped): Chronicle {
  const { kept, passages, undone } = newsIn(scene);
  return extended(kept, { from: kept.from, passages, undone, fates: [] });
}

/** An earlier state of a scene's last fight, with all that the log tells of that fight. */
export function withStory(state: SceneState, scene: Recapped): SceneState {
  const chronicle = state.round ? storySoFar(scene) : state.ended && scene.state.ended && storyOf(scene);
  return chronicle ? { ...state, chronicle: plainCopy(chronicle) } : state;
}

/** What makes a fight that was ended under format 2 or 3 as small as any other, and frees it from the log. */
export function lateClosing(scene: Recapped): ChronicleOp | undefined {
  const { ended, chronicle } = scene.state;
  return ended && !chronicle?.packed ? closingOp(unpackedStoryIn(scene)) : undefined;
}

/** A gesture in a scene: the state and the fight that it leaves. */
interface Leaving {
  state: SceneState;
  fight: { fighters: readonly Fought[] };
}

/** Well within the history that a sheet keeps, so that a very long round loses nothing. */
const MOST_UNKEPT = 40;

function isFilling({ log, key }: Address<'scene'>): boolean {
  const latest = log.track(key).moments.slice(-MOST_UNKEPT);
  return latest.length === MOST_UNKEPT && !latest.some(({ entry }) => hasOp(entry, key, 'chronicle'));
}

/**
 * What a gesture has to add to the story, if it ends a round or the fight, if it takes somebody away, or if the round
 * has gone on for long. What the gesture itself does is added by a later one.
 */
export function chronicleAfter(scene: Recapped & Address<'scene'>, move: Leaving): ChronicleOp | undefined {
  const [before, { state }] = [scene.state, move];
  const ending = () => fought(move.fight.fighters).map(fateOf);
  if (state.chronicle !== before.chronicle) {
    // An older file has a finished fight, and no story of it.
    const lacksEnding = state.ended && state.chronicle && !state.chronicle.over;
    return lacksEnding ? closingOp({ ...state.chronicle!, fates: ending() }) : undefined;
  }
  if (!before.round || !(state.round || state.ended)) return undefined;
  const staying = new Set(state.members.map(({ id }) => id));
  const hasLeavers = before.members.some(({ id }) => !staying.has(id));
  if (state.round === before.round && !hasLeavers && !isFilling(scene)) return undefined;

  const { kept, passages, undone } = newsIn(scene);
  const { from } = kept;
  const gone = fought(scene.cast)
    .filter(({ id }) => !staying.has(id))
    .map(fateOf)
    .map((each): Fate => (each.fate === 'still-standing' ? { ...each, fate: 'gone' } : each));
  if (state.ended)
    return closingOp(extended(kept, { from, passages, undone, fates: [...gone, ...ending()] }));
  const added = extended(newChronicle(from), { from, passages, fates: gone, undone: [] });
  return { type: 'chronicle', ...added, round: state.round, undone };
}

/** What adds all that the log tells so far to the story of a fight that is going on, if that lacks any. */
export function chronicleSoFar(scene: Recapped): ChronicleOp | undefined {
  const { round } = scene.state;
  if (!round) return undefined;
  const { kept, passages, undone } = newsIn(scene);
  if (!passages.length && !undone.length) return undefined;
  return { type: 'chronicle', ...fitted(passages, kept.from), fates: [], round, undone };
}

/** The story for players who know only some names and ids, and may hear only some of the scene's own steps. */
export function censoredStory(
  chronicle: Chronicle,
  known: ReadonlySet<string>,
  isFit: (step: AnyStep) => boolean,
): Chronicle {
  const unnamed = (step: AnyStep) =>
    'by' in step && !known.has(step.by ?? '') ? { ...step, by: undefined } : step;
  const { packed } = chronicle;
  const passages = (packed ? unpack(packed) : chronicle.passages).flatMap((passage) => {
    const { name } = passage;
    const steps =
      name === undefined ? passage.steps.filter(isFit) : known.has(name) ? passage.steps.map(unnamed) : [];
    return steps.length ? { ...passage, steps } : [];
  });
  const fates = chronicle.fates.filter(({ id, name }) => known.has(id) && known.has(name));
  const story = { ...chronicle, passages, fates };
  return packed ? finished(story) : plainCopy(story);
}
