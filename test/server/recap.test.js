import assert from 'node:assert/strict';
import { it } from 'node:test';
import { createCharacter } from '../../dist/rules.js';
import { attack } from '../../dist/scene/model/rolls.js';
import { Scene } from '../../dist/scene/model/scene.js';
import { nextTurn, startFight } from '../../dist/scene/model/turns.js';
import { recapIn } from '../../dist/scene/model/recap.js';
import { startServer } from './server.js';
import { tableAt } from './table.js';
import { until } from './until.js';

const HIT = { totals: { attack: 20, defense: 0 } };

it('keeps every round of a paused fight, however long its fighters play on elsewhere', async (t) => {
  const server = await startServer();
  t.after(() => server.stop());
  const table = await tableAt(t, server);
  const player = await table.player();
  const sceneOf = (id, { log }, names) =>
    new Scene(
      { log, key: `scene:${id}` },
      {
        cast: names?.map((name) => ({
          address: { log, key: `sheet:${name}` },
          character: createCharacter({
            name,
            side: name,
            body: 10,
            attacks: [{ weapon: 'punch', skill: 9 }],
          }),
        })),
      },
    );
  const paused = sceneOf('bar', player, ['Kei', 'Bo']);
  startFight(paused);
  for (let turns = 0; turns < 3; turns++) {
    attack(paused, paused.turn, paused.turn === 'Kei' ? 'Bo' : 'Kei', { location: 'torso' }, HIT);
    if (turns < 2) nextTurn(paused);
  }
  const { passages } = recapIn(paused);
  assert.deepEqual(
    passages.map(({ round }) => round),
    [1, 1, 2],
  );

  const next = sceneOf('docks', player, ['Kei', 'Ann']);
  for (let edits = 0; edits < 800; edits++)
    next.sheetOf('Kei').act({ type: 'edit', changes: { notes: `${edits}` } });
  await player.join();
  await until(() => !player.log.track('scene:bar').moments.length);
  assert.deepEqual(recapIn(sceneOf('bar', await table.reader())).passages, passages);
});
