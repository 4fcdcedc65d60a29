import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { ownersLogOf } from '../../dist/log/table-ids.js';
import { rawClient } from './raw-client.js';
import { startServer } from './server.js';
import { tableAt } from './table.js';
import { until } from './until.js';

const WANTED = { by: 'Rover 4', isShot: true, dice: { group: 'defense', count: 1, sides: 10, highest: 99 } };
const SEVEN = { faces: [7] };

describe('the question for a defense', () => {
  let server;
  before(async () => (server = await startServer()));
  after(() => server.stop());

  /** A client that keeps every event that it is sent from now on. */
  async function listener(t, id, key, defends) {
    const client = await rawClient(t, server, id, key);
    client.heard = [];
    client.socket.onAny((...event) => client.heard.push(event));
    client.say = (...event) => (client.socket.emit(...event), client.check());
    client.all = async (name) => {
      await client.check();
      return client.heard.filter(([event]) => event === name).map(([, ...given]) => given);
    };
    if (defends) await client.say('defend', defends);
    return client;
  }

  /** The game master has asked Kei's phone. */
  async function asked(t) {
    const table = await tableAt(t, server);
    const master = await listener(t, table.id, table.owner);
    const phone = await listener(t, table.id, table.play, 'kei');
    const ask = (id) => master.say('ask', { ...WANTED, id, defender: 'kei' });
    await ask(1);
    return { table, master, phone, ask, from: master.socket.id };
  }

  it('goes to that player, whose first answer alone comes back, and none of it is kept', async (t) => {
    const { table, master, phone, from } = await asked(t);
    const tablet = await listener(t, table.id, table.play, 'kei');
    await phone.say('answer', from, 1, SEVEN);
    await phone.say('answer', from, 1, { faces: [9] });
    await tablet.say('answer', from, 1, { totals: [30] });
    assert.deepEqual(await master.all('answered'), [[1, SEVEN]]);
    for (const each of [phone, tablet])
      assert.deepEqual(await each.all('question'), [[{ ...WANTED, id: 1, defender: 'kei', from }], [null]]);
    assert.deepEqual((await listener(t, table.id)).received, []);
  });

  it('is neither told to a reader, another player or another table, nor answered by them', async (t) => {
    const { table, master, phone, ask, from } = await asked(t);
    const other = await tableAt(t, server);
    const reader = await listener(t, table.id, undefined, 'kei');
    const strangers = [
      reader,
      await listener(t, table.id, table.play),
      await listener(t, table.id, table.play, 'jeff'),
      await listener(t, other.id, other.play, 'kei'),
    ];
    await ask(2);
    for (const stranger of strangers) {
      await stranger.say('answer', from, 2, { totals: [0] });
      assert.deepEqual(await stranger.all('question'), []);
    }
    assert.deepEqual(reader.heard, []);
    await phone.say('answer', from, 2, SEVEN);
    assert.deepEqual(await master.all('answered'), [[2, SEVEN]]);
  });

  it('cannot be asked by a reader, or from the owner’s log', async (t) => {
    const table = await tableAt(t, server);
    const phone = await listener(t, table.id, table.play, 'kei');
    for (const asker of [await listener(t, table.id), await listener(t, ownersLogOf(table.id), table.owner)])
      await asker.say('ask', { ...WANTED, id: 1, defender: 'kei' });
    assert.deepEqual(await phone.all('question'), []);
  });

  it('takes no answer that was meant for an earlier one', async (t) => {
    const { master, phone, ask, from } = await asked(t);
    await master.say('ask', null);
    await phone.say('answer', from, 1, SEVEN);
    await ask(2);
    await phone.say('answer', from, 1, SEVEN);
    assert.deepEqual(await master.all('answered'), []);
    assert.equal((await phone.all('question')).at(-1)[0].id, 2);
  });

  it('goes when the asker does', async (t) => {
    const { master, phone } = await asked(t);
    master.socket.disconnect();
    await until(async () => assert.deepEqual((await phone.all('question')).at(-1), [null]));
  });

  it('sends away a device that answers with anything but dice', async (t) => {
    const { table, master, from } = await asked(t);
    for (const roll of [{ faces: [] }, { faces: [7], hit: false }, { totals: ['9'] }, 'dodged']) {
      const phone = await listener(t, table.id, table.play, 'kei');
      phone.socket.emit('answer', from, 1, roll);
      assert.equal(await phone.closed(), 'unreadable');
    }
    assert.deepEqual(await master.all('answered'), []);
  });

  describe('on the asker’s device', () => {
    async function pair(t) {
      const table = await tableAt(t, server);
      const phone = await table.player();
      phone.sync.defenses.offer('kei');
      const master = await table.device(table.owner).join();
      const settled = [];
      const ask = (who = 'kei') => master.sync.defenses.ask(who, WANTED, (roll) => settled.push(roll));
      const withdraw = await until(() => ask() ?? false);
      await until(() => !!phone.sync.defenses.question);
      return { master, phone, settled, ask, withdraw };
    }

    it('is not asked of someone who does not roll their own', async (t) => {
      assert.equal((await pair(t)).ask('jeff'), undefined);
    });

    it('ignores an answer that crosses with its being taken back', async (t) => {
      const { phone, settled, ask, withdraw } = await pair(t);
      phone.sync.defenses.answer({ faces: [2] });
      withdraw();
      ask();
      await until(() => !!phone.sync.defenses.question);
      phone.sync.defenses.answer(SEVEN);
      await until(() => settled.length > 0);
      assert.deepEqual(settled, [SEVEN]);
    });

    for (const who of ['phone', 'master'])
      it(`is dropped when the ${who} leaves`, async (t) => {
        const devices = await pair(t);
        devices[who].leave();
        await until(() => assert.deepEqual(devices.settled, [undefined]));
      });
  });
});
