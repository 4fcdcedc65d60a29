import { property } from 'lit/decorators.js';
import { Panel } from '../../ui/panel.js';
import { Subscription } from '../../ui/controllers/subscription.js';
import type { Attacks } from './attacks.js';
import type { SceneView } from './scene-view.js';

/** A panel that is drawn again when its scene changes. */
export abstract class ScenePanel extends Panel {
  @property({ attribute: false }) view!: SceneView;
}

/** A panel that is also drawn again when the attack that is readied changes. */
export abstract class AttackPanel extends ScenePanel {
  @property({ attribute: false }) attacks!: Attacks;

  constructor() {
    super();
    new Subscription(this, () => this.attacks.draft.updates);
  }
}
