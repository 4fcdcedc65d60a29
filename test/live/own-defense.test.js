import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { axeViolations } from '../pages/axe-violations.js';
import { until } from '../server/until.js';
import { evening, PHONE, shown } from './evening.js';
import { becomes, buttonOf, press, sees } from './play.js';

const roadOf = (
  rules,
  gun,
  more = '',
) => `<combat-scene name="The road" storage-key="road" ruleset="${rules}">
  <damage-monitor compact storage-key="kei" name="Kei" side="Party" ${more}></damage-monitor>
  <damage-monitor compact storage-key="mark" name="Mark" side="Party"></damage-monitor>
  <damage-monitor compact storage-key="rover" name="Rover" side="Rovers" count="2" attacks="${gun}"></damage-monitor>
</combat-scene>`;

/** The rovers all but never hit, so Kei stays up. */
const MEKTON = roadOf('mekton', 'combat pistol 1, frag grenade 1', 'body="10" defense="40"');
const HEAVY_GEAR = roadOf('heavy-gear', 'knife 1', 'defense="3+9"');

const questionOn = (phone) => phone.locator('.question');
const typeDice = (phone, text) => phone.locator('[name=own-dice]').fill(text);
const rollsOn = (page) => page.evaluate(() => window.rolls);

describe('a player who rolls their own defense', () => {
  const all = evening();

  /** Waits until each page has been sent all that any of them has sent so far, by a change that goes round them. */
  async function heard(...pages) {
    for (const [at, page] of [...pages, pages[0]].entries()) {
      const mark = `${Date.now()} ${at}`;
      await page.evaluate((text) => window.mark.apply({ type: 'edit', changes: { notes: text } }), mark);
      for (const each of pages)
        await each.waitForFunction((text) => window.mark.character.notes === text, mark);
    }
  }

  /** The sheet of someone who is taken out of the scene, so that changing it drops no question. */
  const addMark = (page, table) =>
    page.evaluate((id) => {
      window.mark = Object.assign(document.createElement('damage-monitor'), {
        table: id,
        storageKey: 'mark',
      });
      window.mark.style.display = 'none';
      document.body.append(window.mark);
    }, table);

  /** It is Rover 1's turn, and Kei's phone has the switch on. */
  async function road(t, markup = MEKTON) {
    const { page, play, id } = await all.gameMaster(t, 'road', markup);
    await addMark(page, id);
    await shown(page).evaluate((scene) => {
      scene.removeFighter('mark');
      window.rolls = [];
      scene.addEventListener('attack-roll', ({ detail }) => window.rolls.push(detail.result));
      const [kei, first, second] = scene.fighters.map((each) => each.id);
      scene.startFight({ initiative: { [first]: 30, [second]: 20, [kei]: 10 } });
    });
    const phone = await all.device(t, play, PHONE);
    await press(phone, 'Kei');
    await addMark(phone, id);
    const choice = phone.getByLabel('I roll my own defense');
    assert.equal(await choice.isChecked(), false);
    await choice.check();
    await heard(phone, page);
    return { page, phone, choice, id, play };
  }

  /** Every page has that many attacks in its log, and nobody is being asked. */
  async function landed(amount, page, phone) {
    await heard(phone, page);
    for (const each of [page, phone]) {
      await press(shown(each), 'Log');
      const lines = await shown(each).locator('[part~=log] li').allInnerTexts();
      assert.equal(lines.filter((line) => / against /.test(line)).length, amount, lines.join('\n'));
      await press(shown(each), 'Log');
    }
    assert.equal(await questionOn(phone).count(), 0);
  }

  it('is buzzed and asked, and one tap lands the game master’s attack, however often they tap', async (t) => {
    const { page, phone } = await road(t);
    await phone.evaluate(() => {
      window.buzzes = 0;
      navigator.vibrate = () => ++window.buzzes;
    });
    await press(page, 'Roll');
    await sees(questionOn(phone), 'Rover 1 shoots at you.');
    await buttonOf(page, 'Roll for them').waitFor();
    assert.deepEqual([await rollsOn(page), await axeViolations(phone)], [[], []]);
    await buttonOf(phone, 'Defend').evaluate((button) => [button.click(), button.click()]);
    await landed(1, page, phone);
    assert.equal(await phone.evaluate(() => window.buzzes), 1);
    await press(shown(page), 'Undo');
    assert.equal(await shown(page).evaluate(({ round }) => round), 1);
    await sees(phone, 'Undone');
  });

  it('types their dice or their total, and is told on their own phone what is wrong with them', async (t) => {
    const { page, phone } = await road(t);
    await press(page, 'Roll');
    await typeDice(phone, '10');
    await press(phone, 'Defend');
    await sees(questionOn(phone), /roll.* again|another/i);
    await typeDice(phone, '10.4');
    await phone.keyboard.press('Enter');
    await press(page, 'Attack again');
    await until(async () => (await rollsOn(page)).length === 1);
    await typeDice(phone, '77');
    await sees(questionOn(phone), /total.* 77/i);
    await press(phone, 'Defend');
    await landed(2, page, phone);
    const against = (await rollsOn(page)).map(({ steps }) => steps.find((step) => 'against' in step).against);
    assert.deepEqual(against, [40 + 10 + 4, 77]);
  });

  it('has their pool counted in Heavy Gear, and keeps it while the game master puts a slip right', async (t) => {
    const { page, phone } = await road(t, HEAVY_GEAR);
    await press(page, 'Dice & mods');
    await page.locator('[name=attack-dice]').fill('2 2');
    await press(page, 'Roll');
    await sees(questionOn(phone), 'Rover 1 attacks you.');
    await typeDice(phone, '6 5');
    await press(phone, 'Defend');
    await sees(questionOn(phone), /needs 3 dice/i);
    await typeDice(phone, '654');
    await press(phone, 'Defend');
    await sees(page, /needs only 1 die/i);
    await page.locator('[name=attack-dice]').fill('2');
    await press(page, 'Roll');
    await landed(1, page, phone);
    assert.deepEqual((await rollsOn(page))[0].dice, { attack: [2], defense: [6, 5, 4] });
  });

  it('is rolled for if they never answer, and an answer that comes late counts for nothing', async (t) => {
    const { page, phone } = await road(t);
    await press(page, 'Roll', 'Roll for them');
    await landed(1, page, phone);

    await press(page, 'Attack again');
    await typeDice(phone, '77');
    await page.route('**/held', async (route) => {
      await press(phone, 'Defend');
      await route.fulfill({ body: '' });
    });
    // The game master's page takes in nothing while this runs, so the answer is there only after the press.
    await buttonOf(page, 'Roll for them').evaluate((button) => {
      const request = new XMLHttpRequest();
      request.open('GET', '/held', false);
      request.send();
      button.click();
    });
    await landed(2, page, phone);
    assert.ok((await rollsOn(page)).every(({ dice }) => dice.defense));
  });

  it('is not attacked twice by a press of Roll for them that comes just after their answer', async (t) => {
    const { page, phone } = await road(t);
    await press(page, 'Roll');
    await buttonOf(page, 'Roll for them').evaluate((button) =>
      button.getRootNode().host.addEventListener('attack-roll', () => setTimeout(() => button.click())),
    );
    await press(phone, 'Defend');
    await landed(1, page, phone);
  });

  it('is no longer asked after any other change, or a reload of either page', async (t) => {
    const { page, phone, choice } = await road(t);
    const changes = [
      () => shown(page).evaluate((scene) => scene.note('Dust blows over')),
      () => page.locator('[name=location]').first().selectOption('head'),
      () => phone.reload(),
      () => page.reload(),
    ];
    for (const change of changes) {
      await until(async () => {
        await press(page, 'Roll');
        await buttonOf(page, 'Roll for them').waitFor({ timeout: 2000 });
      });
      await questionOn(phone).waitFor();
      await change();
      await buttonOf(page, 'Roll').waitFor();
      await becomes(phone, 'live');
      await questionOn(phone).waitFor({ state: 'detached' });
      assert.ok(await choice.isChecked());
    }
    assert.equal(await phone.getByText('Last attack on you').count(), 0);
  });

  it('is not waited for by a mob, a blast, a program or typed dice, or with the switch off', async (t) => {
    const { page, phone, choice } = await road(t);
    const hasRolled = async (amount) => assert.equal((await rollsOn(page)).length, amount);
    await press(page, 'Both attack & end turn');
    await hasRolled(2);
    await shown(page).evaluate((scene) => {
      scene.attack(scene.fighters[0].id, 'kei');
      scene.nextTurn();
    });
    await hasRolled(3);
    await press(page, 'Dice & mods');
    await page.locator('[name=defense-dice]').fill('7');
    await press(page, 'Roll');
    await hasRolled(4);
    await choice.uncheck();
    await heard(phone, page);
    await press(page, 'Attack again');
    await hasRolled(5);
    await choice.check();
    await heard(phone, page);
    await page.getByRole('button', { name: /^Frag grenade/ }).click();
    await press(page, 'Attack again');
    await hasRolled(6);
  });

  it('hears nothing of an attack in a scene that has not been shown', async (t) => {
    const { page, phone, id } = await road(t);
    const cellar = MEKTON.replace('"road"', `"cellar" table="${id}"`)
      .replace('"rover" name="Rover"', '"ghoul" name="Ghoul"')
      .replace('The road', 'The cellar');
    await page.goto(all.publish('cellar', cellar));
    await press(page, 'Add');
    await sees(page, 'Not shown');
    await page.locator('[name=attacker]').selectOption({ label: 'Ghoul 1' });
    await press(page, 'Roll');
    await sees(page.locator('[part~=result]'), /Ghoul 1/);
    assert.equal(await buttonOf(page, 'Roll for them').count(), 0);
    await shown(page).evaluate((scene) =>
      scene.apply('kei', { type: 'hit', location: 'torso', source: 'edged', amount: 3 }),
    );
    await sees(phone, '3 wounds');
    assert.equal(await questionOn(phone).or(phone.getByText('Ghoul')).count(), 0);
  });
});
