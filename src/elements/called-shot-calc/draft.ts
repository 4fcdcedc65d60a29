import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Listeners } from '../../log/listeners.js';
import { writeAttack } from '../../notation/attack.js';
import type { Attributes } from '../../notation/notation.js';
import { createCharacter } from '../../rules/character.js';
import type { RollOptions } from '../../rules/cup.js';
import { about, attempt, RulesError } from '../../rules/errors.js';
import type { SetUp } from '../../rules/fight/index.js';
import { attackerSide, previewAttack, type AttackPreview } from '../../rules/planning/attack.js';
import { follow } from '../../rules/planning/follow.js';
import type { AttackChanges, Matchup, Weapon } from '../../rules/planning/matchup.js';
import type { DiceWanted } from '../../rules/planning/planner.js';
import { plannerOf } from '../../rules/planning/planners.js';
import { spend, toggle, type Ticks } from '../../rules/planning/ticks.js';
import type { Situation } from '../../rules/ruleset.js';
import type { Attack } from '../../rules/rulesets.js';
import { isBlast } from '../../rules/weapons.js';
import { except, readChanges, ruledOutBy, WEAPON_PARTS } from './attack-text.js';
import type { Combatant, Fighters } from './fighters.js';
import { Prospects } from './prospects.js';
import { Remembered, type Typed } from './remembered.js';
import { TypedDice } from './typed-dice.js';

interface DraftOptions {
  /** Who attacks whom, as of each update. */
  fighters(): Fighters | undefined;
}

/** What holds between two fighters, and goes when either is changed for another. */
interface Pairing {
  key: string;
  ticks: Ticks;
  /** The weapon that was in use before the table of choices picked another. It stays on offer. */
  carried?: Weapon;
}

/** All that the user has chosen, as plain JSON. */
export interface Choices extends Typed {
  pair: string;
  ticks: Ticks;
}

/** The attack on one target. */
interface Share {
  plan: AttackPreview;
  prospects: Prospects;
}

interface Work {
  changes: AttackChanges;
  matchup: Matchup;
  isBlast: boolean;
  /** One for each target, unless the attack cannot be read. */
  shares: [Share, ...Share[]] | RulesError;
}

/** The rolls that a blast makes for each target. */
const isOwn = ({ group }: DiceWanted) => group === 'defense' || group === 'location';

const NOBODY: Fighters = { target: { name: '', character: createCharacter({}) } };

const pairKey = ({ target, attacker }: Fighters) =>
  [target.character.ruleset, target.id, attacker?.id].join('\n');

const isSameCombatant = (a?: Combatant, b?: Combatant) =>
  a?.id === b?.id && a?.name === b?.name && a?.character === b?.character;

const isSamePair = (a: Fighters, b: Fighters) =>
  a.matchups === b.matchups && isSameCombatant(a.target, b.target) && isSameCombatant(a.attacker, b.attacker);

/** The attack that is being put together. It changes no sheet. */
export class AttackDraft implements ReactiveController {
  readonly dice: TypedDice;
  /** Tells of each change that the user makes to the attack. */
  readonly edits = new Listeners();
  /** Tells the panels and other elements that show this draft when to draw it again. */
  readonly updates = new Listeners();
  fighters = NOBODY;

  #remembered = new Remembered();
  #pairing: Pairing = { key: '', ticks: {} };
  #work?: Work;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly options: DraftOptions,
  ) {
    this.dice = new TypedDice(host);
    host.addController(this);
  }

  /** Whether there is a target. */
  get ready(): boolean {
    return this.fighters !== NOBODY;
  }

  /** What has been typed and picked, by field. */
  get text(): Attributes {
    return this.#remembered.of(this.fighters);
  }

  get changes(): AttackChanges {
    return this.#worked.changes;
  }

  get setUp(): SetUp {
    return { changes: this.changes, ticks: this.#pairing.ticks };
  }

  get matchup(): Matchup {
    return this.#worked.matchup;
  }

  get isBlast(): boolean {
    return this.#worked.isBlast;
  }

  /** The attack on the target, and then on each of the others in a blast. It is empty while that cannot be read. */
  get shares(): Share[] {
    const { shares } = this.#worked;
    return shares instanceof RulesError ? [] : shares;
  }

  get plan(): AttackPreview | RulesError {
    const { shares } = this.#worked;
    return shares instanceof RulesError ? shares : shares[0].plan;
  }

  get prospects(): Prospects | undefined {
    return this.shares.at(0)?.prospects;
  }

  get situations(): Situation[] {
    return this.shares.at(0)?.plan.situations ?? [];
  }

  /** The rolls that the table can make for it. */
  get wanted(): DiceWanted[] {
    return this.#rollsOf(this.shares.at(0));
  }

  /** In a scene, each target of a blast with the rolls that are theirs alone. */
  get ownRolls(): { id: string; name: string; rolls: DiceWanted[] }[] {
    const { caught = [] } = this.isBlast ? this.fighters : {};
    return caught.map(({ id, name }, at) => ({
      id,
      name,
      rolls: this.#rollsOf(this.shares[at]).filter(isOwn),
    }));
  }

  /** The rolls that are not among those. */
  get sharedRolls(): DiceWanted[] {
    return this.ownRolls.length ? this.wanted.filter((roll) => !isOwn(roll)) : this.wanted;
  }

  /** What is typed for each of `ownRolls`. It throws where that cannot be read. */
  readOwn(): RollOptions[] {
    return this.ownRolls.map(({ id, name, rolls }) => about(name, () => this.dice.of(id).read(rolls)));
  }

  get canRoll(): boolean {
    const { plan } = this;
    return this.ready && !(plan instanceof RulesError) && !plan.refusal;
  }

  get choices(): Choices {
    return { ...this.#remembered.typed, pair: this.#pairing.key, ticks: this.#pairing.ticks };
  }

  /** Takes up earlier choices, or with none starts afresh. */
  restore(choices?: Choices): void {
    const { page } = this.#remembered;
    this.#remembered = new Remembered(choices);
    this.#remembered.setPage(this.fighters, page, []);
    this.#pairing = { key: choices?.pair ?? '', ticks: choices?.ticks ?? {} };
    this.fighters = NOBODY;
    this.#work = undefined;
  }

  hostUpdate(): void {
    this.follow();
  }

  hostUpdated(): void {
    this.updates.notify();
  }

  /** Takes up the fighters as they now stand. */
  follow(): void {
    const { attacker } = this.fighters;
    const fighters = this.options.fighters() ?? NOBODY;
    if (isSamePair(fighters, this.fighters)) return;
    this.fighters = fighters;
    this.#work = undefined;
    if (pairKey(fighters) === this.#pairing.key) return;
    this.#pairing = { key: pairKey(fighters), ticks: {} };
    // The dice are the attacker's, who may have rolled them before the right target was tapped.
    if (!attacker?.id || attacker.id !== fighters.attacker?.id) this.dice.clear();
  }

  /** Takes the page's attributes. Those named in `written` replace what the user has chosen. */
  setPage(page: Attributes, written: string[]): void {
    this.#remembered.setPage(this.fighters, page, written);
    this.#invalidate();
  }

  /** Sets one field to text as it is being typed. */
  type(name: string, typed: string): void {
    const { weapon } = attackerSide(this.matchup);
    // A part of a custom weapon means nothing without the others, which may so far be only on the sheet.
    const others = WEAPON_PARTS.includes(name) && !this.text.weapon ? writeAttack({ weapon }) : {};
    this.#edit({ ...others, ...except(this.text, ruledOutBy(name)), [name]: typed });
  }

  /** Makes one choice, and any others that have to follow from it. */
  choose(change: AttackChanges): void {
    if (change.weapon) this.#pairing = { ...this.#pairing, carried: undefined };
    this.#edit(
      writeAttack(follow({ ...this.matchup, changes: this.changes }, change)),
      'location' in change ? false : undefined,
    );
  }

  /** Takes up a row of the table of choices. */
  pick({ by, attacker, ...changes }: AttackChanges): void {
    const { carried = attackerSide(this.matchup).weapon } = this.#pairing;
    this.#pairing = { ...this.#pairing, carried };
    this.#edit(writeAttack({ ...changes, by: this.changes.by }), true);
  }

  toggle(situation: Situation): void {
    this.setTicks(toggle(this.#pairing.ticks, situation, this.situations));
    this.edits.notify();
  }

  setTicks(ticks: Ticks): void {
    this.#pairing = { ...this.#pairing, ticks };
    this.#invalidate();
  }

  /** Sets an earlier attack up again. */
  reopen({ changes = {}, ticks = {} }: SetUp): void {
    this.#remembered.set(this.fighters, writeAttack(changes));
    this.setTicks(ticks);
  }

  /** Rolls the attack by `run`, with any typed dice, and tells whether it could. Bad dice show in `dice.alert()`. */
  tryRoll(run: (options: RollOptions, attack: Attack) => unknown): boolean {
    const { plan } = this;
    if (plan instanceof RulesError || !this.canRoll) return false;
    return this.dice.try(() => run(this.dice.read(this.sharedRolls), plan.attack));
  }

  /** `tryRoll`, where `apply` also puts the result on the sheet. That spends the dice and the aim. */
  roll(apply: (options: RollOptions, attack: Attack) => unknown): boolean {
    const { situations } = this;
    if (!this.tryRoll(apply)) return false;
    this.dice.clear();
    this.setTicks(spend(this.#pairing.ticks, situations));
    return true;
  }

  #rollsOf(share?: Share): DiceWanted[] {
    return share ? plannerOf(this.fighters.target.character).dice(share.plan.stated) : [];
  }

  get #worked(): Work {
    return (this.#work ??= this.#workOut());
  }

  #workOut(): Work {
    const { target, attacker } = this.fighters;
    const { ticks, carried } = this.#pairing;
    const read = attempt(() => readChanges(target.character.ruleset, this.text));
    const changes = read instanceof RulesError ? {} : read;
    const plain: Matchup = {
      target: target.character,
      attacker: attacker?.character,
      changes: attacker ? { ...changes, by: attacker.name, attacker: attacker.id } : changes,
      ticks,
    };
    const blasts = isBlast(target.character, attackerSide(plain).weapon);
    const [matchup = plain, ...others] = this.fighters.matchups?.({ changes, ticks }, blasts) ?? [];
    const shareOf = (each: Matchup): Share => {
      const plan = previewAttack(each);
      return { plan, prospects: new Prospects(each, plan.attack, carried) };
    };
    const shares =
      read instanceof RulesError
        ? read
        : attempt((): Work['shares'] => [shareOf(matchup), ...others.map(shareOf)]);
    return { changes, matchup, isBlast: blasts, shares };
  }

  #edit(text: Attributes, isAdvised?: boolean): void {
    this.#remembered.set(this.fighters, text, isAdvised);
    this.#invalidate();
    this.edits.notify();
  }

  #invalidate(): void {
    this.#work = undefined;
    this.host.requestUpdate();
  }
}
