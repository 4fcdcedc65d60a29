import { restFor } from '../../campaign/scene/aftermath.js';
import { applyToEach } from '../../campaign/scene/attacks.js';
import type { Scene } from '../../campaign/scene/scene.js';
import { readDuration } from '../../notation/duration.js';
import { t } from '../../text/words.js';
import type { Host } from '../base/element.js';
import { Form } from '../controllers/form.js';
import { button } from '../parts/button.js';
import { line, note } from '../parts/layout.js';

/** Lets time pass for everybody. */
export class RestForm extends Form<{ hours: string; care: boolean }> {
  constructor(host: Host) {
    super(host, { hours: '', care: false });
  }

  render(scene: Scene) {
    const enter = () => this.try(() => this.#rest(scene));
    return [
      line(
        this.text('hours', t('how-long'), { kind: 'short', hint: t('count-hours', { amount: 1 }), enter }),
        button(t('rest-everybody'), enter, { look: 'main' }),
        this.check('care', t('medical-care')),
      ),
      note(t('rest-hint')),
      this.alert(),
    ];
  }

  #rest(scene: Scene): void {
    const action = restFor(readDuration(this.values.hours.trim() || '1'), this.values.care);
    applyToEach(scene, ({ sheet }) => (sheet.readonly ? [] : [action]));
  }
}
