import { property, state } from 'lit/decorators.js';
import { Subscription } from '../../ui/controllers/subscription.js';
import { Panel } from '../../ui/panel.js';
import { textField } from '../../ui/parts/fields.js';
import { alert, note } from '../../ui/parts/layout.js';
import { readPublicAddress } from '../connection/links.js';
import type { Table } from '../connection/table.js';
import { t } from '../english.js';

/** The address by which players elsewhere reach the server, as through a tunnel. The links and the code then name it. */
export class PublicAddress extends Panel {
  @property({ attribute: false }) table!: Table;
  /** What has been typed and not taken. */
  @state() private typed?: string;
  @state() private isRefused = false;

  constructor() {
    super();
    new Subscription(this, () => this.table);
  }

  readonly #take = () => {
    if (this.typed === undefined) return;
    const publicAddress = readPublicAddress(this.typed);
    this.isRefused = !publicAddress && !!this.typed.trim();
    if (this.isRefused) return;
    this.typed = undefined;
    this.table.change({ publicAddress });
  };

  protected override render() {
    return [
      textField({
        name: 'public-address',
        label: t('public-address'),
        kind: 'long',
        value: this.typed ?? this.table.pass.publicAddress ?? '',
        invalid: this.isRefused,
        change: (text) => (this.typed = text),
        enter: this.#take,
        leave: this.#take,
      }),
      this.isRefused ? alert(t('not-an-address')) : note(t('public-address-does')),
    ];
  }
}
