import assert from 'node:assert/strict';
import { it } from 'node:test';
import { ESLint } from 'eslint';
import ts from 'typescript-eslint';

// The sample files do not exist, so they have no type information.
const eslint = new ESLint({ overrideConfig: ts.configs.disableTypeChecked });

async function brokenRules(filePath, specifier) {
  const [{ messages }] = await eslint.lintText(`export * from '${specifier}';`, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

for (const [file, specifier] of [
  ['src/rules/mekton/sample.ts', '../../notation/typed.js'],
  ['src/rules/sample.ts', 'lit'],
]) {
  it(`refuses ${specifier} in ${file}`, async () => {
    assert.deepEqual(await brokenRules(file, specifier), ['no-restricted-imports']);
  });
}

it('allows imports that point down or stay in their layer', async () => {
  assert.deepEqual(await brokenRules('src/embed/sample.ts', '../elements/index.js'), []);
  assert.deepEqual(await brokenRules('src/rules/mekton/sample.ts', '../dice/parse.js'), []);
  assert.deepEqual(await brokenRules('src/rules/mekton/sample.ts', '../index.js'), []);
});
