import { ContextProvider } from '@lit/context';
import type { ReactiveController } from 'lit';
import { applyTo } from '../model/attacks.js';
import { rollIn, rollOf, undoTo, type Roll } from '../model/corrections.js';
import type { Fighter } from '../model/fighters.js';
import { attack, blast, mobAttack } from '../model/rolls.js';
import {
  canFight,
  holderOf,
  matchupOf,
  mobOf,
  shotsLeft,
  struggleOf,
  usualTarget,
  type Struggle,
} from '../../rules/fight/index.js';
import { breakFreeDice } from '../../rules/planning/break-free.js';
import type { DiceWanted } from '../../rules/planning/planner.js';
import type { Changes, Character } from '../../rules/rulesets.js';
import type { Host } from '../../elements/base/element.js';
import { attackContext } from '../../elements/called-shot-calc/context.js';
import { AttackDraft } from '../../elements/called-shot-calc/draft.js';
import type { Fighters } from '../../elements/called-shot-calc/fighters.js';
import { reportChange, reportRolls, type Made } from '../../elements/called-shot-calc/report.js';
import { TypedDice } from '../../elements/called-shot-calc/typed-dice.js';
import { sheetContext } from '../../elements/contexts.js';
import { loadReadied, saveReadied, type Chosen } from './readied.js';
import type { SceneView } from './scene-view.js';

interface SceneHost extends Host {
  readonly sceneView: SceneView;
  /** The scene's id, if what is played in it is saved. */
  readonly savedAs?: string;
}

type Choice = Omit<Chosen, 'turn'>;

/** A player lines up their attack while the others take their turns. */
const turnIn = ({ scene, round, own, turn }: SceneView) => [scene.id, round, (own ?? turn)?.id].join('\n');

const TURN_MOVES = ['turn', 'acts-now', 'resumes', 'fight-ended'];

const choiceIn = ({ kind, attackers: [attacker], targets: [target, ...others] }: Roll): Choice =>
  kind === 'break-free' ? { attacker } : { attacker, target, others, attacks: true };

/** Whether nothing that still stands has moved the turn since a roll. */
function isOfThisTurn({ id }: Roll, { lines: { all } }: SceneView): boolean {
  const since = all
    .slice(all.findIndex((line) => line.id === id) + 1)
    .filter(({ isTakenBack }) => !isTakenBack);
  return !since.some(({ accounts }) =>
    accounts.some(({ steps }) => steps.some(({ code }) => TURN_MOVES.includes(code))),
  );
}

function fightersOf(attacker: Fighter, target: Fighter, others: Fighter[]): Fighters {
  return {
    attacker,
    target,
    caught: [target, ...others],
    shotsLeft: (weapon) => shotsLeft(attacker, weapon),
    matchups(setUp, isBlast) {
      const all = isBlast ? [target, ...others] : [target];
      const ids = all.map(({ id }) => id);
      return all.map((each) => matchupOf(attacker, each, setUp, ids));
    },
  };
}

/** Who attacks whom in a scene, with what, and making that attack. */
export class Attacks implements ReactiveController {
  readonly draft: AttackDraft;
  attacker?: Fighter;
  target?: Fighter;
  /** The try at breaking free that Roll makes, in place of the attack. */
  struggle?: Struggle;
  /** While a mob's roll is being corrected, the dice of each of them, by id. Roll then makes all their attacks. */
  mobDice?: Map<string, TypedDice>;
  /** A roll has just been taken back to be corrected, and its dice have yet to be shown. */
  isReopened = false;

  readonly #targetSheet;
  #others: Fighter[] = [];
  #fighters?: Fighters;
  #chosen: Chosen = { turn: '' };
  #basis?: { view: SceneView; chosen: Chosen };
  /** The entry of the last change that was undone. */
  #undone?: string;
  #savedAs?: string;
  #isUnsaved = false;
  /** The entry of the roll whose dice are in the fields. */
  #correcting?: string;
  /** The same as it was before a reload, until its dice are back. */
  #recalled?: string;

  constructor(private readonly host: SceneHost) {
    host.addController(this);
    this.draft = new AttackDraft(host, { fighters: () => (this.#update(), this.#fighters) });
    this.draft.edits.subscribe(() => {
      this.#isUnsaved = true;
      if (this.struggle) this.chooseToAttack(true);
      // A calculator that shows the draft listens too, and reports the changes itself.
      if (this.draft.edits.size === 1) reportChange(host, this.draft);
    });
    const targetSheet = () => (this.#update(), this.target?.sheet);
    const initialValue = {
      get sheet() {
        return targetSheet();
      },
    };
    this.#targetSheet = new ContextProvider(host, { context: sheetContext, initialValue });
    const history = {
      get canUndo() {
        return host.sceneView.scene.canUndo;
      },
      get canRedo() {
        return host.sceneView.scene.canRedo;
      },
      undo: () => host.sceneView.scene.undo(),
      redo: () => host.sceneView.scene.redo(),
    };
    new ContextProvider(host, {
      context: attackContext,
      initialValue: { draft: this.draft, roll: () => this.#attack(), keep: (all) => this.keep(all), history },
    });
  }

  /** Everyone whom Roll would attack. */
  get targets(): Fighter[] {
    const { target } = this;
    return target ? [target, ...(this.#isBlast ? this.#others : [])] : [];
  }

  /** Whether an attack is set up, and not a try at breaking free. */
  get isAttack(): boolean {
    return this.draft.ready && !this.struggle;
  }

  get canRoll(): boolean {
    return this.draft.canRoll && !this.targets.some(({ sheet }) => sheet.readonly);
  }

  /** The rolls that the table can make for what is readied. */
  get wanted(): DiceWanted[] {
    if (this.struggle) return breakFreeDice(this.struggle.efforts);
    return this.draft.ready ? this.draft.wanted : [];
  }

  /** Those of the attacker and their like who have yet to do anything, if they are several. */
  get mob(): Fighter[] {
    const { attacker, targets } = this;
    const { fighters, own } = this.host.sceneView;
    if (!attacker || own || targets.length > 1) return [];
    const mob = mobOf(attacker, fighters).filter((each) => !targets.includes(each));
    return mob.length > 1 ? mob : [];
  }

  hostUpdate(): void {
    this.#update();
    const { scene } = this.host.sceneView;
    const entry = this.#recalled;
    // A table's log may still be on its way.
    const roll = entry !== undefined && rollIn(scene, entry);
    if (!roll) return;
    this.#recalled = undefined;
    if (roll.attackers[0] === this.attacker?.id && scene.undoable.next('redo')?.id === entry)
      this.#fill(roll);
  }

  hostUpdated(): void {
    if (this.#correcting && !this.mobDice && !this.draft.dice.typed) {
      this.#correcting = undefined;
      this.#isUnsaved = true;
    }
    const correcting = this.#correcting ?? this.#recalled;
    if (this.#isUnsaved && this.#savedAs)
      saveReadied(this.#savedAs, { chosen: this.#chosen, choices: this.draft.choices, correcting });
    this.#isUnsaved = false;
  }

  /** Nobody attacks themselves, so choosing the attacker swaps the two. */
  chooseTarget(id: string): void {
    const swaps = id === this.attacker?.id;
    if (swaps && this.host.sceneView.own) return;
    this.#choose({ attacker: swaps ? this.target?.id : this.attacker?.id, target: id, attacks: !swaps });
  }

  /**
   * A tap on a tile. Once a target has been tapped for a blast, it adds someone, or takes them out again unless they
   * are the last.
   */
  tap(id: string): void {
    const ids = this.targets.map((each) => each.id);
    if (!this.#isBlast || !this.#choiceIn(this.host.sceneView).target || id === this.attacker?.id) {
      this.chooseTarget(id);
      return;
    }
    const [target = id, ...others] = ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id];
    this.#choose({ attacker: this.attacker?.id, target, others, attacks: true });
  }

  chooseAttacker(id: string): void {
    this.#choose({ attacker: id, target: id === this.target?.id ? this.attacker?.id : undefined });
  }

  /** For someone who is held: an attack, or else a try at breaking free. */
  chooseToAttack(attacks: boolean): void {
    this.#choose({ ...this.#choiceIn(this.host.sceneView), attacks });
  }

  /** Makes what is readied, and tells whether it could. */
  roll(): boolean {
    if (this.struggle) return this.#breakFree(this.struggle);
    return reportRolls(this.host, this.#attack()).length > 0;
  }

  /** Each of the mob makes the attack that is set up, as far as their own state allows. */
  rollMob(): void {
    reportRolls(this.host, this.#attackWith(this.mob.map(({ id }) => id)));
  }

  /** Takes a roll back, with the fight's doings since, and sets it up again with its dice in the fields. */
  correct(entry: string): void {
    const { scene } = this.host.sceneView;
    const roll = rollOf(scene, entry);
    if (!roll || !undoTo(scene, entry)) return;
    this.#choose(choiceIn(roll));
    this.draft.follow();
    if (!this.struggle) this.draft.reopen(roll);
    this.#fill(roll);
  }

  clearDice(): void {
    this.mobDice = undefined;
    this.draft.dice.clear();
  }

  keep(attacks: Character['attacks']): void {
    if (this.attacker?.sheet.readonly === false)
      this.attacker.sheet.act({ type: 'edit', changes: { attacks } as Changes });
  }

  get #isBlast(): boolean {
    return this.isAttack && this.draft.isBlast;
  }

  /** Puts a roll's dice in the fields. */
  #fill({ id: entry, kind, attackers, targets, options, own }: Roll): void {
    const { draft } = this;
    draft.follow();
    this.clearDice();
    if (kind === 'mob') {
      this.mobDice = new Map(attackers.map((id) => [id, new TypedDice(this.host)]));
      [...this.mobDice.values()].forEach((dice, at) => dice.fill(options[at]!, this.wanted));
    } else {
      draft.dice.fill(options[0]!, this.wanted);
      const rolls = draft.ownRolls.at(0)?.rolls;
      if (rolls)
        targets.forEach((id, at) =>
          draft.dice.of(id).fill(own[at]!, draft.ownRolls.find((each) => each.id === id)?.rolls ?? rolls),
        );
    }
    this.#correcting = entry;
    this.isReopened = true;
  }

  #choiceIn(view: SceneView): Choice {
    return this.#chosen.turn === turnIn(view) ? this.#chosen : {};
  }

  /** Works out who attacks whom, if the fight or the choice has changed. */
  #update(): void {
    const view = this.host.sceneView;
    const last = this.#basis;
    this.#recall();
    if (view === last?.view && this.#chosen === last.chosen) return;
    const before =
      last && turnIn(last.view) === turnIn(view)
        ? { attacker: this.attacker, target: this.target }
        : undefined;
    if (view !== last?.view) this.#follow(view, before?.attacker, !!last);

    const chosen = this.#choiceIn(view);
    const { fighters, turn, own } = view;
    const wanted = view.find(chosen.target);
    const rest = fighters.filter((fighter) => fighter !== wanted);
    const attacker = own ?? view.find(chosen.attacker) ?? turn ?? rest.find(({ able }) => able) ?? rest.at(0);
    const mayStruggle = attacker?.able && !attacker.sheet.readonly && !chosen.attacks;
    const struggle = mayStruggle ? struggleOf(attacker, fighters) : undefined;
    const readied = attacker?.id === before?.attacker?.id ? before?.target?.id : undefined;
    const target =
      attacker &&
      ((struggle && holderOf(attacker, fighters)) ??
        (wanted === attacker ? undefined : wanted) ??
        usualTarget(attacker, fighters, readied));

    // It may have been asked for in the middle of a picker's own update.
    if (target?.sheet !== this.target?.sheet) queueMicrotask(this.#targetSheet.updateObservers);
    if (attacker?.id !== before?.attacker?.id) this.mobDice = undefined;
    Object.assign(this, { attacker, target, struggle });
    const isCaught = (other?: Fighter): other is Fighter =>
      !!other && !!attacker && canFight(attacker, other);
    this.#others = (chosen.others ?? []).map((id) => view.find(id)).filter(isCaught);
    this.#others = this.#others.filter((other) => other !== target);
    this.#fighters = attacker && isCaught(target) ? fightersOf(attacker, target, this.#others) : undefined;
    this.#basis = { view, chosen: this.#chosen };
  }

  /** Takes in a change to the scene. `attacker` is who that was before it, if the turn is the same. */
  #follow(view: SceneView, attacker: Fighter | undefined, isChange: boolean): void {
    if (attacker && !attacker.out && view.find(attacker.id)?.out) this.#chosen = { turn: '' };
    // A roll that is taken back in its own turn is usually made again, between the same two.
    const undone = view.scene.undoable.next('redo')?.id;
    const roll = isChange && undone && undone !== this.#undone && rollIn(view.scene, undone);
    if (roll && isOfThisTurn(roll, view)) this.#chosen = { ...choiceIn(roll), turn: turnIn(view) };
    this.#undone = undone;
  }

  /** Takes up what this tab had readied in the scene. Nothing that was readied in another stays. */
  #recall(): void {
    const { savedAs } = this.host;
    if (savedAs === this.#savedAs) return;
    const readied = savedAs ? loadReadied(savedAs) : undefined;
    if (readied ?? this.#savedAs) {
      this.#chosen = readied?.chosen ?? { turn: '' };
      this.draft.restore(readied?.choices);
      this.#recalled = readied?.correcting;
    }
    this.#savedAs = savedAs;
  }

  #attack(): Made[] {
    const { attacker, target, draft } = this;
    if (this.mobDice) return this.#attackWith([...this.mobDice.keys()]);
    if (!attacker || !target || !this.canRoll) return [];
    const { scene } = this.host.sceneView;
    const ids = this.targets.map(({ id }) => id);
    let made: Made[] = [];
    draft.roll((options) => {
      made = draft.isBlast
        ? blast(scene, attacker.id, ids, draft.setUp, options, draft.readOwn())
        : [attack(scene, attacker.id, target.id, draft.setUp, options)];
    });
    // The target is now the attacker's last, which holds for as long as they are in the fight.
    if (made.length)
      this.#choose({ attacker: attacker.id, target: target.able ? undefined : target.id, attacks: true });
    return made;
  }

  #attackWith(ids: string[]): Made[] {
    const { target, draft, mobDice, wanted } = this;
    if (!target || !this.canRoll) return [];
    const view = this.host.sceneView;
    let made: Made[] = [];
    const isMade = draft.roll(() => {
      const options = ids.map((id) => mobDice?.get(id)?.read(wanted));
      made = mobAttack(view.scene, ids, target.id, draft.setUp, options);
    });
    if (!isMade) return [];
    this.mobDice = undefined;
    this.#choose({ attacker: this.#choiceIn(this.host.sceneView).attacker });
    return made;
  }

  #breakFree({ action }: Struggle): boolean {
    const { attacker, wanted } = this;
    const { dice } = this.draft;
    const { scene } = this.host.sceneView;
    const isMade = !!attacker && dice.try(() => applyTo(scene, attacker.id, action, dice.read(wanted)));
    if (isMade) dice.clear();
    return isMade;
  }

  #choose(choice: Choice): void {
    this.#update();
    this.#chosen = { ...choice, turn: turnIn(this.host.sceneView) };
    this.#isUnsaved = true;
    this.host.requestUpdate();
  }
}
