import { html, nothing } from 'lit';
import { t } from '../text/words.js';
import { icon, type IconName } from './icons.js';

export interface ButtonOptions {
  /** Its classes: `main`, `quiet`, `chip`, `tab`, `icon`, or an element's own. */
  look?: string;
  /** It goes before the text. */
  icon?: IconName;
  /** It keeps the focus, and does nothing. */
  off?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  /** Its full name, where the text is short for it. */
  name?: string;
  /** A part that it has besides `button`. */
  part?: string;
  /** Each tap adds one more, so a quick second one is no slip. */
  repeats?: boolean;
  /** It rolls an attack, so even a slow second tap is a slip. */
  rolls?: boolean;
}

export const button = (
  text: unknown,
  click: () => unknown,
  { look, icon: glyph, off, pressed, expanded, name, part, repeats, rolls }: ButtonOptions = {},
) =>
  html`<button
    class=${look ?? nothing}
    part="button ${part}"
    ?data-repeats=${repeats}
    ?data-rolls=${rolls}
    aria-disabled=${off || nothing}
    aria-pressed=${pressed ?? nothing}
    aria-expanded=${expanded ?? nothing}
    aria-label=${name ?? nothing}
    title=${name ?? nothing}
    @click=${off ? nothing : () => click()}
  >
    ${glyph && icon(glyph)}${text}
  </button>`;

/** A button that is only an icon. */
export const iconButton = (glyph: IconName, name: string, click: () => unknown, options?: ButtonOptions) =>
  button(nothing, click, { look: 'icon', icon: glyph, name, ...options });

/** A small button in a row of a list. Its full name says which row: "Remove: Light mesh". */
export const rowLook = (action: string, name: string): ButtonOptions => ({
  look: 'chip',
  name: t('named-action', { action, name }),
});

export const rowButton = (action: string, name: string, click: () => unknown, options?: ButtonOptions) =>
  button(action, click, { ...rowLook(action, name), ...options });
