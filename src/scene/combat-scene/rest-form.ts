import { nothing, html } from 'lit';
import { state } from 'lit/decorators.js';
import { restFor } from '../../rules/recovery-actions.js';
import { applyToEach } from '../model/attacks.js';
import { readDuration } from '../../notation/duration.js';
import { duration } from '../../ui/text/numbers.js';
import { Form } from '../../ui/controllers/form.js';
import { button } from '../../ui/parts/button.js';
import { line, note } from '../../ui/parts/layout.js';
import { ScenePanel } from './scene-panel.js';
import type { SceneView } from './scene-view.js';
import { t } from '../english.js';

/** Lets time pass for everybody. */
export class SceneRestForm extends ScenePanel {
  /** What a rest had to say that changed nobody, and so is in no log. It shows until the scene changes. */
  @state() private idle?: { text: string; view: SceneView };

  readonly #form = new Form(this, { hours: '', care: false });

  protected override render() {
    const form = this.#form;
    const enter = () => form.try(() => this.#rest());
    return [
      line(
        form.text('hours', t('how-long'), { kind: 'short', hint: t('count-hours', { amount: 1 }), enter }),
        button(t('rest-everybody'), enter, { icon: 'rest' }),
        form.check('care', t('medical-care')),
      ),
      this.idle?.view === this.view ? html`<p class="result">${this.idle.text}</p>` : nothing,
      note(t('rest-hint')),
      form.alert(),
    ];
  }

  #rest(): void {
    const { view } = this;
    const { scene } = view;
    const { hours, care } = this.#form.values;
    const time = readDuration(hours.trim() || '1');
    const last = view.lines.last?.id;
    this.idle = undefined;
    applyToEach(scene, ({ sheet }) => (sheet.readonly ? [] : [restFor(time, care)]));
    if (scene.lines.last?.id !== last) return;
    this.idle = { text: t('nothing-healed', { time: duration(time) }), view };
    this.announce(this.idle.text);
  }
}
