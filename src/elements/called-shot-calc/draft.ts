import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Listeners } from '../../log/listeners.js';
import { writeAttack } from '../../notation/attack.js';
import type { Attributes } from '../../notation/notation.js';
import { createCharacter } from '../../rules/character.js';
import type { RollOptions } from '../../rules/cup.js';
import { about, RulesError } from '../../rules/errors.js';
import type { SetUp } from '../../rules/fight/index.js';
import { attackerSide, type AttackPreview } from '../../rules/planning/attack.js';
import { follow } from '../../rules/planning/follow.js';
import type { AttackChanges, Matchup } from '../../rules/planning/matchup.js';
import type { DiceWanted } from '../../rules/planning/planner.js';
import { plannerOf } from '../../rules/planning/planners.js';
import { spend, toggle, type Ticks } from '../../rules/planning/ticks.js';
import type { Situation } from '../../rules/ruleset.js';
import type { Attack } from '../../rules/rulesets.js';
import { except, ruledOutBy, WEAPON_PARTS, filledIn, groupOf, only, USUAL } from './attack-text.js';
import type { Fighters } from './fighters.js';
import type { Prospects } from './prospects.js';
import { TypedDice } from './typed-dice.js';
import { choicesFor, NO_CHOICES, withPairing, withText, type Choices, type Pairing } from './choices.js';
import { readiedAttack, type ReadiedAttack, type TargetAttack } from './readied-attack.js';
import { Memo } from '../../ui/controllers/memo.js';

interface DraftOptions {
  /** Who attacks whom, as they now stand. */
  fighters(): Fighters | undefined;
}

/** The rolls that a blast makes for each target. */
const isOwn = ({ group }: DiceWanted) => group === 'defense' || group === 'location';

const NOBODY: Fighters = { target: { name: '', character: createCharacter({}) } };

/** A calculator says who its target is afresh each time that it is asked. */
const partsOf = ({ target, attacker, matchups }: Fighters) => [
  matchups,
  ...[target, attacker].flatMap((who) => [who?.id, who?.name, who?.character]),
];

const hasWeapon = (text: Attributes) => USUAL.some((name) => name in text);

/**
 * The attack that is being put together. It holds the user's choices, from which `readiedAttack` works out all the
 * rest. Reading it changes nothing, and it changes no sheet.
 */
export class AttackDraft implements ReactiveController {
  readonly dice: TypedDice;
  /** Tells of each change that the user makes to the attack. */
  readonly edits = new Listeners();
  /** Tells the panels and other elements that show this draft when to draw it again. */
  readonly updates = new Listeners();

  #choices = NO_CHOICES;
  #page: Attributes = {};
  /** The id of the attacker whom the typed dice are of. */
  #roller?: string;
  readonly #memo = new Memo<ReadiedAttack>();

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly options: DraftOptions,
  ) {
    this.dice = new TypedDice(host);
    host.addController(this);
  }

  get fighters(): Fighters {
    return this.options.fighters() ?? NOBODY;
  }

  /** Whether there is a target. */
  get ready(): boolean {
    return this.fighters !== NOBODY;
  }

  /** What has been typed and picked, by field. */
  get text(): Attributes {
    return this.#readied.text;
  }

  get changes(): AttackChanges {
    return this.#readied.changes;
  }

  /** Only what the user has said, so that each of a mob makes their own usual attack. */
  get setUp(): SetUp {
    const { given, ticks } = this.#readied;
    return { changes: given, ticks };
  }

  get matchup(): Matchup {
    return this.#readied.matchup;
  }

  get isBlast(): boolean {
    return this.#readied.isBlast;
  }

  /** The attack on the target, and then on each of the others in a blast. It is empty while that cannot be read. */
  get shares(): TargetAttack[] {
    const { shares } = this.#readied;
    return shares instanceof RulesError ? [] : shares;
  }

  get plan(): AttackPreview | RulesError {
    const { shares } = this.#readied;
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
    return this.#choices;
  }

  /** The page's attributes. */
  get page(): Attributes {
    return this.#page;
  }

  /** Takes up earlier choices, or with none starts afresh. */
  restore(choices = NO_CHOICES): void {
    this.#choices = choices;
  }

  hostUpdate(): void {
    this.forgetOthers();
  }

  hostUpdated(): void {
    this.updates.notify();
  }

  /** Drops for good what was chosen and typed for other fighters than are here now. */
  forgetOthers(): void {
    const { fighters } = this;
    const { id } = fighters.attacker ?? {};
    const { pairing } = this.#choices;
    this.#choices = choicesFor(this.#choices, fighters);
    // The dice are the attacker's, who may have rolled them before the right target was tapped.
    if (this.#choices.pairing !== pairing && (!id || id !== this.#roller)) this.dice.clear();
    this.#roller = id;
  }

  /** Takes the page's attributes. Those named in `written` replace what the user has chosen. */
  setPage(page: Attributes, written: string[]): void {
    this.#page = filledIn(page);
    const names = written.flatMap(groupOf);
    if (names.length) this.#write({ ...except(this.text, names), ...only(this.#page, names) });
    this.host.requestUpdate();
  }

  /** Sets one field to text as it is being typed. */
  type(name: string, typed: string): void {
    const { text } = this;
    const { weapon } = attackerSide(this.matchup);
    // A part of a custom weapon means nothing without the others, which may so far be only on the sheet. Nor does a
    // skill without the weapon that it is for.
    const needsWeapon = WEAPON_PARTS.includes(name) || (USUAL.includes(name) && !!this.changes.weapon);
    const others = needsWeapon && !text.weapon ? writeAttack({ weapon }) : {};
    this.#edit({ ...others, ...except(text, ruledOutBy(name)), [name]: typed });
  }

  /** Makes one choice, and any others that have to follow from it. */
  choose(change: AttackChanges): void {
    const text = writeAttack(follow({ ...this.matchup, changes: this.changes }, change));
    // A called shot leaves the weapon to the scene.
    const leavesWeapon = this.fighters.withUsual && !hasWeapon(this.text) && !hasWeapon(writeAttack(change));
    if (change.weapon) this.#pair({ carried: undefined });
    this.#edit(leavesWeapon ? except(text, USUAL) : text, 'location' in change ? false : undefined);
  }

  /** Takes up a row of the table of choices. */
  pick({ by, attacker, ...changes }: AttackChanges): void {
    const { carried = attackerSide(this.matchup).weapon } = choicesFor(this.#choices, this.fighters).pairing;
    this.#pair({ carried });
    this.#edit(writeAttack({ ...changes, by: this.changes.by }), true);
  }

  toggle(situation: Situation): void {
    this.setTicks(toggle(this.#readied.ticks, situation, this.situations));
    this.edits.notify();
  }

  setTicks(ticks: Ticks): void {
    this.#pair({ ticks });
  }

  /** Sets an earlier attack up again. */
  reopen({ changes = {}, ticks = {} }: SetUp): void {
    this.#write(writeAttack(changes));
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
    this.forgetOthers();
    const ticks = spend(this.#readied.ticks, this.situations);
    if (!this.tryRoll(apply)) return false;
    this.dice.clear();
    // The roll may have dropped the target, and these ticks are nobody else's.
    this.#choices = withPairing(this.#choices, { ticks, insists: false });
    return true;
  }

  #rollsOf(share?: TargetAttack): DiceWanted[] {
    return share ? plannerOf(this.fighters.target.character).dice(share.plan.stated) : [];
  }

  get #readied(): ReadiedAttack {
    const { fighters, page, choices } = this;
    return this.#memo.get([page, choices, ...partsOf(fighters)], () =>
      readiedAttack(fighters, page, choices),
    );
  }

  #pair(changes: Partial<Pairing>): void {
    this.forgetOthers();
    this.#choices = withPairing(this.#choices, changes);
    this.host.requestUpdate();
  }

  #write(text: Attributes, isAdvised?: boolean): void {
    this.forgetOthers();
    this.#choices = withText(this.#choices, this.fighters, text, isAdvised);
    this.host.requestUpdate();
  }

  #edit(text: Attributes, isAdvised?: boolean): void {
    this.#write(text, isAdvised);
    this.edits.notify();
  }
}
