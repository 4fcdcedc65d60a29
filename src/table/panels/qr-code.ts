import { encode } from 'uqr';
import { html } from 'lit';
import { t } from '../english.js';

/** The quiet border that the standard asks for, in squares. */
const BORDER = 4;

let last: { text: string; size: number; path: string } | undefined;

export function qrCode(text: string): unknown {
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
