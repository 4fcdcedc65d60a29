import { html } from 'lit';
import { recapOf, recapToCopy } from '../recap/describe.js';
import { Copier } from '../../ui/controllers/copier.js';
import { button } from '../../ui/parts/button.js';
import { line, section } from '../../ui/parts/layout.js';
import { ScenePanel } from './scene-panel.js';
import { t } from '../english.js';

/** The last fight in prose. */
export class RecapPanel extends ScenePanel {
  readonly #copier = new Copier(this);

  protected override render() {
    const { scene } = this.view;
    const text = recapToCopy(scene);
    return section(
      t('recap'),
      html`<div class="recap copyable stack ${scene.name ? 'named' : ''}" part="recap">
        ${recapOf(scene).map((paragraph) => html`<p>${paragraph}</p>`)}
      </div>`,
      line(button(t('copy-recap'), () => this.#copier.copy(text, text), { icon: 'copy' })),
      this.#copier.render(text, { withText: false }),
    );
  }
}
