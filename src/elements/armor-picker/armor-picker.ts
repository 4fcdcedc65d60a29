import { isSame, plainCopy } from '../../rules/api.js';
import { RulesError } from '../../rules/errors.js';
import type { Action, Character, Piece, Spec } from '../../rules/rulesets.js';
import { readField } from '../../notation/character.js';
import type { Sheet } from '../../sheet/sheet.js';
import { label, t } from '../../text/words.js';
import type { View } from '../base/card.js';
import { LinkedElement } from '../base/linked-element.js';
import { baseStyles } from '../styles/index.js';
import { emit } from '../events.js';
import { beside, columns, note } from '../widgets/controls.js';
import { travelButtons } from '../widgets/history.js';
import { pieces } from './pieces.js';
import { coverageFigure, oddsTable, protectionTable } from './protection.js';
import { viewOf } from './views.js';

const putOn = (armor: unknown) => ({ type: 'edit', changes: { armor } }) as Action;

/**
 * Chooses armor, and shows what it really stops.
 *
 * @tag armor-picker
 * @fires {CustomEvent<{ armor: Piece[] }>} armor-change - The user changed the armor here.
 * @csspart piece - Each worn piece.
 * @csspart protection - The table of what each location gets.
 * @csspart odds - The table of the chance of going down.
 */
export class ArmorPicker extends LinkedElement {
  static override styles = baseStyles;

  protected readonly heading = 'armor';

  /** Armor that was set while there was no monitor to put it on. */
  #pending?: Spec['armor'];

  /** The worn pieces. Setting it takes catalog ids too, and fires nothing. */
  get armor(): Piece[] {
    return plainCopy(this.sheet?.state.armor ?? []);
  }

  set armor(armor: Spec['armor']) {
    const { sheet } = this;
    sheet?.write(putOn(armor));
    this.#pending = sheet && this.isConnected ? undefined : armor;
  }

  protected override read(written: string[]): void {
    super.read(written);
    const sheet = written.includes('armor') && this.monitor?.sheet;
    if (!sheet) return;
    const value = this.given.armor ?? '';
    const changes = readField(sheet.state.ruleset, 'armor', value);
    if (changes instanceof RulesError) this.problems.push({ attribute: 'armor', value, error: changes });
    else sheet.write({ type: 'edit', changes });
  }

  protected override willUpdate(): void {
    super.willUpdate();
    const pending = this.#pending;
    if (!pending || !this.sheet) return;
    this.#pending = undefined;
    this.ui.try('armor', () => (this.armor = pending));
  }

  /** Makes a change for the user, and reports it if the armor is then different. */
  #change(sheet: Sheet, change: () => unknown): boolean {
    const before = sheet.state.armor;
    const done = this.ui.try('armor', change);
    const { armor } = sheet.state;
    if (!isSame(before, armor)) {
      this.ui.say(t('step-changed', { field: 'armor' }));
      emit(this, 'armor-change', { armor });
    }
    return done;
  }

  protected override show(sheet: Sheet, character: Character): Omit<View, 'title'> {
    const { ui } = this;
    const locked = this.locked || sheet.readonly;
    const wear = (armor: unknown[]) => this.#change(sheet, () => sheet.act(putOn(armor)));
    return {
      detail: [character.name, label(character.ruleset)].filter(Boolean).join(' · '),
      tools: locked
        ? ''
        : travelButtons([sheet], (direction) => this.#change(sheet, () => sheet.travel(direction))),
      body: columns(
        [
          beside(coverageFigure(character), [
            pieces(ui, character, !locked && wear),
            note(viewOf(character).penalty?.(character)),
          ]),
        ],
        protectionTable(character),
        oddsTable(ui, character, locked),
      ),
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'armor-picker': ArmorPicker;
  }
}
