import type { ReactiveController } from 'lit';
import type { TypedRoll } from '../../notation/roll.js';
import type { RollOptions } from '../../rules/cup.js';
import { reachOf } from '../../rules/planning/usual.js';
import type { Announcer } from '../../elements/base/element.js';
import { tables } from '../../elements/base/live.js';
import type { AttackDraft } from '../../elements/called-shot-calc/draft.js';
import { nameOf } from '../../ui/text/names.js';
import type { SceneView } from './scene-view.js';

/** A press this soon after the player's answer was meant for the attack that it has just settled. */
const PAUSE_MS = 1000;

/** An attack as it was when its target was asked. */
interface Asked {
  view: SceneView;
  attack: string;
  /** The dice that were typed for it. */
  dice: string;
  withdraw(): void;
  answer?: TypedRoll;
}

/**
 * Holds a single attack back while its target's player rolls the defense. Nothing is written until they answer or it
 * is rolled for them, so a question can be dropped at any time.
 */
export class AwaitedDefense implements ReactiveController {
  #asked?: Asked;
  #pause?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: Announcer & { readonly sceneView: SceneView },
    private readonly draft: AttackDraft,
  ) {
    host.addController(this);
  }

  get isAwaited(): boolean {
    const asked = this.#current;
    return !!asked && !asked.answer;
  }

  get hasJustCome(): boolean {
    return this.#pause !== undefined;
  }

  hostUpdate(): void {
    if (!this.#current) this.#drop();
  }

  hostDisconnected(): void {
    this.#drop();
  }

  /** Asks for the defense, and tells whether the attack has to wait. `roll` is called when the answer comes. */
  ask(roll: () => void): boolean {
    const { sceneView: view } = this.host;
    const { fighters, wanted, shares, dice: typed, isBlast } = this.draft;
    const { attacker, target } = fighters;
    const dice = wanted.find(({ group }) => group === 'defense');
    if (this.#current || isBlast || !dice || typed.values.defense.trim() || !attacker || !target.id)
      return false;
    this.#drop();
    const isShot = reachOf(target.character, shares[0]?.plan.stated.weapon) === 'ranged';
    const withdraw = tables.live?.askDefense(
      view.scene,
      target.id,
      { by: nameOf(attacker), isShot, dice },
      (answer) => this.#settle(answer, roll),
    );
    this.#asked = withdraw && { view, attack: this.#attack, dice: this.#dice, withdraw };
    this.host.requestUpdate();
    return !!withdraw;
  }

  /** The attacker's dice, with the player's answer. Dice that have been typed for the defense come first. */
  addTo(options: RollOptions): RollOptions {
    const answer = this.#current?.answer;
    if (!answer || this.draft.dice.values.defense.trim()) return options;
    return 'faces' in answer
      ? { ...options, dice: { ...options.dice, defense: answer.faces } }
      : { ...options, totals: { ...options.totals, defense: answer.totals[0] } };
  }

  /** What was asked, unless anything has changed since. An answer stands while mistyped dice are put right. */
  get #current(): Asked | undefined {
    const asked = this.#asked;
    if (asked?.view !== this.host.sceneView || asked.attack !== this.#attack) return undefined;
    return asked.answer || asked.dice === this.#dice ? asked : undefined;
  }

  get #attack(): string {
    const { fighters, setUp } = this.draft;
    return JSON.stringify([fighters.attacker?.id, fighters.target.id, setUp]);
  }

  get #dice(): string {
    return JSON.stringify(this.draft.dice.values);
  }

  #settle(answer: TypedRoll | undefined, roll: () => void): void {
    const asked = this.#current;
    this.#asked = asked && answer && { ...asked, answer };
    this.host.requestUpdate();
    if (!this.#asked) return;
    roll();
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      this.host.requestUpdate();
    }, PAUSE_MS);
  }

  #drop(): void {
    this.#asked?.withdraw();
    this.#asked = undefined;
  }
}
