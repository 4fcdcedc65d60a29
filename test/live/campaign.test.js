import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { crowdedCampaign } from '../../scripts/test/crowded-campaign.js';
import { BuilderPage, keysIn, woundFighter } from '../pages/builder-page.js';
import { card, downloaded, fill, part } from '../pages/player.js';
import { startServer } from '../server/server.js';
import { until } from '../server/until.js';
import { evening, PHONE } from './evening.js';
import { badgeOf, becomes, press, sees } from './play.js';

const ROSTER = [
  'Name\tSide\tCount\tBODY\tAttacks\tNotes',
  'Rin\tParty\t\t6\tkick 14; combat pistol 12\tOwes Kei',
  'Kei\tParty\t\t8\tsword 13\t',
  'Guard\tGuards\t2\t5\ttonfa 11\tHUSH bribed',
].join('\n');

/** The party, as "Rin, 3 wounds, kick 14", in a page's scene or else its monitors. */
const partyOn = (page) =>
  page
    .locator('combat-scene, damage-monitor')
    .evaluateAll(([first, ...others]) =>
      (first.characters ?? [first, ...others].map(({ character }) => character))
        .filter(({ side }) => side === 'Party')
        .map(({ name, marks, attacks }) =>
          [
            name,
            `${marks.torso?.wounds ?? 0} wounds`,
            ...attacks.map(({ weapon, skill }) => `${weapon} ${skill}`),
          ].join(', '),
        ),
    );

const turnOn = (page) => page.locator('combat-scene').evaluate(({ round, turn }) => [round, turn]);

const allShow = (pages, party) =>
  until(async () =>
    assert.deepEqual(
      await Promise.all(pages.map(partyOn)),
      pages.map(() => party),
    ),
  );

/** The link that a button of the Invite view copies. */
async function linkOf({ page }, name) {
  await press(page, name);
  return page.locator('pre.copyable').innerText();
}

describe('a campaign on a table', () => {
  const all = evening();

  const laptop = async (t, url) => new BuilderPage(await all.device(t, url));

  async function gameMaster(t, address = all.address) {
    const builder = await laptop(t, `${address}builder.html#server-key=${all.server.key}`);
    await builder.useRoster(ROSTER, 'Docks');
    await builder.press('Invite players', 'Start a table');
    const play = await part(builder.page, 'play-together').getByRole('link').getAttribute('href');
    return { builder, play, owner: await linkOf(builder, 'Copy owner link') };
  }

  /** A phone that keeps all that it is sent, by socket or by request. */
  async function phone(t, link, name) {
    const page = await all.device(t, 'about:blank', PHONE);
    const received = [];
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => received.push(String(payload))),
    );
    page.on('response', (response) => {
      if (/socket\.io|tables\//.test(response.url())) received.push(response.text().catch(() => ''));
    });
    await page.goto(link);
    await page
      .getByRole('button', { name: new RegExp(`^${name}`) })
      .first()
      .click();
    await sees(page, `You are ${name}`);
    return { page, received: async () => (await Promise.all(received)).join('\n') };
  }

  it('is played for three weeks, and everyone has the same sheets throughout', async (t) => {
    // The first week: a spreadsheet, and a fight with two phones.
    const { builder, play, owner } = await gameMaster(t);
    const [rin, kei] = [await phone(t, play, 'Rin'), await phone(t, play, 'Kei')];
    await builder.run('Docks');
    await builder.press('Show this scene to the players', 'Start fight');
    await woundFighter(builder.page, 'Rin', 3);
    await until(() => woundFighter(kei.page, 'Kei', 1));
    const devices = [builder.page, rin.page, kei.page];
    await allShow(devices, ['Rin, 3 wounds, kick 14, combat-pistol 12', 'Kei, 1 wounds, sword 13']);
    await builder.fight.evaluate((scene) => scene.endFight());

    // The second: Rin's player raises a skill, and the game master changes her gun.
    const sheet = rin.page.getByRole('group', { name: 'Rin', exact: true }).last();
    await press(sheet, 'Edit');
    await fill(sheet, { attacks: 'kick 16; combat pistol 12' });
    await rin.page.keyboard.press('Enter');
    await builder.edit('Rin');
    const attacks = builder.page.locator('[name=attacks]').first();
    await until(async () => assert.match(await attacks.inputValue(), /kick 16/));
    await builder.fill({ attacks: (await attacks.inputValue()).replace('combat-pistol', 'automag') });
    const party = ['Rin, 3 wounds, kick 16, automag 12', 'Kei, 1 wounds, sword 13'];
    await allShow([rin.page, kei.page], party);
    assert.match(await builder.card('Rin'), /torso 3 wounds/);

    await builder.useRoster(
      'Name,Side,BODY,Attacks,Notes,Reserve\nAssassin,Palace,7,sword 15,HUSH poison,\nHUSH sniper,Palace,4,sniper rifle 15,,yes',
      'Palace',
    );
    await builder.setRules({ title: 'HUSH campaign' });
    await builder.press('Publish the party');
    await builder.publish({ server: all.address });
    const snippet = await builder.code();
    assert.doesNotMatch(snippet, /body|attacks|injuries/);
    const wiki = await all.device(t, all.publish('party', snippet));
    await allShow([wiki], party);

    // The third: another laptop has it all by the owner link, and runs the next scene.
    const second = await laptop(t, owner);
    await second.page.getByRole('heading', { name: 'HUSH campaign' }).waitFor();
    assert.doesNotMatch(second.page.url(), /key=/);
    assert.deepEqual(await second.names('foes'), ['Guard', 'Assassin', 'HUSH sniper']);
    assert.match(await second.card('Docks'), /Finished/);
    await second.run('Palace');
    await woundFighter(second.page, 'Kei', 2);
    const later = party.with(1, 'Kei, 3 wounds, sword 13');
    await allShow([second.page, rin.page, kei.page, wiki], later);
    for (const { received } of [rin, kei]) {
      assert.match(await received(), /automag/);
      assert.doesNotMatch(await received(), /HUSH|Assassin|Palace|campaign:/);
    }

    await second.press('Show this scene to the players');
    await sees(rin.page, 'Assassin');
    await builder.run('Palace');
    await allShow([...devices, second.page, wiki], later);
    assert.doesNotMatch(await rin.received(), /HUSH|campaign:/);
    for (const page of [...devices, second.page, wiki]) assert.equal(await part(page, 'notice').count(), 0);
  });

  it('resets a scene that was shown, takes that back, and keeps the next run secret', async (t) => {
    const { builder, play } = await gameMaster(t);
    const { page } = await phone(t, play, 'Rin');
    await builder.run('Docks');
    await builder.press('Show this scene to the players');
    await woundFighter(builder.page, 'Guard 1', 4);
    await page.locator('combat-scene').waitFor();

    await builder.press('Back', 'Reset: Docks');
    await page.locator('combat-scene').waitFor({ state: 'detached' });
    await builder.press('Undo');
    const woundsOn = (each) =>
      each.locator('combat-scene').evaluate(({ characters }) => characters[2].marks.torso?.wounds ?? 0);
    await until(async () => assert.equal(await woundsOn(page), 4));

    await builder.press('Reset: Docks');
    await builder.run('Docks');
    assert.equal(await woundsOn(builder.page), 0);
    assert.match(await builder.card('Docks'), /Secret/);
  });

  it('goes whole to a new table, with 300 foes and 100 scenes', async (t) => {
    const builder = await laptop(t, `${all.address}builder.html#server-key=${all.server.key}`);
    await builder.openFile('large.json', crowdedCampaign(300, 100));
    await builder.press('Open it', 'Invite players', 'Start a table');
    const before = await linkOf(builder, 'Copy owner link');
    await builder.press('Move to a new table', 'Yes, do it');
    let link;
    await until(async () => assert.notEqual((link = await linkOf(builder, 'Copy owner link')), before));
    const second = await laptop(t, link);
    await second.button('Show more (288 left)').waitFor();
    assert.equal((await second.names('scenes')).length, 100);
  });

  it('is restored from a backup in another browser, and goes back to its table by the owner link', async (t) => {
    const { builder, owner } = await gameMaster(t);
    await builder.setRules({ title: 'Port Arthur' });
    await builder.press('Campaigns and backups');
    const backup = await downloaded(builder.page.locator('main'), 'Back up everything');
    const second = await laptop(t, `${all.address}builder.html`);
    await second.openFile('backup.json', backup.text);
    await second.press('Restore the backup', 'Campaigns and backups', 'Open: Port Arthur');
    assert.deepEqual([await second.names('party'), await second.names('foes')], [['Rin', 'Kei'], ['Guard']]);

    await second.page.goto(owner);
    await second.press('Rejoin the table');
    await second.party.waitFor();
    await until(async () => {
      const items = await second.page.evaluate(() => Object.keys(localStorage));
      assert.deepEqual(
        items.filter((item) => item.startsWith('blunt-trauma:log:sheet:')),
        [],
      );
    });
    await second.run('Docks');
    await until(async () => assert.match(await builder.card('Docks'), /Set up/));
  });

  it('is rejoined from a scene that went on alone, and the table gets none of that play', async (t) => {
    const { builder, owner } = await gameMaster(t);
    await builder.run('Docks');
    await builder.press('Show this scene to the players', 'Start fight');
    await woundFighter(builder.page, 'Rin', 1);
    const second = await laptop(t, owner);
    await second.run('Docks');
    const party = ['Rin, 1 wounds, kick 14, combat-pistol 12', 'Kei, 0 wounds, sword 13'];
    await allShow([second.page], party);
    await builder.page.context().setOffline(true);
    await becomes(builder.page, 'offline');
    await badgeOf(builder.page).click();
    await builder.page.getByText('what was done on the table can no longer be undone.').waitFor();
    await builder.press('Go on alone');
    await woundFighter(builder.page, 'Rin', 2);
    await builder.fight.evaluate((scene) => scene.nextTurn());
    await builder.page.context().setOffline(false);
    await builder.page.reload();
    await badgeOf(builder.page).click();
    await builder.press('Rejoin the table');
    await becomes(builder.page, 'live');
    await woundFighter(builder.page, 'Kei', 1);
    await allShow([builder.page, second.page], party.with(1, 'Kei, 1 wounds, sword 13'));
  });

  it('says on its own page that it is alone, and rejoins from there with the Next that was waiting', async (t) => {
    const { builder, play } = await gameMaster(t);
    const { page } = builder;
    await builder.run('Docks');
    await builder.press('Show this scene to the players', 'Start fight');
    const player = await phone(t, play, 'Rin');
    const before = await turnOn(page);
    await page.context().setOffline(true);
    await becomes(page, 'offline');
    await builder.fight.evaluate((scene) => scene.nextTurn());
    const after = await turnOn(page);
    assert.notDeepEqual(after, before);
    await badgeOf(page).click();
    await builder.press('Go on alone', 'Back');
    await builder.button('Alone').waitFor();
    await page.context().setOffline(false);
    await page.reload();
    await builder.press('Alone', 'Rejoin the table');
    await builder.button('Live').waitFor();
    await until(async () => assert.deepEqual(await turnOn(player.page), after));
    await builder.run('Docks');
    assert.deepEqual(await turnOn(page), after);
    assert.equal(await page.getByText('could not be made').count(), 0);
  });

  it('takes the waiting Next of a player who went on alone, by the link of the table that it has moved to', async (t) => {
    const { builder, play } = await gameMaster(t);
    await builder.run('Docks');
    await builder.press('Show this scene to the players');
    await builder.fight.evaluate((scene) =>
      scene.startFight({ initiative: { [scene.fighters.find(({ name }) => name === 'Rin').id]: 99 } }),
    );
    const { page } = await phone(t, play, 'Rin');
    await page.getByRole('button', { name: 'Next', exact: true }).waitFor();
    await page.context().setOffline(true);
    await becomes(page, 'offline');
    await press(page, 'Next');
    const after = await turnOn(page);
    assert.notDeepEqual(await turnOn(builder.page), after);
    await badgeOf(page).click();
    await press(page, 'Go on alone');
    await builder.home();
    await builder.press('Invite players', 'Move to a new table', 'Yes, do it');
    const link = part(builder.page, 'play-together').getByRole('link');
    await until(async () => assert.notEqual(await link.getAttribute('href'), play));
    await page.context().setOffline(false);
    await page.goto(await link.getAttribute('href'));
    await builder.run('Docks');
    await until(async () => assert.deepEqual(await turnOn(builder.page), after));
  });

  it('starts no table from a foe’s pattern, and says where to', async (t) => {
    const builder = await laptop(t, `${all.address}builder.html#server-key=${all.server.key}`);
    await builder.useRoster(ROSTER, 'Docks');
    await builder.edit('Guard');
    const refusal = await builder.page
      .locator('damage-monitor')
      .evaluate((monitor) =>
        monitor.startTable().catch(({ code, message }) => [code, message, monitor.live]),
      );
    assert.deepEqual(refusal, [
      'not-on-table',
      'A campaign’s foe goes on a table only with its campaign. Choose Invite players there.',
      'off',
    ]);
  });

  it('goes on alone by its badge, and keeps that play as a campaign of its own when it rejoins', async (t) => {
    const { builder, owner } = await gameMaster(t, all.address.replace('table.test', '127.0.0.1'));
    const { page } = builder;
    await sees(page, 'listens only to this computer');
    await builder.setRules({ title: 'Port Arthur' });
    await all.server.kill();
    await builder.press('Offline');
    await builder.button('Go on alone').waitFor();
    assert.equal(await page.getByText('listens only to this computer').count(), 0);
    await builder.press('Go on alone');
    await sees(page, 'This browser has left the table');
    await builder.useRoster('Name,Side,BODY\nTamsin,Party,6\nSniper,Guards,5', 'Lighthouse');
    await all.server.start();

    await page.goto(owner);
    await sees(page, /under Campaigns and backups: Port Arthur, with Docks, Lighthouse, Tamsin, Sniper\./);
    await builder.press('Rejoin the table');
    await builder.party.waitFor();
    assert.deepEqual(
      [await builder.names('party'), await builder.names('scenes')],
      [['Rin', 'Kei'], ['Docks']],
    );
    await page.reload();
    await builder.press('Campaigns and backups', 'Open: Port Arthur (played alone)');
    assert.deepEqual(await builder.names('party'), ['Rin', 'Kei', 'Tamsin']);
    assert.deepEqual((await builder.names('scenes')).sort(), ['Docks', 'Lighthouse']);
  });

  it('offers no New fight on the table’s page, even to a player who has gone on alone', async (t) => {
    const { builder, play } = await gameMaster(t);
    await builder.run('Docks');
    await builder.press('Show this scene to the players', 'Start fight');
    await builder.fight.evaluate((scene) => scene.endFight());
    const { page } = await phone(t, play, 'Rin');
    await part(page, 'recap').waitFor();
    await page.context().setOffline(true);
    await becomes(page, 'offline');
    await badgeOf(page).click();
    await press(page, 'Go on alone');
    await builder.page.goto(play);
    for (const each of [page, builder.page]) {
      await each.getByRole('button', { name: 'Fight again with everyone' }).waitFor();
      assert.equal(await each.getByRole('button', { name: 'New fight with this party' }).count(), 0);
    }
  });

  it('leaves what a phone was told of one scene out of the next', async (t) => {
    const { builder, play } = await gameMaster(t);
    await builder.useRoster('Name,Side,BODY\nAssassin,Palace,7', 'Palace');
    await builder.run('Docks');
    await builder.press('Show this scene to the players');
    await builder.fight.evaluate((scene) =>
      scene.startFight({ initiative: { [scene.fighters.find(({ name }) => name === 'Rin').id]: 99 } }),
    );
    const { page } = await phone(t, play, 'Rin');
    const away = async (meanwhile) => {
      await page.context().setOffline(true);
      await becomes(page, 'offline');
      await meanwhile();
      await page.context().setOffline(false);
    };
    await away(async () => {
      await press(page, 'Next');
      await woundFighter(builder.page, 'Rin', 3);
      for (let turns = 0; turns < 6; turns++) await builder.fight.evaluate((scene) => scene.nextTurn());
    });
    await sees(page, 'The turn had moved on');
    await sees(page, 'Rin now: 3 wounds');

    await builder.press('Back');
    await builder.run('Palace');
    await builder.press('Show this scene to the players');
    await page.getByRole('heading', { name: 'Palace', level: 1 }).waitFor();
    assert.equal(await page.locator('.missed, .unlanded').count(), 0);
    await away(() => woundFighter(builder.page, 'Rin', 1));
    await sees(page, 'Rin now: 4 wounds');
    assert.equal(await page.locator('.missed li').count(), 1);
  });

  it('goes on alone from a backup, with its secrets, where the owner link is lost', async (t) => {
    const { builder } = await gameMaster(t);
    await builder.setRules({ title: 'Port Arthur' });
    await builder.run('Docks');
    await woundFighter(builder.page, 'Guard 1', 2);
    await builder.press('Back', 'Campaigns and backups');
    await sees(builder.page, 'A backup does not hold a table’s owner link');
    const backup = await downloaded(builder.page.locator('main'), 'Back up everything');
    const second = await laptop(t, `${all.address}builder.html`);
    await second.openFile('backup.json', backup.text);
    await second.press('Restore the backup');
    const told = await second.importing.getByRole('status').innerText();
    assert.match(told, /Added: Port Arthur.*played alone.*nothing that was done there can be undone/);
    assert.doesNotMatch(told, /below/);
    await second.press('Campaigns and backups', 'Open: Port Arthur');
    await second.page.reload();
    await second.home();
    assert.deepEqual([await second.names('party'), await second.names('foes')], [['Rin', 'Kei'], ['Guard']]);
    await second.run('Docks');
    const guard = await second.fight.evaluate(({ characters }) =>
      characters.find(({ name }) => name === 'Guard 1'),
    );
    assert.deepEqual([guard.notes, guard.marks.torso.wounds], ['HUSH bribed', 2]);
    await second.press('Back', 'Invite players');
    await second.page.locator('[name=key]').fill(all.server.key);
    await second.press('Start a table');
    await second.button('Copy owner link').waitFor();
  });

  it('shares no notes by a copy or by a guess, and says whose a roster shares', async (t) => {
    const { builder, play } = await gameMaster(t);
    const rin = await phone(t, play, 'Rin');
    await builder.edit('Guard');
    await builder.press('Copy into the party');
    await sees(builder.page, 'notes were not copied');
    await builder.paste('Name,Side,Notes\nOona,Party,Likes tea\nVex,,HUSH traitor');
    await sees(builder.page, 'The players will get the notes of Oona,');
    assert.equal(await builder.row('Vex').getByRole('combobox').inputValue(), ' foe');
    await fill(builder.row('Vex'), { who: ' party' });
    await builder.page.getByText(/will get the notes of Oona.*Vex/).waitFor();
    await builder.paste('Name,Side,Notes\nOona,Party,Likes coffee\nVex,,HUSH traitor');
    await builder.press('Use this roster');
    assert.deepEqual(await builder.names('party'), ['Rin', 'Kei', 'Guard', 'Oona']);
    await until(async () => assert.match(await rin.received(), /Likes coffee/));
    assert.doesNotMatch(await rin.received(), /HUSH/);
  });

  it('is not changed by its own file, and is this browser’s again once the table is deleted', async (t) => {
    const { builder } = await gameMaster(t);
    await builder.press('Back', 'Campaigns and backups');
    const file = await builder.download('the campaign');
    await builder.run('Docks');
    await woundFighter(builder.page, 'Rin', 3);
    await builder.openFile('campaign.json', file.text);
    await sees(builder.page, 'It opens as a copy');
    await builder.press('Open it');
    await builder.page.getByRole('heading', { name: 'My campaign (copy)' }).waitFor();
    assert.doesNotMatch(await builder.card('Rin'), /wounds/);

    await builder.press('Campaigns and backups');
    await builder.page
      .getByRole('listitem')
      .filter({ hasText: 'on a table' })
      .getByRole('button', { name: /^Open/ })
      .first()
      .click();
    await builder.press('Add Sniper', 'Invite players', 'Delete the table', 'Yes, do it');
    await builder.button('Start a table').waitFor();
    await builder.page.reload();
    assert.match(await builder.card('Rin'), /torso 3 wounds/);
    assert.deepEqual(await builder.names('foes'), ['Guard', 'Sniper']);
  });

  // Version 0.2.0 made the fixtures. Rin had 3 wounds when the browser was last open, and a phone then gave her 2 more.
  it('opens whole from the released builder, with its played wounds and its table', async (t) => {
    const fixture = (name) => readFileSync(`test/fixtures/version-2/builder/${name}`);
    const { storage, snippets } = JSON.parse(fixture('on-a-table.json'));
    const server = await startServer();
    t.after(() => server.stop());
    await server.whileStopped(() => {
      rmSync(join(server.data, 'tables.sqlite-wal'), { force: true });
      writeFileSync(join(server.data, 'tables.sqlite'), gunzipSync(fixture('tables.sqlite.gz')));
    });
    const builder = await laptop(t, `${server.url}frame.html`);
    await builder.page.evaluate((items) => void Object.assign(localStorage, items), storage);
    await builder.page.goto(`${server.url}builder.html`);
    await until(async () => assert.match(await builder.card('Rin'), /torso 5 wounds/));
    assert.deepEqual(keysIn(await builder.codeOf('Docks')), keysIn(snippets.Docks).slice(0, 1));

    await builder.press('Invite players');
    const second = await laptop(t, await linkOf(builder, 'Copy owner link'));
    await second.party.waitFor();
    assert.deepEqual(await second.names('foes'), ['Guard']);
    await second.run('Docks');
    const published = await all.device(t, all.publish('docks', snippets.Docks, { server: server.url }));
    await woundFighter(second.page, 'Kei', 1);
    await allShow(
      [second.page, published],
      ['Rin, 5 wounds, kick 14, combat-pistol 12', 'Kei, 1 wounds, sword 13'],
    );
    assert.equal(await part(card(published, 'combat-scene'), 'tile').count(), 5);
  });
});
