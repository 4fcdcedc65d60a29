import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { axeViolations } from '../pages/axe-violations.js';
import { until } from '../server/until.js';
import { evening, PHONE, shown } from './evening.js';
import { allShow, badgeOf, BAR, becomes, buttonOf, hit, JEFF, logOf, press, sees } from './play.js';

const SECRET = BAR.replace('name="Guard"', 'name="Guard" notes="SECRET on the roof"');
const DAY_MS = 86_400_000;

const startFight = (page) =>
  shown(page).evaluate((scene) => scene.startFight({ initiative: { guard: 30, kei: 20, jeff: 10 } }));
const choicesOn = async (phone) =>
  (await phone.locator('.choices button').allInnerTexts()).map((text) => text.trim().replace(/\s+/g, ' '));
const offers = (phone, names) => until(async () => assert.deepEqual(await choicesOn(phone), names));
const sheetsOn = (phone) => phone.locator('main > div > damage-monitor');
const hasSheets = (phone, names) =>
  until(async () =>
    assert.deepEqual(
      await sheetsOn(phone).evaluateAll((all) => all.map(({ character }) => character.name)),
      names,
    ),
  );
const setHidden = (phone, hidden) =>
  phone.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

describe('players', () => {
  const all = evening();

  async function playing(t, link, name) {
    const phone = await all.device(t, link, PHONE);
    await press(phone, name);
    await sees(phone, `You are ${name}`);
    return phone;
  }

  it('pick from the party, and watch until they have', async (t) => {
    const { page, play, owner } = await all.gameMaster(t, 'pick', SECRET);
    await startFight(page);
    const phone = await all.device(t, play, PHONE);
    await sees(phone, 'Guard’s turn');
    await offers(phone, ['Jeff', 'Kei']);
    const controls = await shown(phone).getByRole('button').allInnerTexts();
    assert.deepEqual(
      controls.map((text) => text.trim()),
      ['Live', 'Log'],
    );
    await press(phone, 'Kei');
    await buttonOf(phone, 'Attack out of turn').waitFor();
    await press(phone, 'Change');
    await offers(phone, ['Jeff', 'Kei']);
    assert.equal(await buttonOf(phone, 'Attack out of turn').count(), 0);
    await buttonOf(await all.device(t, owner), 'Sheet: Guard').waitFor();
  });

  it('see who is taken while that phone is off, and can pick them on a second device', async (t) => {
    const { page, play } = await all.gameMaster(t, 'taken', BAR);
    const first = await playing(t, play, 'Kei');
    const second = await all.device(t, play, PHONE);
    await offers(second, ['Jeff', 'Kei Taken']);
    await first.goto('about:blank');
    await second.reload();
    await offers(second, ['Jeff', 'Kei Taken']);
    assert.deepEqual(await axeViolations(second), []);
    await press(second, 'Kei Taken');
    await sees(second, 'You are Kei');
    await press(second, 'Change');
    await first.goto(play);
    await press(first, 'Change');
    await offers(second, ['Jeff', 'Kei']);
    assert.deepEqual(await logOf(page), []);
  });

  for (const way of ['Replace the play link', 'Move to a new table'])
    it(`are no longer Taken after ${way}, until they are back with the new link`, async (t) => {
      const { page, play } = await all.gameMaster(t, 'lapsed', BAR);
      const first = await playing(t, play, 'Kei');
      await hit(first, 1);
      await allShow([page], 1);
      await badgeOf(page).click();
      await press(page, way, 'Yes, do it');
      const fresh = await until(async () => {
        const link = await page.locator('.invitation a').getAttribute('href');
        return link !== play && link;
      });
      await hit(page, 1);
      const second = await all.device(t, fresh, PHONE);
      await allShow([second], 2);
      await offers(second, ['Jeff', 'Kei']);
      await first.goto('about:blank');
      await first.goto(fresh);
      await sees(first, 'You are Kei');
      await offers(second, ['Jeff', 'Kei Taken']);
    });

  it('have their whole sheets side by side on a watch screen with no scene', async (t) => {
    const party = ['Jeff', 'Kei', 'Oona'].map(
      (name) => `<damage-monitor name="${name}" storage-key="${name}" side="Party"></damage-monitor>`,
    );
    const { page, watch } = await all.gameMaster(t, 'between', party.join(''));
    for (const at of [1, 2]) {
      const monitor = page.locator('damage-monitor').nth(at);
      await press(monitor, 'Share', 'Play together');
      await monitor.getByRole('button', { name: /^Put it on/ }).click();
    }
    const screen = await all.device(t, watch, { viewport: { width: 1920, height: 1080 } });
    await hasSheets(screen, ['Jeff', 'Kei', 'Oona']);
    const boxes = await Promise.all((await sheetsOn(screen).all()).map((sheet) => sheet.boundingBox()));
    assert.equal(new Set(boxes.map(({ y }) => y)).size, 1);
    assert.ok(
      boxes.every(({ width, height }) => width > 550 && height > 400 && height < 1080),
      JSON.stringify(boxes),
    );
  });

  it('can pick anyone where there is no party, and have only their own side’s sheets', async (t) => {
    const { play } = await all.gameMaster(t, 'no-party', BAR.replaceAll('"Party"', '"Reds"'));
    const phone = await all.device(t, play, PHONE);
    await offers(phone, ['Jeff', 'Kei', 'Guard']);
    await press(phone, 'Kei');
    await hasSheets(phone, ['Kei', 'Jeff']);
  });

  it('are shown no foe’s sheet or notes, in the fight or after it', async (t) => {
    const { page, play, watch } = await all.gameMaster(t, 'foes', SECRET);
    const phone = await playing(t, play, 'Kei');
    const screen = await all.device(t, watch);
    await hasSheets(phone, ['Kei', 'Jeff']);
    await phone.locator('[data-fighter=guard]').click();
    await press(sheetsOn(phone).first(), 'Share', 'Saved sheets');
    assert.deepEqual((await phone.locator('[part~=saved] b').allInnerTexts()).sort(), ['Jeff', 'Kei']);
    assert.equal(await phone.getByText('SECRET').count(), 0);

    await press(page, 'Cast', 'Remove: Guard', 'Remove: Jeff');
    for (const each of [phone, screen]) await sees(each, 'Jeff left');
    await hasSheets(phone, ['Kei', 'Jeff']);
    await hasSheets(screen, ['Jeff']);
    await press(phone, 'Change');
    await offers(phone, ['Kei', 'Jeff']);
  });

  it('can open only the party’s sheets in a scene on the wiki', async (t) => {
    const { page, id, play } = await all.gameMaster(t, 'on-wiki', SECRET);
    await startFight(page);
    await sees(page, 'SECRET on the roof');
    const embed = all.publish('window', `<combat-scene table="${id}" storage-key="bar"></combat-scene>`);
    const player = await all.device(t, embed + new URL(play).hash);
    await player.locator('[data-fighter=guard]').click();
    await buttonOf(player, 'Sheet: Kei').waitFor();
    assert.equal(await player.locator('[part~=sheet]').or(buttonOf(player, 'Sheet: Guard')).count(), 0);
    assert.equal(await player.getByText('SECRET').count(), 0);
  });

  it('open an ally’s sheet and treat it', async (t) => {
    const heavyGear = `<combat-scene ruleset="heavy-gear" storage-key="dunes">
      <damage-monitor compact storage-key="ada" name="Ada" side="Party"></damage-monitor>
      <damage-monitor compact storage-key="vic" name="Vic" side="Party" injuries="light wound"></damage-monitor>
      <damage-monitor compact storage-key="rover" name="Rover" side="Rovers"></damage-monitor>
    </combat-scene>`;
    const { page, play } = await all.gameMaster(t, 'treat', heavyGear);
    const phone = await playing(t, play, 'Ada');
    const vic = sheetsOn(phone).last();
    await press(vic, 'Vic');
    await vic.getByRole('button', { name: /^Treat/ }).click();
    await until(async () => assert.match((await logOf(page))[0] ?? '', /^Vic: .*treated.*\(Ada\)$/i));
  });

  it('have their turn in the title and on the screen, and one buzz for it', async (t) => {
    const { page, play } = await all.gameMaster(t, 'turn', BAR);
    await startFight(page);
    const phone = await playing(t, play, 'Kei');
    await phone.evaluate(() => {
      window.buzzes = 0;
      navigator.vibrate = () => ++window.buzzes;
    });
    assert.equal(await phone.title(), 'Last orders');
    const topOfFight = () => shown(phone).evaluate((scene) => Math.round(scene.getBoundingClientRect().top));
    await phone.evaluate(() => scrollTo(0, document.body.scrollHeight));
    assert.ok((await topOfFight()) < -300);
    await press(page, 'Next');
    await until(async () => assert.equal(await phone.title(), 'Your turn · Last orders'));
    assert.ok(Math.abs(await topOfFight()) < 100);
    await press(phone, 'Roll', 'Next');
    await sees(phone, 'Jeff’s turn');
    assert.deepEqual([await phone.title(), await phone.evaluate(() => window.buzzes)], ['Last orders', 1]);
  });

  const ABSENCES = {
    offline: [
      (phone) =>
        phone
          .context()
          .setOffline(true)
          .then(() => becomes(phone, 'offline')),
      (phone) => phone.context().setOffline(false),
    ],
    'with the phone locked': [(phone) => setHidden(phone, true), (phone) => setHidden(phone, false)],
    'with the tab closed': [(phone) => phone.goto('about:blank'), (phone, link) => phone.goto(link)],
  };
  for (const [how, [leave, comeBack]] of Object.entries(ABSENCES)) {
    it(`are told what happened to them ${how}, and nothing that they saw`, async (t) => {
      const { page, play } = await all.gameMaster(t, 'away', BAR);
      await hit(page, 1);
      const phone = await playing(t, play, 'Jeff');
      const told = phone.getByRole('alert', { name: 'While you were away' });
      await hit(page, 2);
      await allShow([phone], 3);
      assert.equal(await told.count(), 0);

      await leave(phone);
      await shown(page).evaluate((scene) =>
        scene.apply('kei', { type: 'hit', location: 'torso', source: 'edged', amount: 1 }),
      );
      await hit(page, 4);
      await comeBack(phone, play);
      await sees(told, 'Jeff now: 7 wounds.');
      assert.match(
        (await told.getByRole('listitem').allInnerTexts()).join('\n'),
        /^.*4 wounds.*\(Game master\)$/,
      );
      await press(told, 'Got it');
      await phone.reload();
      await becomes(phone, 'live');
      await hit(page, 1);
      await allShow([phone], 8);
      assert.equal(await told.count(), 0);
    });
  }

  it('are told of a hit that was taken back while they were away', async (t) => {
    const { page, play } = await all.gameMaster(t, 'away-undone', BAR);
    await hit(page, 2);
    const phone = await playing(t, play, 'Jeff');
    await allShow([phone], 2);
    await phone.goto('about:blank');
    await press(page, 'Undo');
    await phone.goto(play);
    await sees(phone.locator('.missed'), /Taken back: .*2 wounds/);
    await sees(phone, 'Jeff now: unhurt.');
    assert.deepEqual(await axeViolations(phone), []);
  });

  it('leave a roll that they take back in the log, struck through', async (t) => {
    const { page, play } = await all.gameMaster(t, 'struck', BAR);
    const phone = await playing(t, play, 'Kei');
    await press(phone, 'Roll');
    await press(shown(phone), 'Undo');
    await press(page, 'Log');
    const line = page.locator('[part~=log] li');
    assert.match(await line.locator('s').innerText(), /^Guard: Kei’s kick.*\(Kei\)$/);
    assert.match(await line.ariaSnapshot(), /Taken back:/);
    assert.equal(await line.getByRole('button').count(), 0);
    await press(shown(phone), 'Redo');
    await line.getByRole('button', { name: /^Take back/ }).waitFor();
    assert.equal(await line.locator('s').count(), 0);
  });

  it('find each day’s date in the log, once', async (t) => {
    const page = await all.device(t, all.publish('dates', JEFF), { locale: 'en-US', timezoneId: 'UTC' });
    for (const time of ['2026-03-06T20:00Z', '2026-03-06T21:00Z', '2026-03-13T20:00Z']) {
      await page.clock.setFixedTime(time);
      await hit(page);
    }
    await press(page, 'Log');
    assert.deepEqual(await page.locator('[part~=log] .day').allInnerTexts(), [
      'Friday, March 13, 2026',
      'Friday, March 6, 2026',
    ]);
  });

  it('have nothing to undo of a fight that the game master has ended, on their sheet or in the next scene', async (t) => {
    const { page, play } = await all.gameMaster(t, 'ended', BAR);
    await startFight(page);
    const phone = await playing(t, play, 'Jeff');
    const sheet = sheetsOn(phone).first();
    const canUndo = async (element) =>
      (await buttonOf(element, 'Undo').getAttribute('aria-disabled')) !== 'true';
    const takeHit = async (amount) => {
      await sheet.locator('[name=source]').selectOption('edged');
      await sheet.locator('[name=amount]').fill(amount);
      await sheet.locator('[name=amount]').press('Enter');
    };
    await takeHit('2');
    await allShow([page], 2);
    assert.ok(await canUndo(sheet));
    await press(page, 'Cast', 'End fight');
    await until(async () => !(await canUndo(sheet)));

    await phone.clock.setFixedTime(Date.now() + 7 * DAY_MS);
    await phone.reload();
    await becomes(phone, 'live');
    assert.equal(await canUndo(sheet), false);
    const docks = BAR.replace('Last orders', 'The docks').replace('"bar"', '"docks"');
    await page.goto(all.publish('docks', docks));
    await shown(page).evaluate((scene, key) => scene.startTable({ key }), all.server.key);
    await sees(phone, 'The docks');
    assert.equal(await canUndo(shown(phone)), false);

    await takeHit('1');
    await allShow([page], 3);
    await press(sheet, 'Undo');
    await allShow([page], 2);
  });

  for (const where of ['the table’s page', 'a wiki']) {
    it(`are offered to rejoin when they open the play link in the tab of ${where} that went on alone`, async (t) => {
      const { page, id, play } = await all.gameMaster(t, 'rejoin', BAR);
      const embed = all.publish('rejoins', `<combat-scene table="${id}" storage-key="bar"></combat-scene>`);
      const link = where === 'a wiki' ? embed + new URL(play).hash : play;
      const phone = await all.device(t, link, PHONE);
      await becomes(phone, 'live');
      await phone.context().setOffline(true);
      await becomes(phone, 'offline');
      await badgeOf(phone).click();
      await press(phone, 'Go on alone');
      await badgeOf(phone).click();
      await hit(phone, 5);
      await phone.context().setOffline(false);
      await hit(page, 2);

      await phone.goto(link);
      await buttonOf(phone, 'Rejoin the table').waitFor();
      await allShow([phone], 5);
      await buttonOf(phone, 'Rejoin the table').press('Enter');
      await becomes(phone, 'live');
      await allShow([page, phone], 2);
      assert.equal(await phone.locator('main:focus-within').count(), 1);
    });
  }
});
