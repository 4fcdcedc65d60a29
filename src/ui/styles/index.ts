import { css } from 'lit';
import { cardStyles } from './card.js';
import { contentStyles } from './content.js';
import { controlStyles } from './control.js';
import { beatStyles, injuryStyles } from './injuries.js';
import { mediaStyles } from './media.js';
import { portraitStyles } from './portrait.js';
import { tokenStyles } from './tokens.js';
import { areaStyles } from '../parts/areas.js';

/** What every element has. It puts its own styles in `@layer element`, so that print and forced colours still win. */
export const baseStyles = [
  css`
    @layer card, controls, content, element, media;
  `,
  cardStyles,
  tokenStyles,
  controlStyles,
  contentStyles,
  areaStyles,
  injuryStyles,
  beatStyles,
  portraitStyles,
  mediaStyles,
];
