import { property } from 'lit/decorators.js';
import { Panel } from '../../ui/panel.js';
import { Subscription } from '../../ui/controllers/subscription.js';
import type { AttackDraft } from './draft.js';

/** A panel that shows the attack that is being put together, and follows it. */
export abstract class DraftPanel extends Panel {
  @property({ attribute: false }) draft!: AttackDraft;

  constructor() {
    super();
    new Subscription(this, () => this.draft.updates);
  }
}
