// What each operation does to a scene. Whatever needs a sheet, such as who is able to act, was settled by the writer,
// so a scene folds by itself.
import { turnsAfter } from '../../rules/fight/events.js';
import { placesOf, standingOf } from '../../rules/fight/fight.js';
import { LIMITS } from '../../rules/limits.js';
import type { Model, Applied } from '../../log/fold.js';
import type { AnyStep } from '../../sheet/steps.js';
import { afterOp, newChronicle, withOut } from './chronicle.js';
import { isCast, standingsOf, stored, withStanding, type Member } from './members.js';
import { opSchema, stateSchema, type FightOp, type SceneOp, type SceneState } from './scene-ops.js';

export type { Member } from './members.js';
export type { HouseRules, SceneOp, SceneState } from './scene-ops.js';

export const EMPTY_SCENE: SceneState = {
  name: '',
  published: {},
  houseRules: {},
  members: [],
  removed: [],
  retired: [],
  round: 0,
  turn: null,
  acted: [],
};

export const wasTakenOut = ({ removed, left = [] }: SceneState, id: string) =>
  removed.includes(id) || left.includes(id);

function withFields(members: Member[], changes: Member[]): Member[] {
  const byId = new Map(changes.map((fields) => [fields.id, fields]));
  return members.map((member) => ({ ...member, ...byId.get(member.id) }));
}

/** The scene after an event of its fight, by the fight's own rules. */
function afterFightOp(state: SceneState, op: FightOp): SceneState | undefined {
  const { round, turn, interrupted = [] } = state;
  const fighters = standingsOf(state);
  const after = turnsAfter({ round, turn, interrupted, fighters, places: placesOf(fighters) }, op);
  if (!after) return undefined;
  const isSameRound = after.round === round && op.type !== 'begin';
  // Someone who leaves in their own turn has had it.
  const passed = op.type === 'turn' && !op.how && turn !== null ? [turn] : [];
  const acted = after.fighters.flatMap((fighter) => (fighter.acted ? fighter.id : []));
  return stored({
    ...state,
    members: state.members.map((member, at) =>
      after.fighters[at] === fighters[at] ? member : withStanding(member, after.fighters[at]!),
    ),
    round: after.round,
    turn: after.turn,
    acted: isSameRound ? [...new Set([...state.acted, ...passed, ...acted])] : [],
    interrupted: after.interrupted.length ? after.interrupted : undefined,
  });
}

function turnSteps(op: Extract<FightOp, { type: 'turn' }>): AnyStep[] {
  const steps = [...(op.steps ?? [])];
  if (op.round !== op.from[0]) steps.push({ code: 'round', round: op.round });
  if (op.name !== undefined) steps.push({ code: 'turn', name: op.name });
  return steps;
}

function stepsOf(op: FightOp): AnyStep[] {
  switch (op.type) {
    case 'begin':
      return [{ code: 'fight-started' }];
    case 'end':
      return [{ code: op.anew ? 'new-fight' : 'fight-ended' }];
    case 'turn':
      return turnSteps(op);
    case 'initiative': {
      const { name, initiative } = op;
      const total = initiative[0]?.[1] ?? 0;
      return [name === undefined ? { code: 'initiative-rolled' } : { code: 'initiative', name, total }];
    }
    case 'out':
      return [op.out ? { code: 'out', name: op.name, out: op.out } : { code: 'back-in', name: op.name }];
    case 'did':
      return [];
    default:
      return op.steps ?? [];
  }
}

const nextBout = ({ bout = 0 }: SceneState) => (bout + 1) % Number.MAX_SAFE_INTEGER;

function applyFightOp(before: SceneState, op: FightOp): Applied<SceneState, AnyStep> | undefined {
  const state = afterFightOp(before, op);
  if (!state) return undefined;
  const steps = stepsOf(op);
  if (op.type === 'begin') {
    const { ambush, ...rest } = state;
    return { state: { ...rest, ended: false, chronicle: newChronicle() }, steps };
  }
  if (op.type === 'out' && state.chronicle?.over) {
    const fates = state.chronicle.fates.map((fate) => (fate.id === op.id ? withOut(fate, op.out) : fate));
    return { state: { ...state, chronicle: { ...state.chronicle, fates } }, steps };
  }
  if (op.type !== 'end') return { state, steps };
  const members = state.members.map(({ heldBy, ...member }) => member);
  return {
    state: {
      ...state,
      members,
      retired: op.anew ? [] : state.retired,
      ended: !op.anew,
      bout: nextBout(state),
      chronicle: op.anew ? undefined : state.chronicle,
    },
    steps,
  };
}

/** Those whom the page names come first, in its order. It sends nobody who is fighting back into reserve. */
function recast(state: SceneState, op: Extract<SceneOp, { type: 'cast' }>): Member[] {
  const takenOut = new Set([...state.removed, ...(state.left ?? [])]);
  const present = op.ids.filter((id) => !takenOut.has(id));
  const known = new Map(state.members.map((member) => [member.id, member]));
  const [outs, reserves] = [new Map(op.outs), op.reserves && new Set(op.reserves)];
  const written = present.map((id): Member => {
    const member = known.get(id);
    const isFighting = state.round > 0 && member?.initiative !== undefined;
    return stored({
      ...member,
      id,
      written: true,
      ...(member && !member.written && { adopted: true }),
      ...(!member && outs.has(id) && { out: outs.get(id) }),
      ...(reserves && { writtenInReserve: (reserves.has(id) && !isFighting) || undefined }),
    });
  });
  const named = new Set(present);
  const added = state.members.filter(({ id, written, adopted }) => (!written || adopted) && !named.has(id));
  const rolled = state.round ? op.initiative.map(([id, initiative]) => ({ id, initiative })) : [];
  return withFields([...written, ...added], rolled);
}

export function applyToScene(state: SceneState, op: SceneOp): Applied<SceneState, AnyStep> | undefined {
  const { members } = state;
  const to = (changes: Partial<SceneState>, ...steps: AnyStep[]) => ({
    state: stored({ ...state, ...changes }),
    steps,
  });
  const memberOf = (wanted: string) => members.find((member) => member.id === wanted);
  const change = (wanted: string, changes: Partial<Member>) =>
    members.map((member) => (member.id === wanted ? { ...member, ...changes } : member));

  switch (op.type) {
    case 'cast':
      return to({ members: recast(state, op) });
    case 'join': {
      const joining = op.members.filter((member) => !memberOf(member.id));
      const staysOut = (each: string) => !joining.some((member) => member.id === each);
      const code = op.members.every(({ reserve }) => reserve) ? 'joined-reserve' : 'joined';
      return to(
        {
          members: [...members, ...joining],
          removed: state.removed.filter(staysOut),
          left: state.left?.filter(staysOut),
        },
        { code, names: op.names.join(', ') },
      );
    }
    case 'leave': {
      if (!op.ids.some(memberOf)) return undefined;
      const staying = members.filter((member) => !op.ids.includes(member.id));
      const removed = [...state.removed, ...op.ids.filter((each) => memberOf(each)?.written)];
      const added = op.ids.filter((each) => memberOf(each) && !memberOf(each)?.written);
      const left = [...(state.left ?? []), ...added].slice(-LIMITS.elements);
      const retired = [...new Set([...state.retired, ...op.names])];
      return to({ members: staying, removed, left, retired }, { code: 'left', names: op.names.join(', ') });
    }
    case 'target':
      return to({ members: change(op.id, { target: op.target }) });
    case 'struck':
      return to(op.holds ? { members: change(op.id, { heldBy: { id: op.attacker, name: op.name } }) } : {}, {
        code: 'struck',
        id: op.id,
        name: op.name,
      });
    case 'house-rules':
      return to({ houseRules: { ...state.houseRules, ...op.houseRules } }, { code: 'house-rules-changed' });
    case 'force':
      return to({ force: op.force, bout: nextBout(state) }, { code: 'set', field: 'force', value: op.force });
    case 'ambush':
      return to({ ambush: op.side });
    case 'describe':
      return to({ members: withFields(members, op.members) });
    case 'set-fight': {
      const { type, ...fight } = op;
      const given = new Map(op.members.map((member) => [member.id, member]));
      const steps: AnyStep[] = [{ code: 'fight-imported' }];
      if (op.round) steps.push({ code: 'round', round: op.round });
      if (op.ended) steps.push({ code: 'fight-ended' });
      return to(
        {
          ...fight,
          interrupted: op.interrupted,
          ambush: op.ambush,
          bout: nextBout(state),
          chronicle: op.chronicle ?? newChronicle(op.round),
          members: members.map((each) =>
            withStanding(each, standingOf(given.get(each.id) ?? { id: each.id })),
          ),
          houseRules: { ...state.houseRules, ...op.houseRules },
        },
        ...steps,
      );
    }
    case 'publish':
      return to({ published: op.published, houseRules: op.houseRules });
    case 'visit':
      return to({ name: op.name, where: op.where });
    case 'told':
      return { state, steps: op.steps };
    case 'chronicle':
      // One that was made before the fight moved on is left out. A later one brings what it had.
      return to(
        op.round === state.round ? { chronicle: afterOp(state.chronicle ?? newChronicle(), op) } : {},
      );
    case 'rolled':
    case 'during':
      return to({});
    default:
      return applyFightOp(state, op);
  }
}

export const sceneModel: Model<SceneState, SceneOp, AnyStep> = {
  state: stateSchema,
  op: opSchema,
  apply(state, op) {
    const outcome = applyToScene(state, op);
    // A state that its own schema refuses could not be read back from a checkpoint.
    return outcome && isCast(outcome.state.members) ? outcome : undefined;
  },
  stepsOf: (op) => (op.type === 'turn' ? turnSteps(op) : []),
  sheetsOf: ({ members }) => members.map(({ id }) => `sheet:${id}`),
};
