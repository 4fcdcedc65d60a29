// The demo is a page like any other: it has the one script, and plays by what the manual documents of the elements.
import { showExamples } from './demo/examples.js';
import { showFight } from './demo/fight.js';
import { showForecast } from './demo/forecast.js';
import { showKick } from './demo/kick.js';

showFight(document.querySelector('#fight')!);
document.querySelectorAll<HTMLElement>('.kick').forEach(showKick);
showForecast(document.querySelector('#forecast')!, document.querySelector('#fight')!);
showExamples(document.querySelector('#elements')!);
