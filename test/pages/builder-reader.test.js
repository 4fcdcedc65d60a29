import assert from 'node:assert/strict';
import { BuilderPage } from './builder-page.js';
import { scenario } from './site.js';

const woundsIn = (scene) =>
  scene.evaluate(({ fighters }) =>
    fighters.map(({ name, character }) => `${name} ${character.body} ${character.marks.torso?.wounds ?? 0}`),
  );

scenario(
  'a reader keeps their marks when a scene is published again, and only the party’s reach the next',
  async ({ open, context }) => {
    const builder = await BuilderPage.open(context);
    const read = async (name) => (await open(await builder.code(), { name })).locator('combat-scene');

    await builder.useRoster('Name,Side,Count,Body\nKei,Party,,7\nGuard,Guards,2,5');
    const docks = await read('docks.html');
    await docks.evaluate((scene) =>
      scene.fighters.forEach(({ id }, index) =>
        scene.apply(id, { type: 'mark', location: 'torso', kind: 'wound', amount: index + 1 }),
      ),
    );
    await docks.page().close();

    await builder.fill({ 'Scene name': 'The docks' });
    await builder.changeFighter('Kei', { Name: 'Kay', BODY: '9' });
    await builder.entry('Guard').getByLabel('How many').fill('3');
    assert.deepEqual(await woundsIn(await read('docks.html')), [
      'Kay 9 1',
      'Guard 1 5 2',
      'Guard 2 5 3',
      'Guard 3 5 0',
    ]);

    await builder.press('Make a copy');
    assert.deepEqual(await woundsIn(await read('palace.html')), [
      'Kay 9 1',
      'Guard 1 5 0',
      'Guard 2 5 0',
      'Guard 3 5 0',
    ]);
  },
);
