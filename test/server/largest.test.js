import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { Log } from '../../dist/log/log.js';
import '../../dist/models.js';
import { restFor, treatmentOf } from '../../dist/rules/recovery-actions.js';
import { applyToEach } from '../../dist/scene/model/attacks.js';
import { blast, mobAttack } from '../../dist/scene/model/rolls.js';
import { addFighters } from '../../dist/scene/model/cast.js';
import { importFighters } from '../../dist/scene/model/importing.js';
import { Scene } from '../../dist/scene/model/scene.js';
import { endFight, startFight } from '../../dist/scene/model/turns.js';
import { putOn } from '../../dist/table/model/reveal.js';
import { createCharacter } from '../../dist/rules.js';
import { startServer } from './server.js';
import { tableAt } from './table.js';

const many = (length, make) => Array.from({ length }, (_, at) => make(at));

const SPECS = {
  mekton: {
    body: 10,
    marks: { head: { bruises: 1 }, torso: { wounds: 2, bruises: 2 } },
    attacks: [{ skill: 40, weapon: { damage: '2d6', source: 'ballistic', burst: 20 } }],
  },
  'heavy-gear': {
    build: 5,
    fitness: 5,
    health: 10,
    injuries: many(6, (at) => ({ kind: at % 2 ? 'wound' : 'bruise', severity: 'light', location: 'torso' })),
    attacks: [{ skill: 6, weapon: { multiplier: 20, source: 'ballistic' } }],
  },
};

describe('the largest gestures in a scene of 250', () => {
  let server;
  before(async () => (server = await startServer()));
  after(() => server.stop());

  for (const [ruleset, spec] of Object.entries(SPECS)) {
    const crowd = (name) => many(250, (at) => createCharacter({ ruleset, ...spec, name: `${name} ${at}` }));
    const sceneIn = (log) => new Scene({ log, key: 'scene:bar' }, { name: 'Bar' }, { said: { ruleset } });

    function play(scene) {
      startFight(scene);
      applyToEach(scene, ({ character }) => treatmentOf(character));
      applyToEach(scene, () => [restFor(30 * 24 + 5, true)]);
      importFighters(scene, { characters: crowd('Thug') }, 'add');
      importFighters(scene, { characters: crowd('Guard') }, 'same');
      const [target, ...mob] = scene.fighters.map(({ id }) => id);
      // A mob stops when its target drops, but not against one who is down already.
      mobAttack(scene, mob, target);
      endFight(scene);
      startFight(scene);
      assert.equal(mobAttack(scene, mob, target).length, 249);
      assert.equal(
        blast(scene, mob[0], [target, ...mob], { changes: { weapon: 'frag-grenade' } }).length,
        250,
      );
    }

    it(`are all taken in ${ruleset}, at the table and as the history that Play together brings`, async (t) => {
      const own = sceneIn(new Log());
      addFighters(own, crowd('Thug'));
      play(own);
      const [direct, brought] = [await tableAt(t, server), await tableAt(t, server)];
      const [player, owner] = [direct.device(direct.play), brought.device(brought.owner)];
      player.log.append(own.log.records);
      putOn({ id: brought.id, log: owner.log }, own);
      for (const device of [player, owner]) assert.equal((await device.join()).sync.emptied, 0);
      for (const table of [direct, brought])
        assert.equal((await table.reader()).log.state('scene:bar').members.length, 250);
    });
  }
});
