import type { Character } from '../../rules/rulesets.js';
import { characterAttributes } from '../../notation/character.js';
import { Sheet } from '../../sheet/sheet.js';
import { unquote } from '../../notation/typed.js';
import { t, type TextKey } from '../../text/words.js';
import { note } from '../widgets/controls.js';
import { CharacterElement } from './character-element.js';
import type { View } from './card.js';
import {
  monitorById,
  monitorContext,
  request,
  rosterListeners,
  type Listeners,
  type Owner,
  type Stage,
} from './links.js';

/**
 * An element that works on a monitor's character, on a scene's target, or alone on a character of its own attributes.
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

  /** The scene whose target it works on: the one around it, unless it belongs to one monitor. */
  protected get stage(): Stage | undefined {
    return this.monitor || this.wanted ? undefined : this.scene;
  }

  /** The sheet to work on. There is none until the monitor named by `for` arrives, or the scene has someone in it. */
  protected get sheet(): Sheet | undefined {
    const { stage } = this;
    return (
      (stage?.cast.target?.monitor ?? this.monitor)?.sheet ?? (this.wanted || stage ? undefined : this.own)
    );
  }

  protected override read(written: string[]): void {
    const names = characterAttributes();
    const attributes = this.pick(names);
    // A new name is a new character, who takes nothing over from the last.
    const { name } = this.own.published;
    if (name && name !== attributes.name) this.own.open(undefined, true);
    const problems = this.own.publish(
      attributes,
      '',
      written.filter((each) => names.includes(each)),
    );
    if (!this.wanted && !this.monitor) this.problems.push(...problems);
  }

  protected override watch(): Listeners[] {
    const others = this.stage?.members.map(({ monitor }) => monitor.sheet.listeners) ?? [];
    return [rosterListeners, (this.sheet ?? this.own).listeners, ...others];
  }

  protected abstract readonly heading: TextKey;

  protected abstract show(sheet: Sheet, character: Character): Omit<View, 'title'>;

  protected override view(): View {
    const { sheet } = this;
    const content = sheet
      ? this.show(sheet, sheet.state)
      : { notices: note(t(this.stage ? 'empty-scene' : 'waiting', { id: this.wanted })) };
    return { title: t(this.heading), ...content };
  }
}
