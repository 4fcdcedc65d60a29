import type { Lines } from '../../sheet/lines.js';
import type { Fighter } from '../model/fighters.js';
import type { Scene } from '../model/scene.js';
import { findFighter, inTurnOrder, sidesOf, type Fight, type Side } from '../../rules/fight/index.js';
import { portrait, sideLook } from '../../ui/parts/portrait.js';
import { portraitAddress } from '../../elements/store/portrait-address.js';

/** A scene as it stands. It is worked out once for each change, for all the panels that draw it. */
export class SceneView {
  readonly fight: Fight<Fighter>;
  /** Everyone who is in the fight, in the page's order. */
  readonly cast: Fighter[];
  /** The same, in turn order. */
  readonly fighters: Fighter[];
  /** Those who have yet to be brought in. */
  readonly reserves: Fighter[];
  readonly sides: Side<Fighter>[];
  readonly round: number;
  /** Whoever has the turn. */
  readonly turn?: Fighter;
  /** The one fighter whom this device plays. */
  readonly own?: Fighter;
  /** The fight has been ended, and no other has been set up. */
  readonly ended: boolean;
  /** Attacks that are picked by hand last while it stays the same. */
  readonly bout: string;
  readonly #sideNames: string[];
  #lines?: Lines;

  /** `playing` is the id of whom this device plays, who may not be in the scene. Without it, it runs the whole fight. */
  constructor(
    readonly scene: Scene,
    readonly playing?: string,
  ) {
    const { fight } = scene;
    this.fight = fight;
    this.cast = fight.fighters.filter(({ reserve }) => !reserve);
    this.reserves = fight.fighters.filter(({ reserve }) => reserve);
    this.fighters = inTurnOrder(this.cast);
    this.sides = sidesOf(this.cast);
    this.round = fight.round;
    this.turn = findFighter(fight, fight.turn);
    this.own = this.cast.find(({ id }) => id === playing);
    this.ended = scene.state.ended ?? false;
    this.bout = `${scene.state.bout ?? 0} ${fight.force}`;
    // Reserves come last, so that every device gives a side the same colour, whether or not it knows of them.
    this.#sideNames = sidesOf([...this.cast, ...this.reserves]).flatMap(
      ({ name }) => name.toLowerCase() || [],
    );
  }

  /** Whether this is a player's screen, in a fight, on somebody else's turn. */
  get isOffTurn(): boolean {
    return !!this.own && this.round > 0 && this.turn !== this.own;
  }

  get lines(): Lines {
    return (this.#lines ??= this.scene.lines);
  }

  find(id?: string): Fighter | undefined {
    return this.cast.find((fighter) => fighter.id === id);
  }

  /** The `data-side` for a side's colour and shape. */
  lookOf(side: string) {
    return sideLook(this.#placeOf(side));
  }

  /** Someone who has left the scene has only their name or their character. */
  portraitOf(who: Fighter | { name: string; side?: string; portrait?: string }) {
    const side = this.#placeOf(who.side ?? '');
    if (!('sheet' in who)) return portrait(who, { side });
    return portrait({ ...who.character, name: who.name }, { side, address: portraitAddress(who.sheet) });
  }

  #placeOf(side: string): number {
    return this.#sideNames.indexOf(side.toLowerCase());
  }
}
