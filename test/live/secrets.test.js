// What the game master has not shown never reaches a player's or a reader's browser.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { axeViolations } from '../pages/axe-violations.js';
import { until } from '../server/until.js';
import { evening, PHONE, shown } from './evening.js';
import { allShow, badgeOf, becomes, buttonOf, hit, logOf, press, sees } from './play.js';

const fighter = (key, name, side, more = '') =>
  `<damage-monitor compact storage-key="${key}" name="${name}" side="${side}" ${more}></damage-monitor>`;
const JEFF = fighter('jeff', 'Jeff', 'Party', 'body="10" notes="Owes Kei a drink"');
const scene = (key, name, cast, more = '') =>
  `<combat-scene storage-key="${key}" name="${name}" ${more}>${cast.join('')}</combat-scene>`;

const BAR = scene('bar', 'Last orders', [
  JEFF,
  fighter('guard', 'Guard', 'Guards', 'notes="SECRET bribed"'),
  fighter('informer', 'Informer', 'Guards', 'notes="SECRET spy" attacks="sword 12"'),
]);
const roof = (more) =>
  scene(
    'rooftop',
    'Rooftop',
    [JEFF, fighter('sniper', 'Sniper', 'Guards', 'notes="SECRET on the roof"')],
    more,
  );

const strike = (page, attacker) =>
  shown(page).evaluate(
    (element, id) =>
      element.attack(
        id,
        'jeff',
        { weapon: 'sword', location: 'torso' },
        { totals: { attack: 20, defense: 10, damage: 1 } },
      ),
    attacker,
  );

const notesOf = (page, name) =>
  shown(page).evaluate(
    ({ characters }, wanted) => characters.find((each) => each.name === wanted)?.notes,
    name,
  );

async function typeNotes(page, name, text) {
  await press(shown(page), `Sheet: ${name}`);
  await press(page.locator('[part~=sheet]').first(), 'Edit');
  await page.locator('[part~=sheet] [name=notes]').first().fill(text);
  await page.keyboard.press('Enter');
  await press(shown(page), 'Close');
}

describe('a game master’s secrets', () => {
  const all = evening();

  /** A device, and a way to read all that it has been sent and has stored. */
  async function tapped(t, url, options) {
    const page = await all.device(t, 'about:blank', options);
    const received = [];
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => received.push(String(payload))),
    );
    page.on('response', (response) => {
      if (/socket\.io|\/tables/.test(response.url())) received.push(response.text().catch(() => ''));
    });
    await page.goto(url);
    const everything = async () =>
      [...(await Promise.all(received)), await page.evaluate(() => JSON.stringify(localStorage))].join('\n');
    return { page, everything };
  }

  it('reach no player or reader in two evenings, and all reach the owner’s other laptop', async (t) => {
    const page = await all.device(t, all.publish('bar', BAR));
    await shown(page).evaluate((element) =>
      element.startFight({ initiative: { informer: 30, jeff: 20, guard: 10 } }),
    );
    await strike(page, 'informer');
    await shown(page).evaluate((element) => element.removeFighter('informer'));
    const { id, owner, play, watch } = await shown(page).evaluate(
      (element, key) => element.startTable({ key }),
      all.server.key,
    );
    const devices = [await tapped(t, play, PHONE), await tapped(t, watch)];
    const screens = devices.map((each) => each.page);
    async function assertUnheard(pattern, wounds) {
      await allShow(screens, wounds);
      for (const { everything } of devices) {
        const text = await everything();
        assert.match(text, /Owes Kei a drink/);
        assert.equal(pattern.exec(text)?.[0], undefined);
      }
    }

    await typeNotes(page, 'Guard', 'SECRET doubled');
    await shown(page).evaluate((element) => {
      element.addCopies(element.characters[1], 2);
      element.addCopies({ name: 'Dog', notes: 'SECRET rabid' });
    });
    await strike(page, 'guard');
    await shown(page).evaluate((element) => element.endFight());
    assert.equal(await page.locator('[part~=notice]').count(), 0);

    // Next week's scene is tried out on a page of its own, and then on one that names the table.
    await page.goto(all.publish('draft', roof().replace('storage-key="rooftop"', '')));
    await strike(page, 'sniper');
    assert.match((await logOf(page))[0], /Sniper/);
    await page.goto(all.publish('roof', roof(`table="${id}"`)));
    await press(page, 'Add');
    await sees(page, 'The players have not been shown this scene.');
    await press(page, 'Start fight');
    await strike(page, 'sniper');
    const status = shown(page).locator('.unseen[role=status]').filter({ hasText: 'Jeff' }).first();
    assert.match(await status.textContent(), /^Jeff: Sniper’s sword hits/);
    assert.match((await logOf(page))[0], /Sniper/);
    await assertUnheard(/SECRET|sniper|rooftop|informer/i, 4);

    const laptop = await all.device(
      t,
      all.publish('roof', scene('rooftop', 'Rooftop', [], `table="${id}"`)) + new URL(owner).hash,
    );
    await until(async () => assert.equal(await notesOf(laptop, 'Sniper'), 'SECRET on the roof'));

    // The second evening. The server is started again, and every device loads the table anew.
    await all.server.whileStopped(() => undefined);
    for (const screen of screens) await screen.reload();
    await press(laptop, 'Show this scene to the players');
    await sees(screens[1], 'Rooftop');
    await until(async () => assert.equal(await badgeOf(page).innerText(), 'Live'));
    await typeNotes(page, 'Sniper', 'SECRET out of bullets');
    await strike(page, 'sniper');
    await assertUnheard(/SECRET|informer/i, 5);
    assert.match(await devices[0].everything(), /Sniper/);
    await until(async () => assert.equal(await notesOf(laptop, 'Sniper'), 'SECRET out of bullets'));
    await press(page, 'Undo', 'Undo');
    await until(async () => assert.equal(await notesOf(laptop, 'Sniper'), 'SECRET on the roof'));
    await page.goto(all.publish('bar', BAR));
    assert.equal(await notesOf(page, 'Guard 2'), 'SECRET doubled');
  });

  it('include those in reserve, until they are brought in as they stand', async (t) => {
    const bouncer = fighter('bouncer', 'Bouncer', 'Guards', 'reserve count="2" notes="SECRET armed"');
    const cast = [JEFF, fighter('guard', 'Guard', 'Guards'), bouncer];
    const page = await all.device(t, all.publish('door', scene('door', 'The door', cast)));
    const standing = (each) =>
      shown(each).evaluate(({ fighters }) =>
        fighters.map(({ name, reserve }) => `${name}${reserve ? '?' : ''}`).sort(),
      );
    const withReserve = (name, work) =>
      shown(page).evaluate(
        (element, [wanted, method, given]) =>
          element[method](element.fighters.find((each) => each.name === wanted).id, given),
        [name, ...work],
      );
    const wound = ['apply', { type: 'mark', location: 'head', kind: 'wound', amount: 1 }];
    await withReserve('Bouncer 1', wound);
    const { id, owner, play, watch } = await shown(page).evaluate(
      (element, key) => element.startTable({ key }),
      all.server.key,
    );
    const devices = [await tapped(t, play, PHONE), await tapped(t, watch)];
    const screens = devices.map((each) => each.page);
    async function assertUnheard(pattern, wounds) {
      await strike(page, 'guard');
      await allShow(screens, wounds);
      for (const { everything } of devices) assert.equal(pattern.exec(await everything())?.[0], undefined);
    }

    await shown(page).evaluate((element) => element.startFight());
    await withReserve('Bouncer 1', wound);
    await withReserve('Bouncer 2', ['tag', { name: 'SECRET drunk' }]);
    await shown(page).evaluate((element) => element.rest(1));
    // The page gains one more, whom the owner adds.
    await page.goto(
      all.publish(
        'door',
        scene('door', 'The door', [...cast, fighter('dog', 'Mastiff', 'Guards', 'reserve')]),
      ),
    );
    await press(page, 'Add');
    const everyone = ['Bouncer 1?', 'Bouncer 2?', 'Guard', 'Jeff', 'Mastiff?'];
    assert.deepEqual(await standing(page), everyone);
    await assertUnheard(/SECRET|bouncer|mastiff|:dog/i, 1);
    const laptop = await all.device(
      t,
      all.publish('window', scene('door', 'The door', [], `table="${id}"`)) + new URL(owner).hash,
    );
    await until(async () => assert.deepEqual(await standing(laptop), everyone));

    await withReserve('Bouncer 1', ['bringIn']);
    await assertUnheard(/SECRET|bouncer 2|mastiff/i, 2);
    assert.deepEqual(await standing(screens[1]), ['Bouncer 1', 'Guard', 'Jeff']);
    await withReserve('Bouncer 1', wound);
    const headOf = (each) =>
      shown(each).evaluate(
        ({ characters }) => characters.find(({ name }) => name === 'Bouncer 1').marks.head.wounds,
      );
    for (const each of [screens[1], laptop]) await until(async () => assert.equal(await headOf(each), 3));
    await page.reload();
    assert.deepEqual([await headOf(page), await notesOf(page, 'Bouncer 1')], [3, 'SECRET armed']);
  });

  it('are listed by Play together, and change logs when the owner changes the party', async (t) => {
    const page = await all.device(t, all.publish('asks', `<h1>Bar</h1>${BAR}`));
    await press(page, 'Invite');
    await sees(page, 'Notes that will be shared: Jeff.');
    await page.getByLabel('Who is the party?').selectOption({ label: 'Guards' });
    await sees(page, 'Notes that will be shared: Guard, Informer.');
    await page.getByLabel('Who is the party?').selectOption({ label: 'Nobody' });
    await sees(page, 'No notes will be shared.');
    assert.deepEqual(await axeViolations(page), []);
    await press(page, 'Start a table');
    await page.getByLabel('The server’s link or key').fill(all.server.link);
    await press(page, 'Start a table');
    const phone = await all.device(
      t,
      await page.locator('[part~=play-together] a').first().getAttribute('href'),
    );
    await becomes(phone, 'live');
    assert.equal(await notesOf(phone, 'Jeff'), '');

    const inParty = page.getByRole('group', { name: 'The party' }).getByLabel('Jeff');
    await inParty.check();
    await press(page, 'Yes, do it');
    await until(async () => assert.equal(await notesOf(phone, 'Jeff'), 'Owes Kei a drink'));
    await inParty.uncheck();
    await until(async () => assert.equal(await notesOf(phone, 'Jeff'), ''));
    assert.equal(await notesOf(page, 'Jeff'), 'Owes Kei a drink');
    assert.equal(await phone.getByRole('group', { name: 'The party' }).count(), 0);
  });

  it('stay secret when they are typed on a page without the live script', async (t) => {
    const { page, watch } = await all.gameMaster(t, 'with', BAR);
    const reader = await tapped(t, watch);
    await page.goto(all.publish('without', BAR, { server: '' }));
    await typeNotes(page, 'Guard', 'SECRET offline');
    await hit(page, 2);
    await page.goto(all.publish('with', BAR));
    await allShow([reader.page], 2);
    assert.doesNotMatch(await reader.everything(), /SECRET/);
    assert.equal(await notesOf(page, 'Guard'), 'SECRET offline');
  });

  it('are kept by the browser that deletes the table', async (t) => {
    const { page, id } = await all.gameMaster(t, 'deleted', BAR);
    await typeNotes(page, 'Guard', 'SECRET kept');
    const next = all.publish('next', roof(`table="${id}"`));
    await page.goto(next);
    await press(page, 'Add');
    await typeNotes(page, 'Sniper', 'SECRET too');
    await badgeOf(page).click();
    await press(page, 'Delete the table', 'Yes, do it');
    await becomes(page, 'off');
    assert.equal(await notesOf(page, 'Sniper'), 'SECRET too');
    await page.goto(all.publish('deleted', BAR));
    assert.equal(await notesOf(page, 'Guard'), 'SECRET kept');
  });

  it('include who holds a player in an unshown scene, and the hold still ends with its holder', async (t) => {
    const ada = fighter('ada', 'Ada', 'Party');
    const gear = 'ruleset="heavy-gear"';
    const { page, watch } = await all.gameMaster(t, 'oasis', scene('oasis', 'Oasis', [ada], gear));
    const reader = await tapped(t, watch);
    await page.goto(
      all.publish(
        'alley',
        scene('alley', 'Alley', [ada, fighter('strangler', 'Strangler', 'Foes', 'attacks="fist 4"')], gear),
      ),
    );
    const holdOn = (each) => shown(each).evaluate(({ characters }) => characters[0].hold);
    await shown(page).evaluate((element) =>
      element.attack(
        'strangler',
        'ada',
        { maneuver: 'lock', location: 'left-arm' },
        { totals: { attack: 6, defense: 2 } },
      ),
    );
    await until(async () => assert.equal((await holdOn(reader.page))?.margin, 4));
    assert.equal((await holdOn(page)).by, 'Strangler');
    await page.evaluate(
      () => (document.querySelector('[name=Strangler]').character = { ruleset: 'heavy-gear', killed: true }),
    );
    await page.reload();
    assert.equal((await holdOn(page)).margin, 4);
    await press(page, 'Start fight');
    await until(async () => assert.equal(await holdOn(reader.page), null));
    assert.doesNotMatch(await reader.everything(), /strangler/i);
    assert.equal(await buttonOf(reader.page, 'Add').count(), 0);
  });
});
