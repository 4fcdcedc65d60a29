import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { Sheet } from '../../campaign/sheet/sheet.js';
import { characterAttributes, fromAttributes, readFields, type Problem } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import { t } from '../../text/words.js';
import { sheetContext } from '../contexts.js';
import { Nearest } from '../controllers/nearest.js';
import { Subscription } from '../controllers/subscription.js';
import { note } from '../parts/layout.js';
import { CharacterElement } from './character-element.js';
import { monitors } from './monitors.js';
import { textSetting } from './settings.js';

/** An element that works on a monitor's character, on a scene's target, or alone on a character of its own attributes. */
export abstract class LinkedElement extends CharacterElement {
  /** The id of the monitor to work on. It beats nesting. */
  @property({ converter: textSetting }) for = '';

  /** The sheet to work on, as of this update. There is none while it waits for a monitor or a target. */
  protected sheet?: Sheet;

  readonly #around = new Nearest(this, sheetContext);
  #own?: { sheet: Sheet; attributes: Attributes; problems: Problem[] };

  constructor() {
    super();
    new Subscription(this, () => this.sheet);
    new Subscription(this, () => (this.for ? monitors : undefined));
  }

  /** Whether the character is of its own attributes. */
  protected get alone(): boolean {
    return !!this.#own;
  }

  protected override get problems(): Problem[] {
    return [...super.problems, ...(this.#own?.problems ?? [])];
  }

  get #wanted(): string {
    return this.for.replace(/^#/, '');
  }

  /**
   * Its monitor may have a change waiting too.
   * @internal
   */
  override flush(): void {
    monitors.flush();
    super.flush();
  }

  /** What to show while there is no sheet. */
  protected waiting() {
    return note(this.for ? t('waiting', { id: this.#wanted }) : t('no-target'));
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (this.for || this.#around.value || this.scene) {
      this.#own = undefined;
      this.sheet = this.for ? monitors.find(this.#wanted, this)?.sheet : this.#around.value;
    } else if (!this.#own || this.notation.changed) {
      this.sheet = this.#followAttributes();
    }
  }

  /** Writes the attributes that were set into its own sheet. Another name or rule set is another character. */
  #followAttributes(): Sheet {
    const names = characterAttributes();
    const attributes = this.notation.pick(names);
    const { character, problems } = fromAttributes(attributes);
    const last = this.#own;
    const same =
      last?.sheet.character.ruleset === character.ruleset &&
      (!last.attributes.name || last.attributes.name === attributes.name);
    const sheet = same ? last.sheet : Sheet.alone(character);
    const written = this.notation.written.filter((name) => names.includes(name));
    if (same && written.length) {
      sheet.write({ type: 'edit', changes: readFields(character.ruleset, attributes, written).changes });
    }
    this.#own = { sheet, attributes, problems };
    return sheet;
  }
}
