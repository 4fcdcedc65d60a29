import { html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { restFor } from '../../rules/recovery-actions.js';
import { readDuration } from '../../notation/duration.js';
import { statusOf, type Action, type Character } from '../../rules/rulesets.js';
import { duration } from '../../ui/text/numbers.js';
import { describe } from '../../ui/text/sentences.js';
import { SheetPanel } from '../base/sheet-panel.js';
import { Form } from '../../ui/controllers/form.js';
import { button } from '../../ui/parts/button.js';
import { fold } from '../../ui/parts/drawers.js';
import { line, section } from '../../ui/parts/layout.js';
import { VIEWS } from './views.js';
import { t } from './english.js';

/** Rest, which heals bruises, and days of recovery, which heal wounds too. */
export class RestForm extends SheetPanel {
  @state() private showsDays = false;
  /** What the last rest had to say, where it changed nothing and so is in no log. */
  @state() private idle?: { text: string; character: Character };

  readonly #form = new Form(this, { hours: '', days: '', care: false });

  readonly #rest = () =>
    this.#act(() => ({ type: 'rest', hours: readDuration(this.#form.values.hours.trim() || '1') }));

  readonly #recover = () => {
    const { days, care } = this.#form.values;
    this.#act(() => restFor(readDuration(days.trim() || '1', 'days'), care));
  };

  protected override render() {
    const form = this.#form;
    const { character } = this.sheet;
    const status = statusOf(character);
    const { wakes, clear } = VIEWS[character.ruleset].forecast(character);
    const outlook = [
      status === 'unconscious' && (wakes ? t('wakes-in', { time: duration(wakes) }) : t('never-wakes')),
      status !== 'dead' && clear && t('clear-in', { time: duration(clear) }),
    ];
    const type = status === 'dead' ? 'revive' : 'wake';
    return section(
      t('recovery'),
      line(
        form.text('hours', t('hours'), { kind: 'short', hint: 1, enter: this.#rest }),
        button(t('rest'), this.#rest, { icon: 'rest' }),
        status === 'ok' ? nothing : button(t(type), () => this.#act(() => ({ type }))),
        html`<span class="note" part="forecast">${outlook.filter(Boolean).join(' ')}</span>`,
      ),
      this.idle?.character === character
        ? html`<p class="result" part="rested">${this.idle.text}</p>`
        : nothing,
      fold(
        t('heal-wounds'),
        this.showsDays,
        (open) => (this.showsDays = open),
        () =>
          line(
            form.text('days', t('days'), { kind: 'short', hint: 1, enter: this.#recover }),
            button(t('recover'), this.#recover),
            form.check('care', t('medical-care')),
          ),
      ),
      form.alert(),
    );
  }

  #act(read: () => Action): void {
    const { sheet } = this;
    this.idle = undefined;
    this.#form.try(() => {
      const last = sheet.last?.id;
      const text = describe(sheet.act(read()));
      if (sheet.last?.id !== last) return;
      this.idle = { text, character: sheet.character };
      this.announce(text);
    });
  }
}
