// What a snippet shows, and how.
import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import type { Publishing } from '../model/campaign-model.js';
import { Edits } from '../../ui/controllers/edits.js';
import { checkField, selectField } from '../../ui/parts/fields.js';
import { line, note, section } from '../../ui/parts/layout.js';
import { typedFlag, typedId } from '../../notation/typed.js';
import { HomePanel } from '../page/home.js';
import { say } from '../page/words.js';
import { calculatorAttack } from './calculator-attack.js';
import { needsMonitor, USUAL_ELEMENTS } from './outlines.js';
import { filled, only } from './settings.js';
import { type Publishable, subjectOf } from './subject.js';
import { panel } from '../../ui/panel.js';
import { SectionTicks } from './section-ticks.js';
import type { Attributes } from '../../notation/notation.js';

const THEMES = ['auto', 'light', 'dark'] as const;

/** Settings that are not offered, but are kept from a snippet that had them. */
const KEPT = ['id', 'storage', 'frame-url', 'field'];

export class PublishOptions extends HomePanel {
  @property({ attribute: false }) subject!: Publishable;

  readonly #edits = new Edits(this);

  #set(changes: Publishing): void {
    this.home.attempt(() => this.subject.change({ ...this.subject.publishing, ...changes }));
  }

  #setting(name: string, value: string): void {
    this.#set({ settings: filled({ ...this.subject.publishing.settings, [name]: value }) });
  }

  #tick(name: 'injuries' | 'notes' | 'reserves') {
    const value = !!this.subject.publishing[name];
    return checkField({ name, label: say(`with-${name}`), value, change: (on) => this.#set({ [name]: on }) });
  }

  #flag(name: 'compact' | 'readonly') {
    const value = typedFlag(this.subject.publishing.settings?.[name] ?? '') === true;
    return checkField({
      name,
      label: say(name),
      value,
      change: (on) => this.#setting(name, on ? 'true' : ''),
    });
  }

  #elements() {
    const { elements = USUAL_ELEMENTS, attack = {} } = this.subject.publishing;
    const box = (name: keyof typeof elements) =>
      checkField({
        name,
        label: say(`element-${name}`),
        value: elements[name],
        change: (on) => this.#set({ elements: { ...elements, [name]: on } }),
      });
    const fields = () =>
      calculatorAttack(this.campaign.state.ruleset, attack, {
        edits: this.#edits,
        set: (next) => this.#set({ attack: next }),
        attempt: (work) => this.home.attempt(work),
      });
    return html`${line(box('picker'), box('calculator'), needsMonitor(elements) ? nothing : box('monitor'))}
    ${elements.calculator ? section(say('starting-attack'), fields()) : nothing}`;
  }

  #sections() {
    const { id, outlines, kind } = this.subject;
    // A snippet for a table describes nobody, so there would be nothing to preview. A scene's then has no monitors.
    const [outline] = (kind === 'scene' ? outlines : subjectOf(this.campaign, id)?.outlines) ?? [];
    const change = (hidden: Attributes) =>
      this.#set({ hidden: filled({ ...this.subject.publishing.hidden, ...hidden }) });
    return outline ? panel(SectionTicks, { outline, change }) : nothing;
  }

  protected override render() {
    const { kind, publishing, isWindow } = this.subject;
    const { settings = {}, inFull } = publishing;
    const isScene = kind === 'scene';
    const tiles = checkField({
      name: 'compact',
      label: say('compact'),
      value: !inFull,
      change: (on) => this.#set({ inFull: !on }),
    });
    const theme = selectField({
      name: 'theme',
      label: say('theme'),
      value: typedId(settings.theme ?? 'auto', THEMES),
      options: THEMES.map((id) => [id, say(`theme-${id}`)] as const),
      change: (id) => this.#setting('theme', id === 'auto' ? '' : id),
    });
    const kept = Object.entries(only(settings, KEPT)).map(([name, value]) =>
      this.#edits.text({
        name,
        label: name,
        kind: 'short',
        value,
        change: (text) => this.#setting(name, text),
      }),
    );
    const ticks = [
      this.#tick('injuries'),
      isScene || kind === 'foe' ? this.#tick('notes') : nothing,
      isScene ? this.#tick('reserves') : nothing,
    ];
    return [
      isWindow ? note(say('window-hint')) : [line(ticks), note(publishing.injuries && say('injuries-hint'))],
      isScene || kind === 'whole-party' ? nothing : this.#elements(),
      line(
        theme,
        isScene ? tiles : kind === 'whole-party' ? nothing : this.#flag('compact'),
        this.#flag('readonly'),
        kept,
      ),
      this.#sections(),
    ];
  }
}
