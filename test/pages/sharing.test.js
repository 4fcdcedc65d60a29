import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe } from 'node:test';
import {
  button,
  card,
  characterOf,
  chooseLargeFile,
  copied,
  downloaded,
  field,
  fill,
  part,
  press,
  takeHit,
  track,
  words,
} from './player.js';
import { scenario } from './site.js';

const JEFF = '<damage-monitor name="Jeff" body="4" injuries="torso 2 wounds"></damage-monitor>';
const SHEETS = {
  Mekton: `name="Kei" body="8" stun="9" hits="head 9" armor="light mesh (torso, worn torso 2), Quilt (sp 4, padded, arms, mobility 1)"
    injuries="torso 5 wounds 2 bruises; left arm 12 wounds" attacks="sword 12 (damage-bonus 1d6)" defense="9" death-margin="2"`,
  'Heavy Gear': `name="Kei" ruleset="heavy-gear" stamina="30" health="1" armor="duster, Pot (value 4, rigid, head)" fumble="one"
    injuries="head light bruise 4h; left arm deep wound treated; knocked down; right leg held 2" attacks="fist 3 (specialization segal)"`,
};

const upload = (within, text) =>
  within
    .getByLabel('Open a file…')
    .setInputFiles({ name: 'sheet.json', mimeType: 'application/json', buffer: Buffer.from(text) });

describe('sharing', () => {
  for (const [ruleset, attributes] of Object.entries(SHEETS)) {
    scenario(
      `a ${ruleset} sheet comes back from its file, link and summary, after a preview and with Undo`,
      async ({ open }) => {
        const page = await open(
          `<damage-monitor id="kei" ${attributes}></damage-monitor>${JEFF.replace(' ', ' id="jeff" ')}`,
        );
        const [kei, jeff] = [card(page, '#kei'), card(page, '#jeff')];
        assert.equal(await words(page, 'error'), '');
        await press(kei, 'Share');
        await press(jeff, 'Share');
        const file = await downloaded(kei, 'Export JSON');
        const [link, summary] = [await copied(kei, 'Copy link'), await copied(kei, 'Copy summary')];
        assert.equal(file.name, 'Kei.json');
        assert.ok(link.startsWith(new URL('frame.html#element=damage-monitor&', page.url()).href), link);
        for (const give of [
          () => upload(jeff, file.text),
          () => fill(jeff, { pasted: link }),
          () => fill(jeff, { pasted: summary }),
        ]) {
          await give();
          await button(jeff, 'Replace sheet').waitFor();
          assert.match(await words(jeff), /name: Kei/);
          assert.equal(await words(jeff, 'title'), 'Jeff');
          await press(jeff, 'Replace sheet');
          assert.deepEqual(await characterOf(page, '#jeff'), await characterOf(page, '#kei'));
          await press(jeff, 'Undo');
          assert.equal(await track(jeff), 'XX........');
        }
      },
    );
  }

  scenario('a summary calls nobody in a chat, and gives the name back as it was', async ({ open }) => {
    const page = await open(
      `<damage-monitor name="@everyone"></damage-monitor>${JEFF.replace(' ', ' id="jeff" ')}`,
    );
    const jeff = card(page, '#jeff');
    await press(card(page), 'Share');
    const summary = await copied(card(page), 'Copy summary');
    assert.doesNotMatch(summary, /@everyone/);
    await press(jeff, 'Share');
    await fill(jeff, { pasted: summary });
    await press(jeff, 'Replace sheet');
    assert.equal(await words(jeff, 'title'), '@everyone');
  });

  const compact = (attributes) => `<damage-monitor compact ${attributes}></damage-monitor>`;
  const CASTS = {
    'one rule set': { sheets: [SHEETS.Mekton, 'name="Rex"'], waiting: [] },
    'both rule sets': {
      sheets: Object.values(SHEETS),
      waiting: ['name="Kei"', 'name="Kei" ruleset="heavy-gear"'],
    },
  };
  for (const [kind, { sheets, waiting }] of Object.entries(CASTS)) {
    scenario(`a scene of ${kind} is one export, and one piece of embed code`, async ({ open }) => {
      const sceneIn = (page) => page.getByRole('group', { name: 'Bar', exact: true });
      const castOf = (page) => page.locator('combat-scene').evaluate(({ characters }) => characters);
      const page = await open(
        `<combat-scene name="Bar" bruises="off">${sheets.map(compact).join('')}<damage-monitor name="Oona" bruises="on"></damage-monitor></combat-scene>`,
      );
      await press(sceneIn(page), 'Cast', 'Add', 'Share');
      const [file, code] = [
        await downloaded(sceneIn(page), 'Export JSON'),
        await copied(sceneIn(page), 'Copy embed code'),
      ];
      const expected = await castOf(page);
      assert.equal(expected.length, 4);

      const other = await open(
        `<combat-scene name="Bar" armor-wear="on">${waiting.map(compact).join('')}</combat-scene>`,
        { name: 'other.html' },
      );
      await press(sceneIn(other), 'Share');
      await upload(sceneIn(other), file.text);
      await press(sceneIn(other), 'Add, or replace namesakes');
      assert.deepEqual(await castOf(other), expected);
      assert.deepEqual(await castOf(await open(code, { name: 'pasted.html' })), expected);
    });
  }
});

describe('importing', () => {
  scenario('reads another tool’s file, and says what it took it for', async ({ open }) => {
    const text = readFileSync('test/files/fixtures/foundry.json', 'utf8');
    const jeff = card(await open(JEFF));
    await press(jeff, 'Share');
    await upload(jeff, text);
    await button(jeff, 'Replace sheet').waitFor();
    assert.match(await words(jeff), /Foundry/);
    assert.doesNotMatch(await words(jeff), /undefined|NaN/);
    await press(jeff, 'Replace sheet');
    assert.equal(await words(jeff, 'title'), JSON.parse(text).name);
  });

  const WRONG = {
    empty: [(jeff) => upload(jeff, ''), /not a sheet/],
    'too large': [
      (jeff) => chooseLargeFile(jeff.getByLabel('Open a file…'), 'sheet.json', ' '.repeat(20_000_001)),
      /20 MB/,
    ],
  };
  for (const [what, [choose, cause]] of Object.entries(WRONG)) {
    scenario(`names the cause when a file is ${what}, and leaves the sheet untouched`, async ({ open }) => {
      const jeff = card(await open(JEFF));
      await press(jeff, 'Share');
      await choose(jeff);
      assert.match(await part(jeff, 'error').innerText(), cause);
      assert.equal(await button(jeff, 'Replace sheet').count(), 0);
      assert.equal(await track(jeff), 'XX........');
    });
  }
});

describe('in a form, a monitor', () => {
  const FORM = `<form><fieldset>${JEFF.replace(' ', ' field="jeff" ')}${JEFF}</fieldset><button>Send</button><button type="reset">Start over</button></form>`;

  scenario(
    'submits its sheet as JSON when it has a field, and Enter on a hit submits nothing',
    async ({ open }) => {
      const page = await open(FORM);
      await takeHit(card(page), 3, 'edged');
      assert.equal(new URL(page.url()).search, '');
      await press(page, 'Send');
      await page.waitForURL(/jeff=/);
      const { searchParams } = new URL(page.url());
      assert.deepEqual([...searchParams.keys()], ['jeff']);
      assert.equal(JSON.parse(searchParams.get('jeff')).character.marks.torso.wounds, 5);
    },
  );

  scenario('goes back to its attributes on reset', async ({ open }) => {
    const page = await open(FORM);
    await takeHit(card(page), 3, 'edged');
    await press(page, 'Start over');
    assert.equal(await track(card(page)), 'XX........');
  });

  scenario('takes no input and submits nothing in a disabled fieldset', async ({ open }) => {
    const page = await open(FORM);
    const disable = (disabled) =>
      page.locator('form > fieldset').evaluate((fieldset, value) => {
        fieldset.disabled = value;
        return [...new FormData(fieldset.form).keys()];
      }, disabled);
    assert.deepEqual(await disable(true), []);
    assert.equal(await card(page).getByRole('button').count(), 0);
    assert.deepEqual(await disable(false), ['jeff']);
    assert.ok(await field(card(page), 'amount').isEditable());
  });
});
