// What the players see of a campaign, and what becomes of changes that cross.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { axeViolations } from '../pages/axe-violations.js';
import { BuilderPage } from '../pages/builder-page.js';
import { fill, part } from '../pages/player.js';
import { until } from '../server/until.js';
import { evening, PHONE, shown } from './evening.js';
import { badgeOf, BAR, becomes, buttonOf, logOf, press, sees } from './play.js';

const SHOW = 'Show this scene to the players';

const rosterWith = (foe) =>
  [
    'Name,Side,BODY,Attacks,Notes,Reserve',
    'Rin,Party,10,kick 14; combat pistol 12,Owes Kei,',
    `${foe},Foes,10,"Cursed blade 17 (source edged, damage 1d6)",HUSH bribed,`,
    `${foe}’s dog,Foes,10,,,yes`,
  ].join('\n');

const idOf = (page, name) =>
  shown(page).evaluate(({ fighters }, name) => fighters.find((each) => each.name === name).id, name);

const wound = async (page, name, amount) =>
  shown(page).evaluate(
    (scene, [id, amount]) => void scene.apply(id, { type: 'mark', location: 'torso', kind: 'wound', amount }),
    [await idOf(page, name), amount],
  );

const hasWounds = (page, name, wounds) =>
  until(async () => {
    const characters = await shown(page).evaluate((scene) => scene.characters);
    assert.equal(characters.find((each) => each.name === name).marks.torso?.wounds ?? 0, wounds);
  });

const stored = (page) => page.evaluate(() => JSON.stringify(localStorage));

async function whileOffline(page, work) {
  await page.context().setOffline(true);
  await becomes(page, 'offline');
  await work();
  await page.context().setOffline(false);
}

describe('a campaign’s scenes on a table', () => {
  const all = evening();
  const laptop = async (t, url = `${all.address}builder.html#server-key=${all.server.key}`) =>
    new BuilderPage(await all.device(t, url));

  async function startTable(builder) {
    await builder.press('Start a table', 'Copy owner link');
    return {
      owner: await builder.page.locator('pre.copyable').innerText(),
      play: await part(builder.page, 'play-together').getByRole('link').getAttribute('href'),
    };
  }

  async function phoneAt(t, play) {
    const phone = await all.device(t, play, PHONE);
    await phone.getByRole('button', { name: /^Rin/ }).first().click();
    return phone;
  }

  /** Docks has a Guard and Palace a Priest. Neither has been run. */
  async function campaign(t) {
    const builder = await laptop(t);
    await builder.useRoster(rosterWith('Guard'), 'Docks');
    await builder.useRoster(rosterWith('Priest'), 'Palace');
    await builder.press('Invite players');
    const links = await startTable(builder);
    return { builder, ...links, phone: await phoneAt(t, links.play) };
  }

  it('keep the players where they were last sent, through a rename and a phone’s late change', async (t) => {
    const { builder, phone } = await campaign(t);
    await builder.run('Docks');
    await sees(builder.page, 'The players will get the names, numbers and injuries of Guard.');
    await builder.press(SHOW);
    await sees(builder.page, 'Players see this');
    await sees(builder.page, 'The players see whoever comes into this scene');
    await whileOffline(phone, async () => {
      await builder.run('Palace');
      await builder.press(SHOW);
      for (let hits = 0; hits < 9; hits++) await wound(phone, 'Guard', 1);
    });
    await builder.edit('Docks');
    await builder.plan.getByRole('textbox').first().fill('Old docks');
    await builder.page.keyboard.press('Tab');
    await builder.run('Old docks');
    await hasWounds(builder.page, 'Guard', 9);
    await wound(builder.page, 'Rin', 1);
    await hasWounds(phone, 'Rin', 1);
    assert.equal(await phone.locator('h1').innerText(), 'Palace');
    assert.equal(await builder.page.getByText('Players see this').count(), 0);
    assert.match(await builder.card('Palace'), /Players see it/);
    assert.match(await builder.card('Old docks'), /Shown before/);

    await builder.run('Old docks');
    await builder.press(SHOW);
    await sees(phone, 'Old docks');
  });

  it('tell a phone only the damage of a hit from one that is unshown, and nothing of a miss', async (t) => {
    const { builder, phone } = await campaign(t);
    await builder.run('Palace');
    const ids = [await idOf(builder.page, 'Priest'), await idOf(builder.page, 'Rin')];
    for (const totals of [
      { attack: 1, defense: 20 },
      { attack: 20, defense: 1, damage: 3 },
    ]) {
      await builder.fight.evaluate(
        (scene, [ids, totals]) => void scene.attack(...ids, { location: 'torso' }, { totals }),
        [ids, totals],
      );
      assert.match(await part(builder.fight, 'result').first().innerText(), /Cursed blade/);
    }
    await until(async () => assert.match((await logOf(phone)).join(), /3 wounds/));
    assert.equal((await logOf(phone)).length, 1);
    assert.doesNotMatch(await stored(phone), /Cursed|Priest|attack-/);
  });

  it('show the owner a foe, with no way to send them to the players', async (t) => {
    const { builder } = await campaign(t);
    await builder.edit('Priest');
    await until(async () => assert.equal(await badgeOf(shown(builder.page)).innerText(), 'Not shown'));
    assert.equal(await part(builder.page, 'notice').count(), 0);
    assert.equal(await buttonOf(builder.page, 'Add').count(), 0);
    await sees(builder.page, 'A copy in the party gives the players this name');
  });

  it('go only on their own campaign’s table, which no other scene is offered', async (t) => {
    const { builder, play } = await campaign(t);
    const { page } = builder;
    await builder.press('Back', 'Campaigns and backups', 'New campaign');
    await builder.useRoster(rosterWith('Pirate'), 'Reef');
    await builder.run('Reef');
    await builder.press('Invite');
    await sees(page, 'The players will see “Reef”, and get the names, numbers and injuries of Rin, Pirate.');
    assert.equal(await page.getByRole('button', { name: /^Put it on/ }).count(), 0);
    const second = await startTable(builder);
    assert.notEqual(second.play, play);
    await sees(await phoneAt(t, second.play), 'Pirate');
    await builder.press('Back');
    await sees(page, 'Players see this');

    await page.goto(all.address);
    await press(page.locator('combat-scene').first(), 'Invite');
    await buttonOf(page, 'Start a table').waitFor();
    assert.equal(await page.getByRole('button', { name: /^Put it on/ }).count(), 0);
  });

  it('take an offline device’s hits on those who are revealed meanwhile, and list the rest', async (t) => {
    const { builder, owner, phone } = await campaign(t);
    await builder.run('Docks');
    const tablet = await laptop(t, owner);
    await tablet.run('Docks');
    await whileOffline(tablet.page, async () => {
      await wound(tablet.page, 'Guard', 2);
      await wound(tablet.page, 'Guard’s dog', 3);
      await tablet.press('Start fight');
      await builder.press(SHOW, 'Bring in: Guard’s dog');
      await sees(phone, 'Guard’s dog');
    });
    for (const page of [phone, builder.page, tablet.page]) {
      await hasWounds(page, 'Guard', 2);
      await hasWounds(page, 'Guard’s dog', 3);
    }
    await tablet.page.reload();
    const listed = part(tablet.page, 'notice');
    assert.match(await listed.innerText(), /^1 change could not be made.*The fight begins/s);
    assert.deepEqual(await axeViolations(tablet.page), []);
    await tablet.press('Got it');
    await listed.waitFor({ state: 'detached' });
    assert.equal(await part(builder.page, 'notice').count(), 0);
  });

  it('tell a player and the game master that a raised skill went with a swapped gun', async (t) => {
    const { builder, phone } = await campaign(t);
    await whileOffline(phone, async () => {
      await press(phone, 'Edit');
      await fill(phone, { attacks: 'kick 14; combat pistol 13' });
      await phone.keyboard.press('Enter');
      await builder.edit('Rin');
      await builder.fill({ attacks: 'kick 14; automag 12' });
    });
    for (const page of [phone, builder.page])
      await part(page, 'notice').getByText('Rin: A change to combat pistol was lost').waitFor();
  });

  it('keep a running fight’s order, turn and tags when the table’s party takes the page’s place', async (t) => {
    const week = (name) => BAR.replace(/ storage-key="\w+"/g, '').replace('Last orders', name);
    const { page, watch } = await all.gameMaster(t, 'week-1', week('One'));
    await page.goto(all.publish('week-2', week('Two')));
    await shown(page).evaluate((scene) => {
      const [jeff, kei, guard] = scene.fighters.map(({ id }) => id);
      scene.startFight({ initiative: { [kei]: 43, [guard]: 42, [jeff]: 41 } });
      scene.tag(jeff, { name: 'In cover' });
    });
    const fightOn = (each) =>
      shown(each).evaluate(({ fighters, turn }) =>
        fighters.map(({ id, name, initiative, tags }) => [name, initiative, tags.length, id === turn]),
      );
    await press(page, 'Invite', 'Put it on “One: Jeff, Kei”');
    const screen = await all.device(t, watch);
    await sees(screen, 'Two');
    for (const each of [page, screen])
      assert.deepEqual(await fightOn(each), [
        ['Kei', 43, 0, true],
        ['Guard', 42, 0, false],
        ['Jeff', 41, 1, false],
      ]);
  });
});
