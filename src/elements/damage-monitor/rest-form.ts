import { html, nothing } from 'lit';
import { restFor } from '../../campaign/scene/aftermath.js';
import { readDuration } from '../../notation/duration.js';
import type { Status } from '../../rules/ruleset.js';
import type { Action } from '../../rules/rulesets.js';
import { duration } from '../../text/numbers.js';
import { t } from '../../text/words.js';
import type { MonitorHost } from './host.js';
import { Disclosure } from '../controllers/disclosure.js';
import { Form } from '../controllers/form.js';
import { button } from '../parts/button.js';
import { line, section } from '../parts/layout.js';

/** Rest, which heals bruises, and days of recovery, which heal wounds too. */
export class RestForm extends Form<{ hours: string; days: string; care: boolean }> {
  readonly #recovery = new Disclosure(this.host);

  constructor(protected override readonly host: MonitorHost) {
    super(host, { hours: '', days: '', care: false });
  }

  render(status: Status, { wakes, clear }: { wakes: number | null; clear: number }) {
    const rest = () =>
      this.#act(() => ({ type: 'rest', hours: readDuration(this.values.hours.trim() || '1') }));
    const outlook = [
      status === 'unconscious' && (wakes ? t('wakes-in', { time: duration(wakes) }) : t('never-wakes')),
      status !== 'dead' && clear && t('clear-in', { time: duration(clear) }),
    ];
    const type = status === 'dead' ? 'revive' : 'wake';
    return section(
      t('recovery'),
      line(
        this.text('hours', t('hours'), { kind: 'short', hint: 1, enter: rest }),
        button(t('rest'), rest),
        status === 'ok' ? nothing : button(t(type), () => this.#act(() => ({ type }))),
      ),
      html`<p class="note" part="forecast">${outlook.filter(Boolean).join(' ')}</p>`,
      this.#recovery.render(t('heal-wounds'), () => this.#recoveryControls()),
      this.alert(),
    );
  }

  #recoveryControls() {
    const recover = () =>
      this.#act(() => restFor(readDuration(this.values.days.trim() || '1', 'days'), this.values.care));
    return line(
      this.text('days', t('days'), { kind: 'short', hint: 1, enter: recover }),
      button(t('recover'), recover),
      this.check('care', t('medical-care')),
    );
  }

  #act(read: () => Action): void {
    this.try(() => this.host.sheet.act(read()));
  }
}
