import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ENGLISH } from '../../dist/embed/text.js';
import { sceneOf } from '../pages/fight-casts.js';
import { laterVersion } from '../server/later-version.js';
import { entry, rawClient } from '../server/raw-client.js';
import { until } from '../server/until.js';
import { evening, PHONE, shown } from './evening.js';
import { allShow, badgeOf, BAR, becomes, hit, JEFF, keyIn, logOf, press, sees } from './play.js';

describe('trouble at a table', () => {
  const all = evening();

  async function joined(t, link, options) {
    const page = await all.device(t, link, options);
    await becomes(page, 'live');
    return page;
  }

  async function setOffline(page, offline) {
    await page.context().setOffline(offline);
    await becomes(page, offline ? 'offline' : 'live');
  }

  it('names Chrome’s question only where a public site cannot reach a server at home', async (t) => {
    const { id } = await all.gameMaster(t, 'at-home', JEFF);
    const asks = async (server) => {
      const markup = `<damage-monitor table="${id}" storage-key="jeff"></damage-monitor>`;
      const page = await joined(t, all.publish('public', markup, { server }));
      await setOffline(page, true);
      return page.getByText('Chrome asks before a public site').count();
    };
    assert.deepEqual([await asks(all.server.url), await asks(all.address)], [1, 0]);
  });

  it('lets a phone play on offline and be reloaded, and lands each change once', async (t) => {
    const { page, play } = await all.gameMaster(t, 'offline', BAR);
    // A service worker needs a secure context, which loopback's own address is.
    const phone = await joined(t, play.replace(all.address, all.server.url), PHONE);
    await phone.evaluate(() => navigator.serviceWorker.ready);
    await setOffline(phone, true);
    await hit(phone, 1);
    await hit(page, 2);
    await phone.reload();
    await hit(phone, 4);
    await sees(phone, 'Offline, 2 changes waiting');
    await allShow([phone], 5);
    await setOffline(phone, false);
    await allShow([page, phone], 7);
    await until(async () => assert.equal((await badgeOf(phone).innerText()).trim(), 'Live'));
  });

  it('works over plain HTTP, where a phone that is offline can open its link again', async (t) => {
    const { page, play } = await all.gameMaster(t, 'plain', BAR);
    const phone = await joined(t, play, PHONE);
    for (const each of [page, phone])
      assert.deepEqual(await each.evaluate(() => [isSecureContext, !!crypto.subtle, !!navigator.clipboard]), [
        false,
        false,
        false,
      ]);
    await badgeOf(page).click();
    await press(page, 'Copy play link');
    assert.equal(await page.locator('pre').innerText(), play);

    await setOffline(phone, true);
    await hit(phone, 1);
    await phone.goto('about:blank');
    await phone.goto(play);
    await hit(phone, 2);
    await setOffline(phone, false);
    await allShow([page, phone], 3);
  });

  it('sends a server again what its folder has lost', async (t) => {
    const { page, play, watch } = await all.gameMaster(t, 'lost', JEFF);
    const restore = await all.server.backUp();
    const phone = await joined(t, play);
    await hit(phone, 1);
    await hit(page, 2);
    await allShow([page, phone], 3);
    await phone.close();

    await restore();
    await allShow([page, await joined(t, watch)], 3);
  });

  it('moves the turn once when two people press Next at once', async (t) => {
    const { page, play } = await all.gameMaster(t, 'next', BAR);
    await shown(page).evaluate((scene) => scene.startFight({ initiative: { jeff: 30, kei: 20, guard: 10 } }));
    const phone = await joined(t, play);
    await press(phone, 'Jeff');
    await phone.getByRole('button', { name: 'Next' }).waitFor();
    await setOffline(phone, true);
    for (const each of [page, phone]) await press(each, 'Next');
    await hit(phone);
    await setOffline(phone, false);
    await allShow([page, phone], 1);
    for (const each of [page, phone])
      assert.deepEqual(await shown(each).evaluate(({ round, turn }) => [round, turn]), [1, 'kei']);
    assert.match((await logOf(page)).join('\n'), /The turn had already moved on/);
  });

  it('has the cast and their injuries once when two of the owner’s devices show the same scene', async (t) => {
    const { id, owner } = await all.server.newTable();
    const cast =
      '<damage-monitor name="Jeff" injuries="torso 3 wounds"></damage-monitor><damage-monitor name="Guard" count="2"></damage-monitor>';
    const address = all.publish('same', `<combat-scene table="${id}" name="Docks">${cast}</combat-scene>`);
    const pages = await Promise.all([1, 2].map(() => joined(t, `${address}#table=${id}&key=${owner}`)));
    await press(pages[0], 'Add');
    for (const page of pages) await sees(page, 'The players have not been shown this scene.');
    await all.server.whileStopped(async () => {
      for (const page of pages) await press(page, 'Show this scene to the players');
    });
    pages.push(await joined(t, `${all.address}table.html#table=${id}`));
    await allShow(pages, 3);
    for (const page of pages)
      assert.deepEqual(await shown(page).evaluate(({ fighters }) => fighters.map(({ name }) => name)), [
        'Jeff',
        'Guard 1',
        'Guard 2',
      ]);
  });

  it('has an older device read what it can, write nothing and say why', async (t) => {
    const { page, id, play } = await all.gameMaster(t, 'older', JEFF);
    await hit(page, 2);
    await allShow([await joined(t, play)], 2);

    t.after(async () => {
      await all.server.kill();
      await all.server.start();
    });
    await all.server.kill();
    await becomes(page, 'offline');
    await hit(page, 1);
    await all.server.start({ command: laterVersion(t) });

    await sees(page, 'This table is from a newer version');
    await assert.rejects(hit(page), /watching/);
    const newer = await rawClient(t, all.server, id, keyIn(play));
    assert.deepEqual(await newer.send(entry([{ type: 'delete' }], { rules: 2 })), ['stored']);
    const phone = await joined(t, play);
    await sees(phone, 'This table is from a newer version');
    await allShow([phone], 2);
  });

  it('goes on when a device sends garbage', async (t) => {
    const { page, id, play } = await all.gameMaster(t, 'garbage', BAR);
    const phone = await joined(t, play);
    const client = await rawClient(t, all.server, id, keyIn(play));
    const steps = [{ code: 'no-such-step' }, { code: 'marked', location: {}, amount: 'x' }];
    const ops = [
      7,
      { type: 'act', effects: [], roll: steps },
      { type: 'become', fields: { body: 'x' }, steps },
    ];
    const parts = { 'sheet:jeff': { n: 1, ops }, 'scene:bar': { n: 1, ops } };
    assert.deepEqual(await client.send(entry([], { parts }), 'noise'), ['stored', 'unfit']);
    await until(async () => (await logOf(page)).some((line) => line.includes('skipped')));
    await hit(phone, 2);
    await allShow([page, phone], 2);
  });

  it('draws the fight and its log whatever steps a device claims', async (t) => {
    const { page, id, play } = await all.gameMaster(t, 'steps', BAR);
    await press(page, 'Start fight', 'Log');
    const client = await rawClient(t, all.server, id, keyIn(play));
    const codes = Object.keys(ENGLISH).flatMap((key) => /^step-(.+)/.exec(key)?.[1] ?? []);
    const fields = Object.values(ENGLISH).flatMap((text) =>
      [...text.matchAll(/\{@?(\w+)/g)].map(([, name]) => name),
    );
    const filled = (value) => Object.fromEntries([...fields, 'terms', 'faces'].map((name) => [name, value]));
    let count = 1000;
    const entries = [];
    for (const junk of [{}, filled(null), filled('x'), filled([null]), filled(-1e308)]) {
      for (const steps of [
        ...codes.map((code) => [{ ...junk, code }]),
        codes.map((code) => ({ ...junk, code })),
      ]) {
        const parts = { 'sheet:kei': { n: 1, ops: [{ type: 'become', fields: {}, steps }] } };
        entries.push(entry([], { parts, count: ++count }));
      }
      await client.send(...entries.splice(0));
      await until(() => page.evaluate((count) => JSON.stringify(localStorage).includes(`|${count}"`), count));
    }
    await shown(page).evaluate((scene) => scene.endFight());
    await page.locator('[part~=recap]').waitFor();
    await hit(page, 2);
    await allShow([page], 2);
  });

  it('tells a player whose link was replaced that their change has not been sent', async (t) => {
    const { page, play } = await all.gameMaster(t, 'unsent', BAR);
    const phone = await joined(t, play);
    await setOffline(phone, true);
    await hit(phone, 2);
    await badgeOf(page).click();
    await press(page, 'Replace the play link', 'Yes, do it');
    await until(async () => assert.notEqual(await page.locator('.invitation a').getAttribute('href'), play));
    await setOffline(phone, false);
    await sees(phone, 'Watching, 1 change not sent');
  });

  it('leaves each device its sheets when the table is deleted', async (t) => {
    const { page, id, play } = await all.gameMaster(t, 'deleted', BAR);
    await hit(page, 2);
    const phone = await joined(t, play);
    await allShow([phone], 2);
    await press(phone, 'Kei');
    await badgeOf(page).click();
    await press(page, 'Delete the table', 'Yes, do it');
    await becomes(page, 'off');
    assert.equal((await all.server.ask('GET', `tables/${id}`)).status, 404);
    await sees(phone, /The server has no such table\..*can no longer be undone/);
    assert.equal(await phone.getByText('The server has no such table.').count(), 1);
    await press(phone, 'Go on alone');
    for (const each of [page, phone]) {
      await hit(each, 1);
      await each.reload();
    }
    await allShow([page, phone], 3);
    await badgeOf(page).click();
    await sees(page, 'The table has been deleted.');
    assert.equal(await page.getByRole('button', { name: 'Rejoin the table' }).count(), 0);
  });

  it('keeps a fight’s whole log and recap on the way to a table and back', async (t) => {
    const page = await all.device(t, all.publish('story', BAR));
    const scene = shown(page);
    await scene.evaluate((element) => element.startFight({ initiative: { jeff: 9, kei: 8, guard: 7 } }));
    await hit(page, 2);
    const { play } = await scene.evaluate((element, key) => element.startTable({ key }), all.server.key);
    const phone = await joined(t, play);
    await scene.evaluate((element) => [1, 2, 3].map(() => element.nextTurn()));
    await hit(page, 3);
    await scene.evaluate((element) => element.endFight());
    const recapOf = (each) => each.locator('[part~=recap]').innerText();
    const recap = await recapOf(page);
    assert.match(recap, /Round 1\. Jeff[^\n]*2 wounds[^]*Round 2\. Jeff[^\n]*3 wounds/);
    const log = await logOf(page);
    await until(async () => assert.deepEqual(await logOf(phone), log));

    await badgeOf(page).click();
    await press(page, 'Delete the table', 'Yes, do it');
    await becomes(page, 'off');
    await press(phone, 'Go on alone');
    for (const each of [page, phone]) {
      await each.reload();
      assert.deepEqual([await recapOf(each), await logOf(each)], [recap, log]);
      assert.equal(await shown(each).evaluate((element) => element.undo()), false);
    }
  });

  it('lets a reader go on alone when the server is gone, and come back if it is not', async (t) => {
    const { page, id } = await all.gameMaster(t, 'gone', JEFF);
    await hit(page, 2);
    const reader = await joined(t, all.publish('jeff', JEFF.replace('name=', `table="${id}" name=`)));
    await allShow([reader], 2);
    await all.server.kill();
    await reader.reload();
    await becomes(reader, 'offline');
    await badgeOf(reader).click();
    await press(reader, 'Go on alone');
    await hit(reader, 3);
    await allShow([reader], 5);
    await all.server.start();
    await press(reader, 'Rejoin the table');
    await becomes(reader, 'live');
    await allShow([page, reader], 2);
  });

  for (const ruleset of ['mekton', 'heavy-gear']) {
    it(`ends a whole ${ruleset} fight the same on three devices, though the network drops and the server is killed`, async (t) => {
      const { page, play } = await all.gameMaster(t, ruleset, sceneOf(ruleset));
      const pages = [page, await joined(t, play, PHONE), await joined(t, play, PHONE)];
      for (const phone of pages.slice(1)) await phone.locator('.choices button').first().click();
      await press(page, 'Start fight');
      const troubles = {
        3: () => setOffline(pages[1], true),
        7: () => all.server.kill(),
        9: () => pages[0].reload(),
        13: () => all.server.start(),
        16: () => setOffline(pages[1], false),
      };
      const stateOf = (each) =>
        shown(each).evaluate(({ fighters, round, turn }) => ({ fighters, round, turn }));
      const allAgree = (read) =>
        until(async () => {
          const [first, ...others] = await Promise.all(pages.map(read));
          assert.deepEqual(others, [first, first]);
          return first;
        });
      await allAgree(stateOf);

      let attacks = 0;
      for (let turn = 0, isOver = false; !isOver || turn <= 16; turn++) {
        await troubles[turn]?.();
        isOver = await shown(pages[turn % 3]).evaluate(takeTurn, turn);
        if (!isOver) attacks++;
      }
      await allAgree(stateOf);
      await shown(page).evaluate((scene) => scene.endFight());
      assert.equal((await allAgree(stateOf)).round, 0);
      const log = await allAgree(logOf);
      assert.equal(log.filter((line) => / (hits by|misses) /.test(line)).length, attacks);
    });
  }
});

/** Runs in the page: the party always hits hard. It tells whether there was no foe left to attack. */
function takeTurn(scene, turn) {
  const [party, foes] = [true, false].map((isParty) =>
    scene.fighters.filter(({ side }) => (side === 'Party') === isParty),
  );
  const target = foes.find(
    ({ id }) => !scene.shadowRoot.querySelector(`[part~=beaten] [data-fighter="${id}"]`),
  );
  if (!target) return true;
  const totals = turn < 12 ? { attack: 9, defense: 8 } : { attack: 30, defense: 1, damage: 60 };
  scene.attack(party[turn % party.length].id, target.id, {}, { totals });
  scene.nextTurn();
  return false;
}
