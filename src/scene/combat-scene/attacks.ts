import { ContextProvider } from '@lit/context';
import type { ReactiveController } from 'lit';
import { applyTo } from '../model/attacks.js';
import { rollIn, rollOf, undoTo, type Roll } from '../model/corrections.js';
import type { Fighter } from '../model/fighters.js';
import { attack, blast, mobAttack } from '../model/rolls.js';
import { mobOf, type Struggle, holdOn, type Fight } from '../../rules/fight/index.js';
import { breakFreeDice } from '../../rules/planning/efforts.js';
import type { DiceWanted } from '../../rules/planning/planner.js';
import type { Changes, Character } from '../../rules/rulesets.js';
import type { Announcer } from '../../elements/base/element.js';
import { calculatorForm } from './scene-calculator.js';
import { attackContext } from '../../elements/called-shot-calc/context.js';
import { AttackDraft } from '../../elements/called-shot-calc/draft.js';
import { reportChange, reportRolls, type Made } from '../../elements/called-shot-calc/report.js';
import { TypedDice } from '../../elements/called-shot-calc/typed-dice.js';
import { sheetContext } from '../../elements/contexts.js';
import { loadReadied, saveReadied } from './readied.js';
import type { SceneView } from './scene-view.js';
import {
  choiceIn,
  choiceOf,
  chosenAfter,
  lastUndone,
  lineUp,
  NOTHING_CHOSEN,
  shownIn,
  turnIn,
  type LineupChoice,
  type Lineup,
  type Seen,
} from './lineup.js';
import { pickedFor } from '../../elements/called-shot-calc/choices.js';
import { Memo } from '../../ui/controllers/memo.js';
import { AwaitedDefense } from './awaited-defense.js';
import { t } from '../english.js';

interface SceneHost extends Announcer {
  readonly sceneView: SceneView;
  /** The scene's id, if what is played in it is saved. */
  readonly savedAs?: string;
}

/**
 * Holds whom the user has chosen in a scene, and makes the attack. `lineUp` works out who attacks whom, and the draft
 * with what. Reading it changes nothing.
 */
export class Attacks implements ReactiveController {
  readonly draft: AttackDraft;
  readonly defense: AwaitedDefense;
  /** While a mob's roll is being corrected, the dice of each of them, by id. Roll then makes all their attacks. */
  mobDice?: Map<string, TypedDice>;
  /** A roll has just been taken back to be corrected, and its dice have yet to be shown. */
  isReopened = false;

  readonly #targetSheet;
  readonly #lineup = new Memo<Lineup>();
  readonly #fight = new Memo<Fight<Fighter>>();
  #chosen = NOTHING_CHOSEN;
  #seen?: Seen;
  #savedAs?: string;
  #isUnsaved = false;
  /** The entry of the roll whose dice are in the fields. */
  #correcting?: string;
  /** The same as it was before a reload, until its dice are back. */
  #recalled?: string;

  constructor(private readonly host: SceneHost) {
    host.addController(this);
    this.draft = new AttackDraft(host, { fighters: () => this.lineup.fighters });
    this.defense = new AwaitedDefense(host, this.draft);
    this.draft.edits.subscribe(() => {
      this.#isUnsaved = true;
      this.#keepTarget();
      // A calculator that shows the draft listens too, and reports the changes itself.
      if (this.draft.edits.size === 1) reportChange(host, this.draft);
    });
    const targetSheet = () => this.target?.sheet;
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
      initialValue: {
        draft: this.draft,
        history,
        form: calculatorForm(this.draft, {
          roll: () => this.#attack(() => this.roll()),
          rollName: () => this.rollName,
          keep: (all) => this.keep(all),
        }),
      },
    });
  }

  get lineup(): Lineup {
    const { sceneView: view } = this.host;
    const { choices, page } = this.draft;
    return this.#lineup.get([view, this.#chosen, choices.attacks, page], () =>
      lineUp(view, this.#chosen, (fighter) => pickedFor(choices, page, fighter, view.bout)),
    );
  }

  get attacker(): Fighter | undefined {
    return this.lineup.attacker;
  }

  get target(): Fighter | undefined {
    return this.lineup.target;
  }

  get struggle(): Struggle | undefined {
    return this.lineup.struggle;
  }

  /** The scene's fight with the attacks that have been picked on this device, for its forecast. */
  get fight(): Fight<Fighter> {
    const { fight, bout } = this.host.sceneView;
    const { choices, page } = this.draft;
    return this.#fight.get([fight, choices.attacks, page], () => ({
      ...fight,
      fighters: fight.fighters.map((each) => ({ ...each, picked: pickedFor(choices, page, each, bout) })),
    }));
  }

  /** Everyone whom Roll would attack. */
  get targets(): Fighter[] {
    const { target, others } = this.lineup;
    return target ? [target, ...(this.isBlast ? others : [])] : [];
  }

  /** Whether an attack is set up, and not a try at breaking free. */
  get isAttack(): boolean {
    return this.draft.ready && !this.struggle;
  }

  get isBlast(): boolean {
    return this.isAttack && this.draft.isBlast;
  }

  get canRoll(): boolean {
    return this.draft.canRoll && !this.targets.some(({ sheet }) => sheet.readonly);
  }

  /** What the button that makes it reads. */
  get rollName(): string {
    if (this.defense.isAwaited) return t('roll-for-them');
    return t(!this.struggle && this.attacker?.done.includes('attack') ? 'attack-again' : 'roll');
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
    if (!attacker || own || holdOn(attacker) || targets.length > 1) return [];
    const mob = mobOf(attacker, fighters).filter((each) => !targets.includes(each));
    return mob.length > 1 ? mob : [];
  }

  hostUpdate(): void {
    this.#recall();
    this.#catchUp();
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
   * are the last. The thrower can be caught in it, but is never its target.
   */
  tap(id: string): void {
    const attacker = this.attacker?.id;
    const ids = this.targets.map((each) => each.id);
    if (!this.isBlast || (!this.#choice.target && id !== attacker)) {
      this.chooseTarget(id);
      return;
    }
    const caught = ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id];
    const target = caught.find((each) => each !== attacker) ?? id;
    this.#choose({ attacker, target, others: caught.filter((each) => each !== target), attacks: true });
  }

  chooseAttacker(id: string): void {
    this.#choose({ attacker: id, target: id === this.target?.id ? this.attacker?.id : undefined });
  }

  /** For someone who is held: an attack, or else a try at breaking free. */
  chooseToAttack(attacks: boolean): void {
    this.#choose({ ...this.#choice, attacks });
  }

  /** Makes what is readied. `made` is called if it could, which is later if the target rolls their own defense. */
  roll(made?: () => unknown): void {
    const { struggle } = this;
    const isMade = struggle
      ? this.#breakFree(struggle)
      : reportRolls(
          this.host,
          this.#attack(() => this.roll(made)),
        ).length;
    if (isMade) made?.();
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
    this.#choose(choiceOf(roll));
    if (!this.struggle) this.draft.reopen(roll);
    this.#fill(roll);
  }

  clearDice(): void {
    this.mobDice = undefined;
    this.draft.dice.clear();
  }

  keep(attacks: Character['attacks']): void {
    if (this.attacker?.sheet.readonly !== false) return;
    this.attacker.sheet.act({ type: 'edit', changes: { attacks } as Changes });
    // From now on the pick lasts only while their sheet has it.
    this.draft.reopen(this.draft.setUp);
  }

  /** Puts a roll's dice in the fields. */
  #fill({ id: entry, kind, attackers, targets, options, own, typed }: Roll): void {
    const { draft } = this;
    draft.forgetOthers();
    this.clearDice();
    if (kind === 'mob') {
      this.mobDice = new Map(attackers.map((id) => [id, new TypedDice(this.host)]));
      [...this.mobDice.values()].forEach((dice, at) => dice.fill(options[at]!, this.wanted));
    } else {
      draft.dice.fill(options[0]!, this.wanted, typed);
      const rolls = draft.ownRolls.at(0)?.rolls;
      if (rolls)
        targets.forEach((id, at) =>
          draft.dice.of(id).fill(own[at]!, draft.ownRolls.find((each) => each.id === id)?.rolls ?? rolls),
        );
    }
    this.#correcting = entry;
    this.isReopened = true;
  }

  get #choice(): LineupChoice {
    return choiceIn(this.host.sceneView, this.#chosen);
  }

  /** Brings the choices up to date with the scene, before it is drawn and before a new choice. */
  #catchUp(): void {
    const { sceneView: view } = this.host;
    const seen = this.#seen;
    if (seen && seen.view !== view) this.#chosen = chosenAfter(this.#chosen, seen, view);
    const { lineup } = this;
    this.#seen = { view, lineup, undone: seen?.view === view ? seen.undone : lastUndone(view) };
    if (lineup.target?.sheet !== seen?.lineup.target?.sheet)
      queueMicrotask(this.#targetSheet.updateObservers);
    const isSameTurn = seen && turnIn(seen.view) === turnIn(view);
    if (!isSameTurn || lineup.attacker?.id !== seen.lineup.attacker?.id) this.mobDice = undefined;
  }

  /** An attack is set up against the target that is in view, who stays even if it could not hurt them. */
  #keepTarget(): void {
    const { target, struggle } = this.#seen?.lineup ?? {};
    this.#choose({ ...this.#choice, kept: target?.id, ...(struggle && { attacks: true }) });
  }

  /** Takes up what this tab had readied in the scene. Nothing that was readied in another stays. */
  #recall(): void {
    const { savedAs } = this.host;
    if (savedAs === this.#savedAs) return;
    const readied = savedAs ? loadReadied(savedAs) : undefined;
    if (readied ?? this.#savedAs) {
      this.#chosen = readied?.chosen ?? NOTHING_CHOSEN;
      this.draft.restore(readied?.choices);
      this.#recalled = readied?.correcting;
    }
    this.#savedAs = savedAs;
  }

  /** It is put off while the target's player is asked for their defense, and `retry` is called once they answer. */
  #attack(retry: () => void): Made[] {
    const { attacker, target, draft, defense } = this;
    if (this.mobDice) return this.#attackWith([...this.mobDice.keys()]);
    if (!attacker || !target || !this.canRoll || defense.hasJustCome || defense.ask(retry)) return [];
    const { scene, isOffTurn } = this.host.sceneView;
    const setUp = { ...draft.setUp, isOutOfTurn: isOffTurn };
    const ids = this.targets.map(({ id }) => id);
    let made: Made[] = [];
    draft.roll((options) => {
      made = draft.isBlast
        ? blast(scene, attacker.id, ids, setUp, options, draft.readOwn())
        : [attack(scene, attacker.id, target.id, setUp, defense.addTo(options))];
    });
    // Someone who was down already was tapped on purpose, and stays the target.
    const stays = target.able ? { kept: target.id } : { target: target.id };
    if (made.length) this.#choose({ attacker: attacker.id, ...stays, attacks: true });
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
    this.#choose({ attacker: this.#choice.attacker });
    return made;
  }

  #breakFree({ action }: Struggle): boolean {
    const { attacker, wanted } = this;
    const { dice } = this.draft;
    const { scene, isOffTurn } = this.host.sceneView;
    const isMade =
      !!attacker && dice.try(() => applyTo(scene, attacker.id, action, dice.read(wanted), isOffTurn));
    if (isMade) dice.clear();
    return isMade;
  }

  /** The first catching up takes in the scene's changes, and the second the choice. */
  #choose(choice: LineupChoice): void {
    this.#catchUp();
    this.#chosen = { ...choice, shown: shownIn(this.lineup), turn: turnIn(this.host.sceneView) };
    this.#catchUp();
    this.#isUnsaved = true;
    this.host.requestUpdate();
  }
}
