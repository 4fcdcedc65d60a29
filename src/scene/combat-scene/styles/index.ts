import { boardStyles } from './board.js';
import { controlStyles } from './controls.js';
import { panelStyles } from './panels.js';
import { screenStyles } from './screen.js';
import { tileStyles } from './tiles.js';
import { watchStyles } from './watch.js';

export const sceneStyles = [boardStyles, tileStyles, controlStyles, panelStyles, screenStyles, watchStyles];
