import { html } from 'lit';
import type { Character } from '../../rules/rulesets.js';
import { characterAttributes } from '../../sheet/notation/character.js';
import { Sheet } from '../../sheet/sheet.js';
import { unquote } from '../../sheet/typed.js';
import { t } from '../../text/words.js';
import { CharacterElement } from './character-element.js';
import type { View } from './element.js';
import {
  monitorById,
  monitorContext,
  request,
  rosterListeners,
  type Listeners,
  type Owner,
} from './links.js';

/**
 * An element that works on a monitor's character, or alone on one of its own attributes.
 *
 * @attr {string} for - The id of the monitor to work on. It beats nesting.
 */
export abstract class LinkedElement extends CharacterElement {
  /** @internal */
  static override get attributeNames(): string[] {
    return [...super.attributeNames, 'for'];
  }

  protected readonly own = new Sheet();

  protected get wanted(): string {
    return unquote(this.given.for ?? '').replace(/^#/, '');
  }

  protected get monitor(): Owner | undefined {
    this.settle();
    return this.wanted ? monitorById(this, this.wanted) : request(this, monitorContext);
  }

  /** The sheet to work on. There is none while the monitor named by `for` has not arrived. */
  protected get sheet(): Sheet | undefined {
    return this.monitor?.sheet ?? (this.wanted ? undefined : this.own);
  }

  protected override read(written: string[]): void {
    const names = characterAttributes();
    const attributes = this.pick(names);
    // A new name is a new character, who takes nothing over from the last.
    const { name } = this.own.published;
    if (name && name !== attributes.name) this.own.clear();
    const problems = this.own.publish(
      attributes,
      '',
      written.filter((each) => names.includes(each)),
    );
    if (!this.wanted && !this.monitor) this.problems.push(...problems);
  }

  protected override watch(): Listeners[] {
    return [rosterListeners, (this.sheet ?? this.own).listeners];
  }

  protected abstract readonly heading: () => string;

  protected abstract show(sheet: Sheet, character: Character): Omit<View, 'title'>;

  protected waiting(): string {
    return t('waiting', { id: this.wanted });
  }

  protected override view(): View {
    const { sheet } = this;
    const content = sheet
      ? this.show(sheet, sheet.state)
      : { notices: html`<p class="note">${this.waiting()}</p>` };
    return { title: this.heading(), ...content };
  }
}
