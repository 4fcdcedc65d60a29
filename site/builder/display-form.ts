import { html, nothing } from 'lit';
import { checkField, choice } from './controls.js';
import type { Draft } from './draft.js';

const SWITCHES = {
  monitor: ['Damage monitor', 'The sheet itself. Only a picker or a calculator alone can do without it.'],
  picker: ['Armor picker', 'Puts armor on, and shows what it really stops.'],
  calculator: ['Called shot calculator', 'Gives the odds of an attack, and rolls it.'],
  compact: ['Compact', 'Each starts as one line that opens with a tap.'],
  readonly: ['Read-only', 'Readers can look, but change nothing.'],
} as const;

/** Which elements to include, and how they look. */
export function displayForm(draft: Draft) {
  const { choices } = draft;
  const toggle = (name: keyof typeof SWITCHES, fixed = false) => {
    const [title, hint] = SWITCHES[name];
    return checkField(
      { name, title, hint },
      fixed || choices[name],
      (on) => draft.choose({ [name]: on }),
      fixed,
    );
  };
  return html`<details class="card" open>
    <summary>What to show</summary>
    <div class="fields">
      ${choices.kind === 'scene' ? nothing : [toggle('monitor', draft.needsMonitor), toggle('picker'), toggle('calculator')]}
      ${toggle('compact')} ${toggle('readonly')}
      ${choice(
        'Theme',
        [
          ['auto', 'As the page'],
          ['light', 'Light'],
          ['dark', 'Dark'],
        ],
        choices.theme,
        (theme) => draft.choose({ theme }),
      )}
    </div>
  </details>`;
}
