// The table's turn stands, whatever arrives late.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import fc from 'fast-check';
import { Log } from '../../dist/log/log.js';
import { createCharacter } from '../../dist/rules.js';
import { attack } from '../../dist/scene/model/rolls.js';
import { Scene } from '../../dist/scene/model/scene.js';
import { endFight, nextTurn, startFight, wait } from '../../dist/scene/model/turns.js';
import { recapIn } from '../../dist/scene/model/recap.js';
import { historyOf } from '../../dist/table/model/leaving.js';
import { putOn } from '../../dist/table/model/reveal.js';
import { attempt } from '../../dist/rules/errors.js';
import { startServer } from './server.js';
import { tableAt } from './table.js';
import { until } from './until.js';
import { hasOp } from '../../dist/log/models.js';
import { lineTo } from './line.js';
import { entry, rawClient } from './raw-client.js';

const NAMES = ['Zoë', 'Kei', 'Guard'];

const sceneOn = ({ log }) => new Scene({ log, key: 'scene:bar' });
const turnOn = (device) => [sceneOn(device).round, sceneOn(device).turn];
const movesOn = ({ log }) =>
  log.track('scene:bar').entries.filter((entry) => hasOp(entry, 'scene:bar', 'turn'));
const idsOn = ({ log }) => log.records.map(({ id }) => id).sort();

function roll(scene, damage = 2) {
  const totals = { attack: 20, defense: 1, damage };
  const target = scene.turn === 'Guard' ? 'Kei' : 'Guard';
  attack(scene, scene.turn, target, { changes: { weapon: 'sword', location: 'torso' } }, { totals });
}

/** Waits until the server has all that these have, and they have the same. */
async function settle(devices) {
  await Promise.all(devices.map((device) => device.join()));
  await until(() => devices.forEach((device) => assert.deepEqual(idsOn(device), idsOn(devices[0]))));
}

describe('the table’s turn', () => {
  let server;
  before(async () => (server = await startServer()));
  after(() => server.stop());

  /** Three devices at a fight in which it is Zoë's turn. Each has the `unlanded` that it was told of. */
  async function fight(t) {
    const table = await tableAt(t, server);
    const devices = [0, 1, 2].map(() => table.device(table.play));
    for (const device of devices) {
      device.unlanded = [];
      device.options.unlanded = (changes) => device.unlanded.push(...changes.map(({ text }) => text));
    }
    const log = new Log();
    const cast = NAMES.map((name) => ({
      address: { log, key: `sheet:${name}` },
      character: createCharacter({ name, side: name, body: 10 }),
    }));
    putOn({ id: table.id, log: devices[0].log }, new Scene({ log, key: 'scene:bar' }, { name: 'Bar', cast }));
    startFight(sceneOn(devices[0]), { initiative: { Zoë: 30, Kei: 20, Guard: 10 } });
    await settle(devices);
    return devices;
  }

  function playOn(master) {
    wait(sceneOn(master));
    for (let turns = 0; turns < 7; turns++) nextTurn(sceneOn(master));
  }

  it('stands when a phone comes back with a Roll and a Next, whose hit lands and is in the recap', async (t) => {
    const [master, phone, other] = await fight(t);
    phone.leave();
    roll(sceneOn(phone));
    nextTurn(sceneOn(phone));
    master.hit(1, 'Kei');
    master.hit(1, 'Kei');
    playOn(master);
    await settle([master, other]);
    await settle([master, phone, other]);
    for (const device of [master, phone, other]) {
      assert.deepEqual([...turnOn(device), device.hits('Guard')], [3, 'Kei', 2]);
      const told = recapIn(sceneOn(device)).passages.find(({ name }) => name === 'Guard');
      assert.deepEqual([told.round, told.steps[0].by], [1, 'Zoë']);
    }
    assert.deepEqual([phone.unlanded.length, master.unlanded], [1, []]);
  });

  for (const [what, press] of Object.entries({ Undo: (scene) => scene.undo(), 'End fight': endFight }))
    it(`stands when a phone comes back with only ${what}`, async (t) => {
      const [master, phone] = await fight(t);
      nextTurn(sceneOn(phone));
      await settle([master, phone]);
      phone.leave();
      press(sceneOn(phone));
      for (let turns = 0; turns < 5; turns++) nextTurn(sceneOn(master));
      await master.join();
      await settle([master, phone]);
      assert.deepEqual([turnOn(master), turnOn(phone)], Array(2).fill([3, 'Zoë']));
      assert.equal(phone.unlanded.length, 1);
    });

  it('moves with a phone that was away, if nobody else has moved it', async (t) => {
    const [master, phone] = await fight(t);
    phone.leave();
    nextTurn(sceneOn(phone));
    master.hit(1, 'Kei');
    await master.join();
    await settle([master, phone]);
    assert.deepEqual([turnOn(master), phone.unlanded], [[1, 'Kei'], []]);
  });

  /** Makes some changes offline, and then keeps only those, as Go on alone does. It gives the scene as they left it. */
  function goAlone(device, press) {
    device.leave();
    const confirmed = device.log.records;
    press(sceneOn(device));
    const { state } = sceneOn(device);
    const heard = historyOf(device.log);
    device.options.heard = () => heard;
    device.log.drop(confirmed);
    return state;
  }

  for (const [what, press] of Object.entries({
    Roll: roll,
    Next: nextTurn,
    Wait: wait,
    Undo: (scene) => scene.undo(),
    'End fight': endFight,
  }))
    it(`takes a waiting ${what} from a device that went on alone, if nobody else has moved it`, async (t) => {
      const [master, phone] = await fight(t);
      nextTurn(sceneOn(phone));
      await settle([master, phone]);
      const left = goAlone(phone, press);
      await settle([master, phone]);
      assert.deepEqual([sceneOn(master).state, phone.unlanded], [left, []]);
    });

  it('stands when a device that went on alone has missed a move, however early in the log that is', async (t) => {
    const [master, phone] = await fight(t);
    master.leave();
    phone.hit(5, 'Kei');
    await phone.join();
    goAlone(phone, endFight);
    nextTurn(sceneOn(master));
    await master.join();
    await settle([master, phone]);
    assert.deepEqual([turnOn(phone), phone.unlanded.length], [[1, 'Kei'], 1]);
  });

  it('tells a device that went on alone of a waiting hit on someone who has been deleted', async (t) => {
    const [master, phone] = await fight(t);
    goAlone(phone, () => phone.hit(1, 'Guard'));
    master.log.write({ role: 'gesture', parts: new Map([['sheet:Guard', [{ type: 'delete' }]]]) });
    await master.join();
    await phone.join();
    assert.match(phone.unlanded.join(), /^Guard: .*1 wound/);
  });

  it('stands against a Wait from a device that is connected, and has yet to hear of the move', async (t) => {
    const [master, phone] = await fight(t);
    const line = await lineTo(t, server);
    phone.leave();
    phone.options.server = new URL(`http://127.0.0.1:${line.port}/`);
    await phone.join();
    let release;
    line.held = new Promise((resolve) => (release = resolve));
    // The hit makes the Nexts later in the log than the Wait.
    master.hit(1, 'Kei');
    for (let turns = 0; turns < 4; turns++) nextTurn(sceneOn(master));
    await master.join();
    wait(sceneOn(phone));
    master.hit(1, 'Kei');
    await master.join();
    release();
    await settle([master, phone]);
    assert.deepEqual([turnOn(master), turnOn(phone)], Array(2).fill([2, 'Kei']));
  });

  it('is moved only by a device that has heard of the last move by another', async (t) => {
    const { id, play } = await server.newTable();
    const [first, second] = [await rawClient(t, server, id, play), await rawClient(t, server, id, play)];
    const move = ({ socket }, heard) => socket.emitWithAck('send-turn', [entry([])], true, heard);
    assert.deepEqual([await move(first, 0), await move(first, 0)], [['stored'], ['stored']]);
    assert.deepEqual([await move(second, 1), await move(second, 2)], ['turn-moved', ['stored']]);
  });

  const PRESSES = {
    next: nextTurn,
    wait,
    roll: (scene) => roll(scene, 0),
    undo: (scene) => scene.undo(),
    redo: (scene) => scene.redo(),
  };
  const step = fc.tuple(
    fc.nat(2),
    fc.constantFrom('next', 'next', 'next', 'wait', 'toggle', 'toggle', ...Object.keys(PRESSES)),
  );

  for (const seed of [1, 2, 3])
    it(`never goes back but by an Undo at the table, as three devices drop in and out (seed ${seed})`, async (t) => {
      const devices = await fight(t);
      const [walk] = fc.sample(fc.array(step, { minLength: 120, maxLength: 120 }), { seed, numRuns: 1 });
      const rewinds = [];
      for (const device of devices) {
        device.log.subscribe((news) => {
          const { round } = sceneOn(device);
          // An Undo takes back one Next, and so at most one round.
          const undos = news.records.filter(({ role }) => role === 'undo').length;
          if (device.stayed && round < device.round - undos) rewinds.push([device.round, round]);
          device.round = round;
        });
        Object.assign(device, { stayed: true, round: 1 });
      }
      for (const [at, press] of walk) {
        const device = devices[at];
        const witness = devices.find((each) => each.sync && each !== device);
        const [before, isBack] = [witness && turnOn(witness), press === 'toggle' && !device.sync];
        const hasMissedMove = isBack && witness && movesOn(witness).some(({ id }) => !device.log.get(id));
        if (press !== 'toggle') attempt(() => PRESSES[press](sceneOn(device)));
        else if (isBack) device.connect();
        else device.leave();
        const connected = devices.filter(({ sync }) => sync);
        await settle(connected);
        for (const each of devices) each.stayed = !!each.sync;
        if (hasMissedMove) assert.deepEqual(turnOn(witness), before);
      }
      for (const device of devices) await device.join();
      await settle(devices);
      assert.deepEqual(rewinds, []);
      assert.deepEqual(devices.map(turnOn), Array(3).fill(turnOn(devices[0])));
      assert.ok(sceneOn(devices[0]).round > 3);
    });
});
