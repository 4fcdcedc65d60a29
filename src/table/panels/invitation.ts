import type { Copier } from '../../ui/controllers/copier.js';
import { addressesFor, isOwnMachineOnly } from '../connection/links.js';
import type { Table } from '../connection/table.js';
import { button } from '../../ui/parts/button.js';
import { html } from 'lit';
import { line, note, notice } from '../../ui/parts/layout.js';
import { selectField, textField } from '../../ui/parts/fields.js';
import { t } from '../english.js';
import { panel } from '../../ui/panel.js';
import { PublicAddress } from './public-address.js';
import { encode } from 'uqr';

/** The quiet border that the standard asks for, in squares. */
const BORDER = 4;

let last: { text: string; size: number; path: string } | undefined;

function qrCode(text: string): unknown {
  if (last?.text !== text) {
    const { size, data } = encode(text, { border: BORDER });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    last = { text, size, path: squares.join('') };
  }
  return html`<svg
    viewBox="0 0 ${last.size} ${last.size}"
    role="img"
    aria-label=${t('qr-code')}
    shape-rendering="crispEdges"
  >
    <path d=${last.path} />
  </svg>`;
}

const FOR_THE_NETWORK = 'npm run phones\nnpx blunt-trauma serve --host 0.0.0.0';

/** The server cannot tell which of its networks the phones are on. */
function addressField(table: Table): unknown {
  const addresses = addressesFor(table.server.url, table.networks);
  if (addresses.length < 2 || table.pass.publicAddress) return undefined;
  const field = selectField({
    name: 'address',
    label: t('server-address'),
    value: table.address,
    options: addresses.map((address) => [address, new URL(address).hostname] as const),
    change: (address) => table.change({ address }),
  });
  return [field, note(t('try-another-address'))];
}

/** A table's links, for someone who may play at it. */
export function invitation(table: Table, copier: Copier): unknown {
  const { pass, log, role } = table;
  const play = table.link(pass.play ?? pass.key);
  const copy = (text: string, icon: 'link' | 'watch' | 'key', link: string, remark?: string) =>
    button(text, () => copier.copy(play, link, remark), { icon });
  // A server that is out of reach has not said where it listens.
  const warning =
    table.state !== 'offline' && isOwnMachineOnly(play)
      ? notice(t('only-this-computer'), html`<pre translate="no">${FOR_THE_NETWORK}</pre>`)
      : undefined;
  const copyButtons = line(
    copy(t('copy-play-link'), 'link', play),
    copy(t('copy-watch-link'), 'watch', table.link(), t('watch-link-does')),
    role === 'owner'
      ? copy(t('copy-owner-link'), 'key', table.link(pass.key), t('owner-link-does'))
      : undefined,
  );
  const name = textField({
    name: 'who',
    label: t('your-name'),
    kind: 'long',
    value: pass.who ?? '',
    hint: log.player?.who,
    change: (who) => table.change({ who }),
  });
  return html`${warning}
    <div class="invitation">
      ${qrCode(play)}
      <div class="stack">
        <b class="display">${t('scan-to-play')}</b>
        <a href=${play} target="_blank" rel="noopener" translate="no">${play}</a>
        ${note(t('play-link-does'))}${copyButtons}${addressField(table)}
        ${role === 'owner' ? panel(PublicAddress, { table }) : undefined}${name}
      </div>
    </div>
    ${copier.render(play)}`;
}
