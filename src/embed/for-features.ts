// What every feature takes for granted, and a page with only sheets does without.
import '../models.js';
import { FIGHT } from '../scene/model/english.js';
import { FEATURE_ICONS } from '../ui/parts/feature-icons.js';
import { addIcons } from '../ui/parts/icons.js';
import { addWordings } from '../ui/text/words.js';

addIcons(FEATURE_ICONS);
addWordings(FIGHT);
