// Who attacks whom in a scene, worked out from the fight and what the user has chosen.
import { attempt, RulesError } from '../../rules/errors.js';
import {
  canFight,
  holderOf,
  matchupOf,
  shotsLeft,
  stateAttack,
  struggleOf,
  whyNot,
  type Struggle,
} from '../../rules/fight/index.js';
import { namesAttack } from '../../rules/fight/repertoire.js';
import { usualTarget, withUsual } from '../../rules/fight/usual.js';
import type { AttackChanges } from '../../rules/planning/matchup.js';
import type { Fighters } from '../../elements/called-shot-calc/fighters.js';
import { rollIn, type Roll } from '../model/corrections.js';
import type { Fighter } from '../model/fighters.js';
import type { Chosen } from './readied.js';
import type { SceneView } from './scene-view.js';

export interface Lineup {
  attacker?: Fighter;
  target?: Fighter;
  /** Whom a blast would catch besides the target. */
  others: Fighter[];
  /** The try at breaking free that Roll makes, in place of the attack. */
  struggle?: Struggle;
  /** What the attack's draft is told, if there can be an attack. */
  fighters?: Fighters;
}

export type LineupChoice = Omit<Chosen, 'turn'>;

export const NOTHING_CHOSEN: Chosen = { turn: '' };

/** A player lines up their attack while the others take their turns. */
export const turnIn = ({ scene, round, own, turn }: SceneView) =>
  [scene.id, round, (own ?? turn)?.id].join('\n');

/** What was chosen holds only for the turn that it was chosen in. */
export const choiceIn = (view: SceneView, chosen: Chosen): LineupChoice =>
  chosen.turn === turnIn(view) ? chosen : {};

export const choiceOf = ({
  kind,
  attackers: [attacker],
  targets: [target, ...others],
}: Roll): LineupChoice =>
  kind === 'break-free' ? { attacker } : { attacker, target, others, attacks: true };

/** The two who are shown stay so, unless there is a reason for others. */
export const shownIn = ({ attacker, target }: Lineup) =>
  attacker && target && { attacker: attacker.id, target: target.id };

function fightersOf(
  { fight, bout }: SceneView,
  attacker: Fighter,
  target: Fighter,
  others: Fighter[],
): Fighters {
  return {
    attacker,
    target,
    bout,
    caught: [target, ...others],
    shotsLeft: (weapon) => shotsLeft(attacker, weapon),
    withUsual: (changes) => withUsual(fight.force, attacker, target, changes),
    rulesOut(changes) {
      if (!attacker.able || !namesAttack(changes)) return false;
      const attack = attempt(() => stateAttack(attacker, target, changes));
      return !(attack instanceof RulesError) && !!whyNot(attacker, target, attack);
    },
    matchups(setUp, isBlast) {
      const all = isBlast ? [target, ...others] : [target];
      const ids = all.map(({ id }) => id);
      return all.map((each) => matchupOf(attacker, each, setUp, ids));
    },
  };
}

type PickedFor = (fighter: Fighter) => AttackChanges | undefined;

function targetOf(view: SceneView, attacker: Fighter, choice: LineupChoice, pickedFor: PickedFor) {
  const [tapped, kept] = [view.find(choice.target), view.find(choice.kept)];
  if (tapped && tapped !== attacker) return tapped;
  if (kept?.able && kept !== attacker && !attacker.out) return kept;
  const shown = choice.shown?.attacker === attacker.id ? choice.shown.target : undefined;
  return usualTarget(view.fight, { ...attacker, picked: pickedFor(attacker) }, view.fighters, shown);
}

export function lineUp(view: SceneView, chosen: Chosen, pickedFor: PickedFor): Lineup {
  const choice = choiceIn(view, chosen);
  const { fighters, turn, own } = view;
  const rest = fighters.filter(({ id }) => id !== choice.target);
  const attacker = own ?? view.find(choice.attacker) ?? turn ?? rest.find(({ able }) => able) ?? rest.at(0);
  if (!attacker) return { others: [] };

  const mayStruggle = attacker.able && !attacker.sheet.readonly && !choice.attacks;
  const struggle = mayStruggle ? struggleOf(attacker, fighters) : undefined;
  const target = (struggle && holderOf(attacker, fighters)) ?? targetOf(view, attacker, choice, pickedFor);
  const others = (choice.others ?? [])
    .flatMap((id) => view.find(id) ?? [])
    .filter((other) => other !== target && canFight(attacker, other));
  const canAttack = target && canFight(attacker, target);
  return {
    attacker,
    target,
    others,
    struggle,
    fighters: canAttack ? fightersOf(view, attacker, target, others) : undefined,
  };
}

const TURN_MOVES = ['turn', 'acts-now', 'resumes', 'fight-ended'];

/** Whether nothing that still stands has moved the turn since a roll. */
function isOfThisTurn({ id }: Roll, { lines: { all } }: SceneView): boolean {
  const since = all
    .slice(all.findIndex((line) => line.id === id) + 1)
    .filter(({ isTakenBack }) => !isTakenBack);
  return !since.some(({ accounts }) =>
    accounts.some(({ steps }) => steps.some(({ code }) => TURN_MOVES.includes(code))),
  );
}

/** The scene as the user last saw it. */
export interface Seen {
  view: SceneView;
  lineup: Lineup;
  /** The entry of the last change that had been undone. */
  undone?: string;
}

export const lastUndone = ({ scene }: SceneView) => scene.undoable.next('redo')?.id;

/** What is left of the user's choices once the scene has changed. */
export function chosenAfter(chosen: Chosen, seen: Seen, view: SceneView): Chosen {
  const turn = turnIn(view);
  // A roll that is taken back in its own turn is usually made again, between the same two.
  const undone = lastUndone(view);
  const roll = undone && undone !== seen.undone && rollIn(view.scene, undone);
  if (roll && isOfThisTurn(roll, view)) return { ...choiceOf(roll), turn };
  if (turn !== turnIn(seen.view)) return chosen;
  const { attacker } = seen.lineup;
  if (attacker && !attacker.out && view.find(attacker.id)?.out) return NOTHING_CHOSEN;
  return { ...choiceIn(view, chosen), shown: shownIn(seen.lineup), turn };
}
