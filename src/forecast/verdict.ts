import { html } from 'lit';
import type { Danger } from '../rules/forecast/index.js';
import { label } from '../ui/text/words.js';
import { icon, type IconName } from '../ui/parts/icons.js';

const ICONS: Record<Danger, IconName> = {
  safe: 'ok',
  risky: 'dice',
  dangerous: 'warning',
  deadly: 'dead',
  stalemate: 'wait',
};

export const dangerWord = (danger: Danger) =>
  html`<strong class="danger" data-danger=${danger}
    >${icon(ICONS[danger])}${label(`danger-${danger}`)}</strong
  >`;
