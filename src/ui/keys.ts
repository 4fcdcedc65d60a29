// A key that a card uses does only that. Every other key is left to the page.
import { isSlotted } from './host-page.js';

/** With Ctrl or Cmd, these still edit a field's text. */
const EDITING = /^([acvxyz]|Arrow\w+|Home|End|Backspace|Delete)$/i;

/** What the browser does with a key by itself, by the kind of control that has the focus. */
const USES: [controls: string, uses: (event: KeyboardEvent) => boolean][] = [
  [
    'input, select, textarea',
    ({ key, ctrlKey, metaKey, altKey, isComposing }) => {
      if (isComposing) return true;
      // Ctrl with Alt is AltGr, which types a sign.
      if (metaKey || (ctrlKey && !altKey)) return EDITING.test(key);
      return key !== 'Tab' && key !== 'Escape';
    },
  ],
  ['button, summary', ({ key }) => key === 'Enter' || key === ' '],
  ['a', ({ key }) => key === 'Enter'],
  // A log or a table that scrolls.
  ['[tabindex="0"]', ({ key }) => /^(Arrow\w+|Page\w+|Home|End| )$/.test(key)],
];

/** The keys that are down, and were kept from the page. */
const kept = new Set<string>();

/** It listens on the whole card, for `keydown`, `keypress` and `keyup`. Our own handlers prevent a key's default. */
export function keepKey(event: KeyboardEvent & { target: Element }): void {
  const { type, code, target } = event;
  if (isSlotted(event)) return;
  if (type === 'keydown') {
    const uses = USES.find(([controls]) => target.matches(controls))?.[1];
    if (event.defaultPrevented || uses?.(event)) kept.add(code);
    else kept.delete(code);
  }
  if (kept.has(code)) event.stopPropagation();
  if (type === 'keyup') kept.delete(code);
}
