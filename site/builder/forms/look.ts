// How a sheet or a scene looks on the author's page.
import type { Attributes } from '../../../src/notation/notation.js';
import { typedFlag, typedId } from '../../../src/notation/typed.js';
import { checkField, choice, textField, type Options } from '../controls.js';
import { tableIdIn } from '../model/campaign.js';
import type { Work } from '../work.js';

const FLAGS = {
  compact: { title: 'Compact', hint: 'Starts as one line that opens with a tap.' },
  readonly: { title: 'Read-only', hint: 'Readers can look, but change nothing.' },
  'reroll-initiative': { title: 'Roll initiative each round', hint: 'Otherwise it stands for the fight.' },
};

const THEMES: Options<string> = [
  ['', 'As the page'],
  ['light', 'Light'],
  ['dark', 'Dark'],
];

export function flagField(work: Work, settings: Attributes, name: keyof typeof FLAGS) {
  const field = { name, ...FLAGS[name] };
  return checkField(field, typedFlag(settings[name] ?? '') === true, (on) =>
    work.change({ label: `the change to “${field.title}”` }, () => (settings[name] = on ? 'true' : '')),
  );
}

/** Settings that the builder does not offer, but keeps from a snippet that had them. */
export const keptFields = (work: Work, settings: Attributes) =>
  Object.entries(settings)
    .filter(([name]) => !(name in FLAGS) && name !== 'theme')
    .map(([name, value]) => {
      const field = { name: `kept-${name}`, title: name, hint: 'From the snippet that you brought in.' };
      return textField(field, value, (text) =>
        work.change({ label: `the change to “${name}”`, field: field.name }, () => {
          settings[name] = name === 'table' ? tableIdIn(text) : text;
        }),
      );
    });

export function themeField(work: Work, settings: Attributes) {
  const theme = typedId(settings.theme ?? '', ['auto', 'light', 'dark']);
  return choice({ name: 'theme', title: 'Theme' }, THEMES, theme === 'auto' ? '' : theme, (chosen) =>
    work.change({ label: 'the change of theme' }, () => (settings.theme = chosen)),
  );
}
