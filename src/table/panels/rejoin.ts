import { property } from 'lit/decorators.js';
import { site } from '../../storage/site.js';
import { Subscription } from '../../ui/controllers/subscription.js';
import { Panel } from '../../ui/panel.js';
import { button } from '../../ui/parts/button.js';
import { notice } from '../../ui/parts/layout.js';
import { namesOf } from '../../ui/text/names.js';
import type { Table } from '../connection/table.js';
import { t } from '../english.js';
import { playedAlone, type Played } from '../model/played-alone.js';
import { Asking } from './asking.js';

function describe(played: Played): string {
  const name = namesOf([played]);
  return played.changed.length ? t('played-with', { name, names: namesOf(played.changed) }) : name;
}

/** The way back to a table that this browser has left. It loses nothing, and so takes one press. */
export class Rejoin extends Panel {
  @property({ attribute: false }) table!: Table;

  readonly #asking = new Asking(this);

  constructor() {
    super();
    new Subscription(this, () => site().log);
  }

  protected override render() {
    const { table } = this;
    const played = playedAlone(site(), table.id);
    const kept = t(played.some(({ isCampaign }) => isCampaign) ? 'keeps-campaign' : 'keeps-sheets', {
      names: played.map(describe).join('; '),
    });
    const rejoin = () => this.#asking.run(() => table.rejoin());
    return [
      notice(
        played.length ? `${t('is-alone')} ${kept}` : t('is-alone'),
        button(t('rejoin'), rejoin, { look: 'main', off: this.#asking.isBusy }),
      ),
      this.#asking.alert(table.server.url),
    ];
  }
}
