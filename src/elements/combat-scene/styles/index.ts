import { attackPanelStyles } from './attack.js';
import { resultStyles } from './result.js';
import { screenStyles } from './screen.js';
import { tileStyles } from './tiles.js';

export const sceneStyles = [screenStyles, tileStyles, attackPanelStyles, resultStyles];
