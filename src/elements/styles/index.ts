import { cardStyles } from './card.js';
import { contentStyles } from './content.js';
import { controlStyles } from './control.js';
import { mediaStyles } from './media.js';

/** What every element has, ahead of its own. */
export const baseStyles = [cardStyles, controlStyles, contentStyles, mediaStyles];
