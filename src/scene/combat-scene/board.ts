import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Fighter } from '../model/fighters.js';
import { inTurnOrder, type Fight, type Side } from '../../rules/fight/index.js';
import { usualTarget, usualUnder } from '../../rules/fight/usual.js';
import { Memo } from '../../ui/controllers/memo.js';
import { nameOf } from '../../ui/text/names.js';
import { language } from '../../ui/text/words.js';
import { iconOf } from '../../elements/called-shot-calc/names.js';
import { injuryFigure } from '../../ui/parts/condition.js';
import { icon, type IconName } from '../../ui/parts/icons.js';
import { sideMark } from '../../ui/parts/portrait.js';
import { ScenePanel } from './scene-panel.js';
import { face } from './tile.js';
import { t } from '../english.js';

/** What the tiles do. Without it they only show. */
export interface TileControls {
  targets: readonly Fighter[];
  /** The fight, with the attacks that have been picked on this device. */
  fight: Fight<Fighter>;
  /** The weapon that is readied, and whose it is. */
  readied?: { id: string; weapon: IconName };
  /** Whose sheet is open. */
  opened?: string;
  tap(fighter: Fighter): unknown;
  mayOpen(fighter: Fighter): boolean;
  open(fighter: Fighter): unknown;
}

/** The most tiles or rows that the styles have a rule for. */
export const MOST_COUNTED = 12;

/** The weapon that each fighter who is up would attack with now, by their id. Someone with no foe has one too. */
function weaponsIn(fight: Fight<Fighter>): Map<string, IconName> {
  const fighters = inTurnOrder(fight.fighters.filter(({ reserve }) => !reserve));
  const weaponOf = (fighter: Fighter) => {
    const { candidate } = usualUnder(fight.force, fighter, usualTarget(fight, fighter, fighters) ?? fighter);
    return iconOf(fighter.character, candidate.attack.weapon);
  };
  return new Map(fighters.filter(({ able }) => able).map((fighter) => [fighter.id, weaponOf(fighter)]));
}

/** The tile that is nearest to straight above or below another. */
function tileBeyond(all: HTMLElement[], from: HTMLElement, direction: 1 | -1) {
  const { left, top } = from.getBoundingClientRect();
  const placed = all.flatMap((tile) => {
    const box = tile.getBoundingClientRect();
    const down = (box.top - top) * direction;
    return down > box.height / 2 ? { tile, distance: down * 20 + Math.abs(box.left - left) } : [];
  });
  return placed.sort((a, b) => a.distance - b.distance).at(0)?.tile;
}

/** A tile for each fighter, by side. A tile keeps its place all through a fight. */
export class Board extends ScenePanel {
  @property({ attribute: false }) controls?: TileControls;

  /** By default it shows every side. */
  @property({ attribute: false }) sides?: Side<Fighter>[];

  /** Whose tile has the keyboard. */
  @state() private focused?: string;
  readonly #weapons = new Memo<Map<string, IconName>>();
  #shownTurn?: string;

  /** A crowd's tiles scroll by themselves, and follow the turn. The page stays where it is. */
  protected override updated(): void {
    const turn = this.view.turn?.id;
    if (turn === this.#shownTurn) return;
    this.#shownTurn = turn;
    const [board, tile] = ['.board', '.tile.turn'].map((each) => this.querySelector(each));
    if (!board || !tile || board.scrollHeight <= board.clientHeight) return;
    const [outer, inner] = [board.getBoundingClientRect(), tile.getBoundingClientRect()];
    board.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
  }

  protected override render() {
    const { controls } = this;
    const sides = this.sides ?? this.view.sides;
    const [first, ...others] = sides;
    if (!first) return nothing;
    const shown = sides.flatMap(({ members }) => members);
    const stop = [this.view.find(this.focused), ...(controls?.targets ?? []), ...shown].find(
      (fighter) => fighter && shown.includes(fighter),
    );
    return html`<div
      class=${classMap({ board: true, shown: !controls })}
      part="roster"
      role="group"
      aria-label=${t('fighters')}
      @keydown=${this.#moveAmong}
      @focusout=${this.#left}
    >
      ${this.#wing([first], stop)} ${others.length ? this.#wing(others, stop) : nothing}
    </div>`;
  }

  /** A big screen has the first side on its left and the rest on its right, in as many columns as fill it. */
  #wing(sides: Side<Fighter>[], stop?: Fighter) {
    const count = sides.reduce((sum, { members }) => sum + members.length, 0);
    const columns = Math.min(Math.round(Math.sqrt(count * 0.7)), MOST_COUNTED);
    const side = ({ name, members }: Side<Fighter>) =>
      html`<div
        class="side"
        data-side=${this.view.lookOf(name)}
        data-count=${Math.min(members.length, MOST_COUNTED)}
        data-rows=${Math.min(Math.ceil(members.length / columns), MOST_COUNTED)}
      >
        ${
          this.view.sides.some((each) => each.name)
            ? html`<p class="heading" aria-hidden="true">${sideMark()}<span>${name || t('others')}</span></p>`
            : nothing
        }
        <div class="tiles" role="list" aria-label=${name || nothing}>
          ${repeat(
            members,
            ({ id }) => id,
            (fighter) => this.#tile(fighter, fighter === stop),
          )}
        </div>
      </div>`;
    return html`<div class="wing" data-columns=${columns}>${repeat(sides, ({ name }) => name, side)}</div>`;
  }

  #weaponOf({ id }: Fighter): IconName | undefined {
    const { readied, fight = this.view.fight } = this.controls ?? {};
    return readied?.id === id ? readied.weapon : this.#weapons.get([fight], () => weaponsIn(fight)).get(id);
  }

  #tile(fighter: Fighter, isStop: boolean) {
    const { controls, view } = this;
    const states = {
      tile: true,
      turn: fighter === view.turn,
      target: !!controls?.targets.includes(fighter),
      acted: fighter.acted,
      waiting: fighter.waiting,
      beaten: !fighter.able,
    };
    const parts = Object.entries(states).flatMap(([name, on]) => (on ? name : []));
    const weapon = this.#weaponOf(fighter);
    const front = guard([fighter, weapon, language()], () => face(view, fighter, weapon));
    return html`<div
      class=${parts.join(' ')}
      part=${parts.join(' ')}
      role="listitem"
      aria-current=${states.turn || nothing}
      @focusin=${() => (this.focused = fighter.id)}
    >
      ${
        controls
          ? html`<button
                class="front"
                data-fighter=${fighter.id}
                tabindex=${isStop ? 0 : -1}
                aria-pressed=${states.target}
                @click=${() => controls.tap(fighter)}
              >
                ${front}</button
              >${controls.mayOpen(fighter) ? this.#opener(fighter, controls, isStop) : nothing}${states.target ? html`<span class="sight">${icon('aim')}</span>` : nothing}`
          : html`<div class="front">${front}${injuryFigure(fighter.character)}</div>`
      }
    </div>`;
  }

  #opener(fighter: Fighter, controls: TileControls, isStop: boolean) {
    const name = t('named-action', { action: t('sheet'), name: nameOf(fighter) });
    return html`<button
      class="open icon"
      tabindex=${isStop ? 0 : -1}
      aria-label=${name}
      title=${name}
      aria-expanded=${fighter.id === controls.opened}
      @click=${() => controls.open(fighter)}
    >
      ${icon('sheet')}
    </button>`;
  }

  readonly #left = ({ relatedTarget }: FocusEvent) => {
    if (!this.contains(relatedTarget as Node | null)) this.focused = undefined;
  };

  /** The arrow keys move among the tiles, and the Tab stop moves with them. */
  readonly #moveAmong = (event: KeyboardEvent & { target: Element }) => {
    const all = [...this.querySelectorAll<HTMLElement>('.tile')];
    const at = all.findIndex((tile) => tile.contains(event.target));
    const moves: Partial<Record<string, () => HTMLElement | undefined>> = {
      ArrowLeft: () => all[at - 1],
      ArrowRight: () => all[at + 1],
      ArrowUp: () => tileBeyond(all, all[at]!, -1),
      ArrowDown: () => tileBeyond(all, all[at]!, 1),
      Home: () => all.at(0),
      End: () => all.at(-1),
    };
    const move = at < 0 ? undefined : moves[event.key];
    if (!move) return;
    event.preventDefault();
    move()?.querySelector('button')?.focus();
  };
}
