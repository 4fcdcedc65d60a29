import type { Declaration } from '../../sheet/pages/declaration.js';
import type { Sheet } from '../../sheet/sheet.js';
import { type Problem, characterAttributes } from '../../notation/character.js';
import { t } from '../../ui/text/words.js';
import { sheetContext } from '../contexts.js';
import { Nearest } from '../../ui/controllers/nearest.js';
import { note } from '../../ui/parts/layout.js';
import { store } from '../store/store.js';
import { attribute, attributes } from './attributes.js';
import type { CharacterAttributes } from './character-attributes.js';
import { BluntElement } from './element.js';
import { textSetting } from './settings.js';

/**
 * An element that works on a monitor's character, on a scene's target, or alone on a character of its own attributes.
 *
 * @csspart figure - The body figure.
 */
@attributes(characterAttributes().filter((name) => name !== 'armor'))
export abstract class LinkedElement extends BluntElement {
  /** The id of the monitor to work on. It beats nesting. */
  @attribute(textSetting) for!: string;

  readonly #around = new Nearest(this, sheetContext, () => store.changed(this));

  /** The sheet to work on. There is none while it waits for a monitor, a target or a table. */
  protected get sheet(): Sheet | undefined {
    if (this.alone) return store.resolved(this).sheets[0];
    const sheet = this.#linked;
    return sheet?.isMissing || sheet?.lacksLibrary ? undefined : sheet;
  }

  /** Whether the character is of its own attributes. */
  protected get alone(): boolean {
    return !this.for && !this.#around.value;
  }

  protected override get problems(): Problem[] {
    return [...super.problems, ...(this.alone ? store.resolved(this).problems : [])];
  }

  get #linked(): Sheet | undefined {
    return this.for ? this.#wantedSheet : this.#around.value?.sheet;
  }

  get #wanted(): string {
    return this.for.replace(/^#/, '');
  }

  /** That of the monitor with the id, in any letter case, in the element's own document or shadow root. */
  get #wantedSheet(): Sheet | undefined {
    const wanted = this.#wanted;
    const matches = store.all.filter(
      ({ declaration: { id, element }, sheets }) =>
        sheets.length &&
        id.toLowerCase() === wanted.toLowerCase() &&
        (element as Node).getRootNode() === this.getRootNode(),
    );
    return (matches.find(({ declaration }) => declaration.id === wanted) ?? matches.at(0))?.sheets[0];
  }

  /**
   * Alone, it is like a monitor that is on no page.
   * @internal
   */
  declare(): Declaration | undefined {
    if (!this.alone) return undefined;
    const unsaved = { storageKey: '', id: '', table: '', count: 1, readonly: false, saves: false };
    return { ...unsaved, ...this.markup.character, element: this, kind: 'sheet', memory: this.memory };
  }

  /** What to show while there is no sheet. */
  protected waiting() {
    if (this.#linked?.lacksLibrary) return this.lackOfLibrary();
    return note(this.for ? t('waiting', { id: this.#wanted }) : t('no-target'));
  }
}

export interface LinkedElement extends CharacterAttributes {}
