import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { until } from '../server/until.js';
import { axeViolations } from './axe-violations.js';
import { keysIn, woundFighter } from './builder-page.js';
import { open, openAnotherTab, ROSTER, openWith } from './builder-session.js';
import { crowdedCampaign } from '../../scripts/test/crowded-campaign.js';
import { field, fill, part, press, words } from './player.js';

const namesIn = (builder) =>
  builder.fight.evaluate(({ fighters }) => fighters.map(({ name }) => name).sort());

describe('the home screen', () => {
  it('goes from nothing to a fight with stock foes in a few taps, and forgets none of it', async () => {
    const builder = await open();
    const { page } = builder;
    await builder.press('Make a first character');
    await until(() => field(page, 'name').evaluate((input) => input.matches(':focus')));
    await page.keyboard.type('Kei');
    await builder.press('Back', 'Add a scene', 'Add Drunk', 'Add Guard', 'Add Drunk');
    await builder.run();
    await press(builder.fight, 'Start fight');
    await woundFighter(builder.page, 'Kei', 4);
    await page.reload();
    assert.deepEqual(await namesIn(builder), ['Drunk 1', 'Drunk 2', 'Guard', 'Kei']);
    assert.match(await builder.card('Kei'), /torso 4 wounds Fit in 4 days, or 2 days with medical care/);
    assert.match(await builder.card('Scene 1'), /Round 1.*2 × Drunk/);
  });

  it('has a finished scene’s recap, resets it, and rests the party', async () => {
    const builder = await open();
    await builder.useRoster(ROSTER, 'Docks');
    await builder.run();
    await press(builder.fight, 'Start fight');
    await woundFighter(builder.page, 'Kei', 2);
    await woundFighter(builder.page, 'Guard 2', 12);
    await builder.fight.evaluate((scene) => scene.endFight());
    await builder.home();
    await builder.scenes.getByText('Recap').click();
    assert.match(await builder.card('Docks'), /Finished.*Dead: Guard 2/);

    await builder.press('Reset: Docks');
    assert.doesNotMatch(await builder.card('Docks'), /Finished|Recap/);
    assert.match(await builder.card('Kei'), /torso 2 wounds/);
    await builder.press('Rest');
    await fill(builder.party, { hours: '2 days' });
    await builder.press('Rest the party');
    assert.doesNotMatch(await builder.card('Kei'), /wound/);
  });

  it('forecasts only the scenes that are in view, and follows their casts', async () => {
    const builder = await open({ viewport: { width: 390, height: 700 } });
    await builder.openFile('large.json', crowdedCampaign(10, 30));
    await builder.press('Open it');
    const verdictOf = (name) =>
      part(builder.scenes.getByRole('article', { name, exact: true }), 'forecast-verdict');
    await builder.button('Run: Scene 30').scrollIntoViewIfNeeded();
    assert.match(await verdictOf('Scene 30').innerText(), /The party wins/);
    assert.equal(await verdictOf('Scene 20').count(), 0);

    await builder.useRoster('Name,Side,Count,BODY,Attacks,Defense\nTank,Enemies,9,12,gatling gun 30,30');
    await builder.plan.locator('.outcome').scrollIntoViewIfNeeded();
    await builder.plan.locator('.forecast-line').getByText('Deadly').waitFor();
    await builder.press('Take Tank out');
    await part(builder.plan.locator('.outcome'), 'forecast-verdict').waitFor({ state: 'detached' });
    assert.match(await words(builder.plan, 'forecast'), /needs at least two sides/);
  });

  it('makes one entry when a field is left, and keeps text that it cannot read in its field', async () => {
    const builder = await open();
    await builder.useRoster(ROSTER, 'Docks');
    const count = field(builder.row('Guard'), 'count');
    await count.click();
    await count.selectText();
    await builder.page.keyboard.type('12');
    await count.press('Tab');
    await builder.fill({ count: 'lots' }, builder.row('Guard'));
    assert.equal(await count.inputValue(), 'lots');
    assert.match(await words(builder.plan, 'error'), /How many: needs a whole number from 1 to 250/);
    await count.press('Escape');
    await builder.press('Undo');
    assert.equal(await count.inputValue(), '3');
    await builder.page
      .getByRole('status')
      .filter({ hasText: /^\s*Undone: a change to \w/ })
      .waitFor();
  });

  it('keeps a view open for text that it cannot read, until that is given up', async () => {
    const builder = await open();
    const { page } = builder;
    await builder.addCharacter({ name: 'Kei' });
    await field(page, 'attacks').fill('automag 14; katana 12');
    for (const leave of [() => page.goBack(), () => builder.press('Back')]) {
      await leave();
      await builder.button('Leave without it').waitFor();
      assert.equal(await field(page, 'attacks').inputValue(), 'automag 14; katana 12');
      assert.match(page.url(), /person=/);
    }
    await builder.press('Leave without it');
    assert.deepEqual(await builder.names('party'), ['Kei']);
  });

  it('takes the keyboard to the heading of each view, and opens a view once however often it is asked for', async () => {
    const builder = await open();
    const { page } = builder;
    const hasFocus = (heading) =>
      page.locator(`campaign-builder ${heading}:focus`).waitFor({ state: 'attached' });
    await builder.useRoster(ROSTER, 'Docks');
    await builder.home();
    for (let times = 0; times < 2; times++) {
      await page
        .locator('.masthead')
        .getByRole('button', { name: /^Invite/ })
        .press('Enter');
      await hasFocus('h2');
    }
    await page.goBack();
    await hasFocus('h1');
    await builder.button('Run: Docks').press('Enter');
    await builder.fight.waitFor();
    await hasFocus('h1');
  });

  it('adds one more of an example for each quick tap in one place, on the side of the scene’s foes', async () => {
    const builder = await open({ viewport: { width: 390, height: 700 }, hasTouch: true });
    const { page } = builder;
    await builder.useRoster(ROSTER, 'Docks');
    const thug = builder.button('Add Thug');
    await thug.scrollIntoViewIfNeeded();
    const { x, y } = await thug.boundingBox();
    for (const amount of [5, 6, 7]) {
      await page.touchscreen.tap(x + 10, y + 10);
      await page.getByText(`Added Thug. The scene has ${amount} fighters.`).waitFor();
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    assert.equal(await field(builder.row('Thug'), 'side').inputValue(), 'Guards');
    await builder.fill({ reserve: true }, builder.row('Thug'));
    await builder.plan.getByText('leaves out 3 fighters in reserve').first().waitFor();
  });

  it('goes home when Undo takes away what is open', async () => {
    const builder = await open();
    for (const make of [() => builder.addCharacter(), () => builder.useRoster(ROSTER, 'Docks')]) {
      await make();
      await builder.press('Undo');
      await builder.button('Campaigns and backups').waitFor();
      assert.doesNotMatch(builder.page.url(), /&/);
    }
  });

  it('has a new foe join a running scene, and leads back from its end with the recap kept', async () => {
    const builder = await open();
    await builder.useRoster(ROSTER, 'Docks');
    await builder.run();
    await press(builder.fight, 'Start fight');
    await builder.press('Add foes', 'A new foe');
    await builder.fill({ name: 'Brute', body: '9' });
    await builder.press('Back');
    await builder.run();
    const { body, side } = await builder.fight.evaluate(({ characters }) =>
      characters.find(({ name }) => name === 'Brute'),
    );
    assert.deepEqual([body, side], [9, 'Guards']);
    await builder.fight.evaluate((scene) => scene.endFight());
    await builder.fight.getByText('the recap stays').waitFor();
    assert.equal(await builder.button('New fight with this party').count(), 0);
    await press(builder.fight, 'Back to the campaign');
    await builder.scenes.getByText('Recap').waitFor();
  });

  it('makes no scene of a roster that is only the party again', async () => {
    const builder = await open();
    await builder.useRoster(ROSTER, 'Docks');
    await builder.useRoster('Name,Body\nKei,8');
    assert.deepEqual(await builder.names('scenes'), ['Docks']);
  });

  it('says which limit a change is over', async () => {
    const builder = await open();
    await builder.useRoster('Name,Side,Count\nKei,Party,\nGuard,Guards,249');
    await builder.press('Add Drunk');
    assert.match(await words(builder.page, 'error'), /over the limit of 250 fighters in a scene/);
  });

  it('explains Stun saves as the manual does', async () => {
    const builder = await open();
    await builder.press('Name and rules');
    assert.match(
      await words(builder.page.locator('.rules')),
      /Stun save A hit that marks more than half of a location’s empty boxes/,
    );
  });

  it('keeps several campaigns apart, and brings back a deleted one', async () => {
    const builder = await open();
    await builder.useRoster(ROSTER);
    await builder.home();
    await builder.press('Campaigns and backups', 'New campaign', 'Heavy Gear', 'Try the sample');
    await builder.setRules({ title: 'Badlands' });
    assert.deepEqual(await builder.names('party'), ['Miranda', 'Soren', 'Sable']);
    await builder.press('Campaigns and backups', 'Delete: My campaign');
    await builder.page.reload();
    await builder.press('Bring back: My campaign', 'Open: My campaign');
    assert.deepEqual([await builder.names('party'), await builder.names('foes')], [['Kei'], ['Guard']]);
  });

  for (const [width, colorScheme] of [
    [280, 'dark'],
    [1280, 'light'],
  ])
    it(`passes axe and fits ${width} px in ${colorScheme}, in every view`, async () => {
      const builder = await open({ viewport: { width, height: 800 }, colorScheme });
      const steps = {
        empty: () => builder.home(),
        home: () => builder.press('Try the sample'),
        scene: () => builder.edit('Last orders'),
        publish: () => builder.publish(),
        character: () => builder.edit('Kei'),
        import: () => builder.paste('Name,Side,BODY,Weapon,Age\nKei,Traitors,9,,\nOna,,3,sword,'),
        invite: () => builder.press('Invite players'),
        rules: () => builder.press('Back', 'Name and rules'),
        campaigns: () => builder.press('Back', 'Campaigns and backups'),
      };
      for (const [view, step] of Object.entries(steps)) {
        await step();
        await builder.page.evaluate(
          () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
        );
        assert.deepEqual(await axeViolations(builder.page), [], view);
        assert.equal(await builder.page.evaluate(() => document.documentElement.scrollWidth), width, view);
      }
    });
});

describe('a campaign', () => {
  it('takes back only the last change after a reload, with 300 foes and 100 scenes', async () => {
    const builder = await open();
    await builder.openFile('large.json', crowdedCampaign(300, 100));
    await builder.press('Open it');
    await builder.paste(
      ['Name,Side', ...Array.from({ length: 45 }, (_, at) => `Extra ${at},Enemies`)].join('\n'),
    );
    await fill(builder.importing, { destination: 'No scene' });
    await builder.press('Use this roster', 'Edit Scene 7', 'Delete this scene');
    await builder.page.reload();
    assert.equal((await builder.names('scenes')).length, 99);
    await builder.press('Undo');
    assert.equal((await builder.names('scenes'))[6], 'Scene 7');
    await fill(builder.foes, { find: 'extra 44' });
    assert.deepEqual(await builder.names('foes'), ['Extra 44']);
  });

  it('loses nothing between two tabs', async () => {
    const first = await open();
    await first.useRoster(ROSTER);
    const second = await openAnotherTab(first);
    await second.press('Add Sniper');
    await first.addCharacter({ name: 'Oona' });
    for (const builder of [first, second])
      await until(async () =>
        assert.deepEqual(
          [...(await builder.names('party')), ...(await builder.names('foes'))],
          ['Kei', 'Oona', 'Guard', 'Sniper'],
        ),
      );
  });

  it('works, and says so, where the browser keeps nothing', async () => {
    const builder = await open();
    await builder.page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      }),
    );
    await builder.page.reload();
    await builder.useRoster(ROSTER);
    assert.match(await words(builder.page, 'notice'), /not keeping your work/);
    assert.match((await builder.download('the campaign')).text, /"name":"Kei"/);
  });

  for (const [as, download, accept] of [
    ['its file', 'Download the campaign', 'Open it'],
    ['a backup', 'Back up everything', 'Restore the backup'],
  ])
    it(`goes to another browser as ${as}, with its wounds and keys`, async () => {
      const first = await open();
      await first.useRoster(ROSTER, 'Docks');
      await first.run();
      await woundFighter(first.page, 'Kei', 2);
      await first.setRules({ title: 'Port Arthur' });
      const snippet = await first.codeOf('Docks');
      await first.press('Back', 'Campaigns and backups');
      const [saved] = await Promise.all([first.page.waitForEvent('download'), first.press(download)]);

      const second = await open();
      await second.openFile('saved.json', readFileSync(await saved.path()));
      await second.press(accept);
      await second.home();
      await second.press('Campaigns and backups', 'Open: Port Arthur');
      assert.match(await second.card('Kei'), /torso 2 wounds/);
      assert.equal(await second.codeOf('Docks'), snippet);
    });

  it('takes the place of an empty browser’s blank campaign when it is restored, until that is undone', async () => {
    const first = await open();
    await first.useRoster(ROSTER, 'Docks');
    await first.home();
    await first.press('Campaigns and backups');
    const [saved] = await Promise.all([
      first.page.waitForEvent('download'),
      first.press('Back up everything'),
    ]);

    const second = await open();
    const restore = async () => {
      await second.openFile('saved.json', readFileSync(await saved.path()));
      await second.press('Restore the backup');
    };
    await restore();
    await second.press('Undo the restore', 'Back');
    await second.page.getByRole('heading', { name: 'Which game do you play?' }).waitFor();
    await restore();
    assert.match(await second.importing.getByRole('status').innerText(), /Added: My campaign/);
    await second.press('Back');
    await second.party.waitFor();
    await second.press('Campaigns and backups');
    await second.button('Open: My campaign').waitFor();
    assert.equal(await second.page.getByRole('button', { name: /: My campaign$/ }).count(), 2);
  });

  it('comes back from a ready page, in a browser that has never seen it', async () => {
    const first = await open();
    await first.useRoster(ROSTER, 'Docks');
    const snippet = await first.code();
    const second = await open();
    await second.openFile('docks.html', (await first.download('a ready page')).text);
    await second.press('Open it');
    assert.equal(await second.code(), snippet);
  });

  it('names a table in its snippets by its id, and keeps no key', async () => {
    const builder = await open();
    await builder.useRoster(ROSTER);
    await builder.publish({ table: 'https://example.invalid/#key=secret' });
    assert.match(await words(builder.publishing, 'error'), /table\.html#table=/);
    await builder.publish({ table: 'https://example.invalid/table.html#table=abc123&key=secret' });
    assert.match(await builder.code(), /table="abc123"/);
    assert.doesNotMatch(await builder.page.evaluate(() => JSON.stringify(localStorage)), /secret/);
  });

  it('publishes a calculator alone, with the attack that it starts with', async () => {
    const builder = await open();
    await builder.addCharacter({ name: 'Kei', defense: '12' });
    await builder.publish({ calculator: true, picker: false, monitor: false, weapon: 'sword', skill: '14' });
    assert.match(await builder.code(), /^<called-shot-calc [^>]*defense="12" weapon="sword" skill="14"/);
    await builder.publish({ difficulty: '15' });
    assert.doesNotMatch(await builder.code(), /defense/);
  });
});

describe('an import’s preview', () => {
  it('lists each change, guess and question, and changes nothing until it is used', async () => {
    const builder = await open();
    await builder.useRoster(ROSTER, 'Docks');
    await builder.paste(
      'Name,Side,BODY,REF,Dodge,Weapon,Age\nKai,Party,9,,,,30\nPilot,Pirates,,10,4,Combat Pistol,\nMate,,5,,,,',
    );
    await press(builder.row('Kai'), 'This is Kei');
    assert.match(await words(builder.row('Kai')), /Name “Kei” → “Kai” BODY 7 → 9/);
    assert.match(await words(builder.row('Pilot')), /Defense 14.*what is their skill with it/i);
    assert.match(await words(builder.row('Mate')), /Side Pirates/);
    assert.match(await words(builder.importing), /Left out for their headers: Age/);
    assert.equal(await builder.button('Use this roster').getAttribute('aria-disabled'), 'true');

    await field(builder.row('Pilot'), 'attacks').press('End');
    await builder.page.keyboard.type(' 3');
    await builder.press('Use this roster');
    assert.match(
      await builder.code(),
      /name="Kai".*body="9".*\n.*name="Pilot".*defense="14".*attacks="combat-pistol 13"/,
    );
    assert.deepEqual(await builder.names('scenes'), ['Docks', 'Scene 2']);
    await builder.press('Undo');
    assert.deepEqual([await builder.names('party'), await builder.names('scenes')], [['Kei'], ['Docks']]);
  });

  it('gives the cause of a refusal', async () => {
    const builder = await open();
    for (const [text, cause] of [
      ['Kei,7\nOona,9', /column headed Name/],
      ['https://example.invalid/wiki', /copy the snippet from its source/],
    ]) {
      await builder.paste(text);
      assert.match(await builder.importing.getByRole('alert').innerText(), cause);
    }
  });

  it('takes the rule set of a first roster, and offers a campaign for one of the other', async () => {
    const builder = await open();
    await builder.paste('Name,Agility\nMiranda,2');
    await builder.press('Use this roster');
    await builder.paste(ROSTER);
    await builder.press('Start a Mekton Zeta campaign', 'Use this roster');
    assert.deepEqual(await builder.names('party'), ['Kei']);
  });
});

// Version 0.2.0's own builder made the fixture. Rin was played to 3 wounds and BODY 7, and Guard 2 to 4 wounds.
describe('what the released builder saved', () => {
  const { storage, snippets } = JSON.parse(
    readFileSync('test/fixtures/version-2/builder/played.json', 'utf8'),
  );

  it('opens whole, as it was played, and lists the differences once', async () => {
    const builder = await openWith(storage);
    assert.match(await builder.card('Rin'), /BODY 7.*torso 3 wounds/);
    assert.match(await builder.card('Kei'), /left arm 2 wounds/);
    assert.match(await builder.page.getByRole('note').innerText(), /Rin is as they were played.*BODY 6 → 7/);
    assert.equal(
      (await builder.download('what the old builder saved')).text,
      storage['blunt-trauma-builder'],
    );
    await builder.press('Got it');
    await builder.page.reload();
    assert.deepEqual(await builder.names('scenes'), ['Docks', 'Palace']);
    assert.equal(await builder.page.getByRole('note').count(), 0);

    for (const name of ['Docks', 'Palace', 'Kei'])
      assert.deepEqual(keysIn(await builder.codeOf(name)), keysIn(snippets[name]));
    assert.deepEqual((await builder.codeOf('Docks')).match(/injuries="[^"]*/g), [
      'injuries="left-arm 2 wounds',
    ]);
    assert.equal(await field(builder.publishing, 'host').inputValue(), 'mediawiki');

    await builder.run('Docks');
    assert.match(await words(builder.fight, 'score'), /Round 1/i);
    const wounds = await builder.fight.evaluate(({ characters }) =>
      characters.map(({ name, marks }) => `${name} ${marks.torso?.wounds ?? 0}`),
    );
    assert.deepEqual(wounds, ['Rin 3', 'Kei 0', 'Guard 1 0', 'Guard 2 4', 'Guard 3 0']);
    assert.equal(await part(builder.page, 'notice').count(), 0);

    await builder.press('Back', 'Campaigns and backups', 'Open: My Heavy Gear campaign');
    assert.deepEqual(await builder.names('party'), ['Rin']);
  });

  it('opens from a browser in which nothing was played, and from its file', async () => {
    const fixture = (name) => readFileSync(`test/fixtures/version-2/${name}.json`, 'utf8');
    const stored = await openWith(JSON.parse(fixture('builder-storage')));
    assert.match(await stored.card('Zoë'), /torso 2 wounds/);
    const filed = await open();
    await filed.openFile('campaign.json', fixture('campaign'));
    await filed.press('Open it');
    assert.equal(await filed.codeOf('Dock raid'), await stored.codeOf('Dock raid'));
  });

  it('is left as it is, and offered, where it cannot be read', async () => {
    const damaged = storage['blunt-trauma-builder'].slice(0, 200);
    const builder = await openWith({ 'blunt-trauma-builder': damaged });
    await builder.press('Try the sample');
    assert.match(await words(builder.page, 'notice'), /damaged/);
    assert.equal((await builder.download('what the old builder saved')).text, damaged);
  });
});
