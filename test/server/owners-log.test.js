import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { EMPTY_SCENE } from '../../dist/scene/model/scene-model.js';
import { inDatabase } from './database.js';
import { startServer } from './server.js';
import { devicesAt, tableAt } from './table.js';
import { until } from './until.js';
import { ownersLogOf } from '../../dist/log/table-ids.js';

const write = ({ log }, key, ...ops) => log.write({ role: 'gesture', parts: new Map([[key, ops]]) });

const NEXT = { id: 'a'.repeat(32), owner: 'b'.repeat(32) };

describe('a table’s two logs', () => {
  let server;
  before(async () => (server = await startServer()));
  after(() => server.stop());
  const secretsAt = (t, table) => devicesAt(t, server, { ...table, id: ownersLogOf(table.id) });

  async function move({ id }, key, to = `${NEXT.id} ${NEXT.owner}`) {
    const headers = { Authorization: `Bearer ${key}`, 'Move-To': to, Connection: 'close' };
    const response = await fetch(`${server.url}tables/${id}/move`, { method: 'POST', headers });
    return { status: response.status, ...(await response.json()) };
  }

  it('are apart, and only the owner’s key opens the second', async (t) => {
    const table = await tableAt(t, server);
    const secrets = secretsAt(t, table);
    const laptop = await secrets.device(table.owner).join();
    laptop.hit(2, 'sniper');
    await laptop.join();
    assert.equal((await secrets.device(table.owner).join()).hits('sniper'), 2);
    assert.deepEqual((await table.player()).log.records, []);
    for (const key of [table.play, undefined]) assert.equal(await secrets.device(key).refusal(), 'wrong-key');
    assert.equal((await server.ask('GET', `tables/${secrets.id}`, table.owner)).status, 404);
  });

  it('keep a campaign’s foes through a fold, and let go of one that it has dropped', async (t) => {
    const table = await tableAt(t, server);
    const secrets = secretsAt(t, table);
    const laptop = await secrets.device(table.owner).join();
    const people = ['guard', 'thug'].map((id) => ({ id, role: 'foe' }));
    const state = { name: 'Docks', ruleset: 'mekton', rules: {}, people, scenes: [] };
    write(laptop, 'campaign:docks', { type: 'start', state });
    for (const { id } of people)
      write(laptop, `sheet:${id}`, {
        type: 'start',
        state: { character: { name: id }, published: {}, origin: 'added' },
      });
    write(laptop, 'campaign:docks', { type: 'change', drop: ['thug'] });
    laptop.hit(600);
    await until(() => !laptop.log.state('sheet:thug'));
    const { log } = await secrets.device(table.owner).join();
    assert.deepEqual(
      [log.state('sheet:guard')?.character.name, log.state('campaign:docks').people],
      ['guard', people.slice(0, 1)],
    );
  });

  it('let go of a foe’s notes once he is in no scene, shown or not', async (t) => {
    const table = await tableAt(t, server);
    const [shared, secrets] = [
      await table.device(table.owner).join(),
      await secretsAt(t, table).device(table.owner).join(),
    ];
    const foes = ['gone', 'fighting', 'lurking', 'back'];
    const start = (state) => ({ type: 'start', state });
    const sceneWith = (id) => start({ ...EMPTY_SCENE, members: [{ id }] });
    const foe = start({ ...shared.sheet('Thug').state, origin: 'added' });
    for (const id of foes) write(shared, `sheet:${id}`, foe);
    // The last one's sheet has not reached the server yet.
    for (const id of [...foes, 'coming']) write(secrets, `secret:sheet:${id}`, start({ notes: id }));
    write(shared, 'scene:docks', sceneWith('fighting'));
    write(secrets, 'scene:roof', sceneWith('lurking'));
    shared.hit(400);
    await until(() => !shared.log.state('sheet:gone'));
    write(shared, 'sheet:back', foe);
    await shared.join();
    secrets.hit(400, 'sniper');
    await until(() => !secrets.log.state('secret:sheet:gone'));

    const { log } = await secretsAt(t, table).device(table.owner).join();
    assert.deepEqual(
      log
        .tracksOf('secret')
        .map(({ state }) => state?.notes)
        .sort(),
      ['back', 'coming', 'fighting', 'lurking'],
    );
  });

  /** Two of the owner's devices, of which the laptop has made 400 hits in the second log. */
  async function playedSecrets(t) {
    const table = await tableAt(t, server);
    const secrets = secretsAt(t, table);
    const [laptop, tablet] = [await secrets.device(table.owner).join(), secrets.device(table.owner)];
    laptop.hit(400);
    await until(() => !!laptop.log.track('sheet:jeff').leader);
    laptop.leave();
    laptop.log.prune();
    return { table, secrets, laptop, tablet };
  }

  it('both get back what a restore has taken, whichever device returns first', async (t) => {
    const { table, secrets, laptop, tablet } = await playedSecrets(t);
    (await tablet.join()).leave();
    const restore = await server.backUp();
    const playUntilFolded = async (device, hits) => {
      device.hit(hits);
      await device.join();
      await until(() => (device.log.prune(), device.log.records.length <= 351));
      device.leave();
    };
    await playUntilFolded(laptop, 400);
    await restore();
    await playUntilFolded(tablet, 300);
    await Promise.all([laptop.join(), tablet.join()]);
    await until(() => assert.deepEqual([laptop.hits(), tablet.hits()], [1100, 1100]));
    assert.equal((await secrets.device(table.owner).join()).hits(), 1100);
    assert.equal((await server.ask('GET', `tables/${table.id}`, table.owner)).lostAt, undefined);
  });

  it('both set a damaged row aside, which a device sends again', async (t) => {
    const { table, secrets, laptop, tablet } = await playedSecrets(t);
    await inDatabase(server, (database) =>
      database
        .prepare(`UPDATE records SET json = CAST(x'ff' AS TEXT) WHERE tableId = ? AND id = ?`)
        .run(secrets.id, `${laptop.log.writer.id}.200`),
    );
    assert.equal((await tablet.join()).hits(), 399);
    await until(() =>
      assert.match(server.output, new RegExp(`damaged row of table ${table.id.slice(0, 8)}…`)),
    );
    await laptop.join();
    await until(() => tablet.hits() === 400);
  });

  it('are back under their old id and keys in a copy from before a move', async (t) => {
    const { table, tablet } = await playedSecrets(t);
    const restore = await server.backUp();
    const next = { id: 'c'.repeat(32), owner: 'd'.repeat(32) };
    assert.equal((await move(table, table.owner, `${next.id} ${next.owner}`)).status, 200);
    await restore();
    assert.equal(await devicesAt(t, server, next).device(next.owner).refusal(), 'no-table');
    assert.deepEqual([(await table.player()).sync.mayWrite, (await tablet.join()).hits()], [true, 400]);
  });

  it('move together, for the owner only, and the old id does not say where', async (t) => {
    const table = await tableAt(t, server);
    const [player, laptop] = [await table.player(), await secretsAt(t, table).device(table.owner).join()];
    player.hit(3);
    laptop.hit(2, 'sniper');
    await Promise.all([player.join(), laptop.join()]);
    assert.equal((await move(table, table.play)).status, 403);
    assert.equal((await move(table, table.owner, `${table.id} ${NEXT.owner}`)).status, 400);

    const { play, formerIds } = await move(table, table.owner);
    assert.deepEqual(
      [formerIds, await player.refusal(), await laptop.refusal()],
      [[table.id], 'moved', 'moved'],
    );
    assert.deepEqual(await server.ask('GET', `tables/${table.id}`, table.owner), {
      status: 410,
      refusal: 'moved',
    });
    await server.kill();
    await server.start();
    assert.equal((await devicesAt(t, server, { ...NEXT, play }).player()).hits(), 3);
    assert.equal((await secretsAt(t, NEXT).device(NEXT.owner).join()).hits('sniper'), 2);
    assert.equal((await server.ask('GET', `tables/${NEXT.id}`, table.owner)).role, 'reader');
  });
});
