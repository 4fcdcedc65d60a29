import cockpit from '../themes/cockpit.css?raw';
import manga from '../themes/manga.css?raw';
import parchment from '../themes/parchment.css?raw';
import { HURT_JEFF, HURT_MIRANDA } from './characters.js';
import { monitor, show, tag } from './markup.js';

/** A theme is written for a whole page. Here it keeps to its own story. */
function themed(name, css, page) {
  const calculator = tag('called-shot-calc', { weapon: 'spin-kick', location: 'head', skill: 14 });
  return {
    render: () =>
      show(
        tag('style', {}, css.replace(':root', `.${name}`)),
        tag('div', { class: name }, monitor(HURT_JEFF, calculator), monitor(HURT_MIRANDA)),
      ),
    parameters: {
      page,
      docs: { source: { code: `<link rel="stylesheet" href="themes/${name}.css" />` } },
    },
  };
}

export default { title: 'Styling/Themes', parameters: { controls: { disable: true } } };

export const ParchmentLight = themed('parchment', parchment, 'light');
export const ParchmentDark = themed('parchment', parchment, 'dark');
export const CockpitLight = themed('cockpit', cockpit, 'light');
export const CockpitDark = themed('cockpit', cockpit, 'dark');
export const MangaLight = themed('manga', manga, 'light');
export const MangaDark = themed('manga', manga, 'dark');
