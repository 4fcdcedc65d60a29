// What every feature takes for granted, and a page with only sheets does without.
import '../models.js';
import { FEATURE_ICONS } from '../ui/parts/feature-icons.js';
import { addIcons } from '../ui/parts/icons.js';

addIcons(FEATURE_ICONS);
