import { rollOf } from '../model/corrections.js';
import { property } from 'lit/decorators.js';
import { logOf } from '../recap/scene-log.js';
import { rowButton } from '../../ui/parts/button.js';
import { log } from '../../ui/parts/history.js';
import { withTakeBack } from '../../elements/base/take-back.js';
import { ScenePanel } from './scene-panel.js';
import { t } from '../english.js';

/** All that has happened in the scene. Each roll that Undo can reach can be corrected from here. */
export class SceneLog extends ScenePanel {
  @property({ attribute: false }) correct?: (entry: string) => unknown;

  protected override render() {
    const { correct } = this;
    const { scene, lines } = this.view;
    return log(
      logOf(lines).map((each) => {
        const line: typeof each & { tools?: unknown } = withTakeBack(each, scene);
        const roll = correct && !line.isTakenBack && rollOf(scene, line.id);
        if (!roll) return line;
        const text = roll.later ? t('correct-earlier', { amount: roll.later }) : t('correct');
        return { ...line, tools: [rowButton(text, line.text, () => correct(line.id)), line.tools] };
      }),
      'log',
    );
  }
}
