import { html, render } from 'lit';
import { characterForm } from './builder/character-form.js';
import { choice } from './builder/controls.js';
import { displayForm } from './builder/display-form.js';
import { Draft } from './builder/draft.js';
import { houseRulesForm } from './builder/house-rules-form.js';
import { Preview } from './builder/preview.js';
import { RosterForm } from './builder/roster-form.js';
import { hostById } from './hosts/index.js';
import './publish/publish-panel.js';
import { DEFAULT_SETTINGS, type Settings } from './publish/settings.js';
import { RULESET_IDS } from '../src/notation/character.js';
import { label } from '../src/text/words.js';

const draft = new Draft(draw);
const preview = new Preview(draft);
const rosterForm = new RosterForm(draft, draw);
let settings = DEFAULT_SETTINGS;

function published() {
  const { tree, storageKey } = draft;
  const saves = tree.tag === 'damage-monitor' || tree.tag === 'combat-scene';
  return saves && hostById(settings.host).framed
    ? { ...tree, attributes: { ...tree.attributes, 'storage-key': storageKey } }
    : tree;
}

function obstacle(): string | undefined {
  const [unread] = draft.problems;
  return (
    unread &&
    `The snippet will appear once step 1 is corrected: “${unread.value.slice(0, 40)}” cannot be read as ${unread.attribute.replace(/-/g, ' ')}.`
  );
}

function draw(): void {
  const { kind, ruleset } = draft.choices;
  preview.update();
  render(
    html`<div class="workbench">
        <section aria-labelledby="describe">
          <h2 id="describe"><span class="step">1</span> Describe it</h2>
          <div class="card">
            ${choice(
              'Rule set',
              RULESET_IDS.map((id) => [id, label(id)]),
              ruleset,
              (chosen) => draft.choose({ ruleset: chosen }),
            )}
            ${choice(
              'What to make',
              [
                ['character', 'One character'],
                ['scene', 'A whole scene'],
              ],
              kind,
              (chosen) => draft.choose({ kind: chosen }),
            )}
            ${kind === 'scene' ? rosterForm.view() : characterForm(draft)}
          </div>
          ${houseRulesForm(draft)} ${displayForm(draft)}
        </section>
        <section aria-labelledby="try">
          <h2 id="try"><span class="step">2</span> Try it</h2>
          <p class="hint">This is the real thing. Armor, hits and edits made here go into your snippet.</p>
          ${preview.node}
        </section>
      </div>
      <section aria-labelledby="publish">
        <h2 id="publish"><span class="step">3</span> Publish it</h2>
        <publish-panel
          .outline=${published()}
          .obstacle=${obstacle()}
          .settings=${settings}
          @copy=${() => draft.noteCopied()}
          @settings-change=${({ detail }: CustomEvent<Settings>) => {
            settings = detail;
            draw();
          }}
        ></publish-panel>
      </section>`,
    document.querySelector('main')!,
  );
}

draw();
