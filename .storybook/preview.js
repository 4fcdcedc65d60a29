import { html } from 'lit';
import { action } from 'storybook/actions';
import { create } from 'storybook/theming';
import '../src/embed/index.ts';
import { ELEMENTS } from '../stories/reference.js';

for (const { name } of ELEMENTS.flatMap(({ events }) => events)) {
  document.addEventListener(name, ({ detail }) => action(name)(detail));
}

/** The host page around a story. The elements take their colour scheme from its text. */
const PAGES = { light: 'background: #fff; color: #222', dark: 'background: #111318; color: #eee' };

function onPage(story, { globals, parameters }) {
  const colours = PAGES[parameters.page ?? globals.page];
  return html`<div style="${colours}; padding: 4px 16px; font-family: system-ui, sans-serif">
    <div style="max-width: ${parameters.column ?? 1100}px">${story()}</div>
  </div>`;
}

export default {
  decorators: [onPage],
  globalTypes: {
    page: {
      description: 'The colours of the host page',
      toolbar: { icon: 'mirror', items: Object.keys(PAGES), dynamicTitle: true },
    },
  },
  initialGlobals: { page: 'light' },
  parameters: {
    layout: 'fullscreen',
    controls: { expanded: true },
    docs: {
      theme: create({ base: 'light', colorSecondary: '#17596b' }),
      codePanel: true,
      source: { excludeDecorators: true },
      story: { autoplay: true },
    },
    options: {
      storySort: { order: ['Guides', ['Mekton Zeta'], 'Elements', ['Damage monitor'], 'Recipes', 'Styling'] },
    },
  },
};
