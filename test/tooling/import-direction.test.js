import assert from 'node:assert/strict';
import { it } from 'node:test';
import { ESLint } from 'eslint';
import ts from 'typescript-eslint';

// The sample files do not exist, so they have no type information.
const eslint = new ESLint({ overrideConfig: ts.configs.disableTypeChecked });

async function brokenRules(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

for (const [file, code] of [
  ['src/rules/mekton/sample.ts', "export * from '../../notation/typed.js';"],
  ['src/rules/sample.ts', "import 'lit';"],
  ['src/log/sample.ts', "import '../models.js';"],
  ['src/sheet/pages/sample.ts', "export type { Scene } from '../../scene/model/scene.js';"],
  ['src/elements/damage-monitor/sample.ts', "await import('../../files/panels/share-panel.js');"],
  ['src/scene/model/sample.ts', "import '../../ui/panel.js';"],
  ['src/scene/sample.ts', "import '../embed/index.js';"],
  ['src/embed/sample.ts', "import '../../site/frame.js';"],
  ['src/new-folder/sample.ts', "import '../rules/index.js';"],
]) {
  it(`refuses ${code} in ${file}`, async () => {
    assert.deepEqual(await brokenRules(file, code), ['layout/import-direction']);
  });
}

it('allows a feature to use the widget, and the rules their own forecast', async () => {
  assert.deepEqual(await brokenRules('src/scene/sample.ts', "import '../elements/events.js';"), []);
  assert.deepEqual(await brokenRules('src/rules/fight/sample.ts', "import '../forecast/job.js';"), []);
});
