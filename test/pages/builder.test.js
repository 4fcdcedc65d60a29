import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { axeViolations } from './axe-violations.js';
import { launch } from './browser.js';
import { BuilderPage } from './builder-page.js';

const ROSTER = 'Name,Side,Count,Body\nKei,Party,,7\nGuard,Guards,3,5';

let browser;
let context;
let builder;

async function open(options) {
  context = await browser.newContext(options);
  builder = await BuilderPage.open(context);
}

before(async () => (browser = await launch()));
after(() => browser.close());
afterEach(async () => {
  await context.close();
  assert.deepEqual(builder.errors, []);
});

const entry = (name) => builder.form.getByRole('group', { name, exact: true });
const chips = () => builder.campaign.locator('.chip').allInnerTexts();
const inScene = (read) => builder.preview.locator('combat-scene').evaluate(read);
const hasSnippet = async () => (await builder.publishing.getByLabel('Snippet', { exact: true }).count()) > 0;
const keysIn = (snippet) => Array.from(snippet.matchAll(/storage-key="?([\w.-]+)/g), ([, key]) => key);
const keys = async () => keysIn(await builder.code());

const chooseFile = (name, content) =>
  builder
    .field('Or choose a file')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

async function chooseFrame() {
  await builder.chooseHost('notion');
  await builder.publishing.getByLabel('Address of frame.html').fill('https://example.invalid/frame.html');
}

describe('describing a character', () => {
  it('writes what was typed, and shows it in the preview', async () => {
    await open();
    await builder.type({ Name: 'Jeff <3', BODY: '4', Initiative: '8', Side: 'Crew', Notes: 'Owes Rex' });
    await builder.fill({ 'Armor picker': false, 'Stopped bullets bruise': false, Dark: true });
    assert.equal(
      await builder.code(),
      `<damage-monitor ruleset="mekton" name="Jeff &lt;3" side="Crew" body="4" initiative="8" notes="Owes Rex" stopped-bullets-bruise="false" theme="dark" storage-key="${await keys()}"></damage-monitor>`,
    );
    assert.equal(await builder.preview.locator('[part~=torso] [part~=box]').count(), 10);
  });

  it('picks armor and attacks from the keyboard alone', async () => {
    await open();
    const { keyboard } = builder.page;
    await builder.form.getByRole('button', { name: 'Add armor' }).press('Enter');
    await keyboard.press('ArrowDown');
    await builder.form.getByRole('button', { name: 'Add an attack' }).press('Enter');
    await keyboard.type('Sw');
    await keyboard.press('Tab');
    await keyboard.type('14');
    assert.match(await builder.code(), / armor="medium-mesh" attacks="sword 14" /);
  });

  it('makes a custom piece and a custom weapon', async () => {
    await open();
    await builder.press('Add armor');
    await builder.field('Piece').selectOption('Something else…');
    await builder.type({ Called: 'Long coat', SP: '8' });
    await builder.fill({ Head: true });
    await builder.press('Add an attack');
    await builder.field('Weapon').selectOption('Something else…');
    await builder.type({ Damage: '2d6' });
    const { armor, attacks } = await builder.preview.locator('damage-monitor').evaluate((it) => it.character);
    assert.deepEqual([armor[0].name, armor[0].sp, armor[0].covers], ['Long coat', 8, ['head', 'torso']]);
    assert.equal(attacks[0].weapon.damage, '2d6');
  });

  it('removes one row for a double tap', async () => {
    await open();
    await builder.fill({ Armor: 'light mesh, light helmet' });
    await builder.form.getByRole('button', { name: 'Remove piece 1' }).dblclick();
    assert.match(await builder.code(), / armor="light-helmet" /);
  });

  it('derives Stamina from the traits, and loses neither rule set’s numbers', async () => {
    await open();
    await builder.fill({ Name: 'Kei', BODY: '9', 'Heavy Gear': true, Build: '2' });
    assert.equal(await builder.field('Stamina').getAttribute('placeholder'), '35');
    assert.match(
      await builder.code(),
      /^<damage-monitor ruleset="heavy-gear" name="Kei" side="Party" build="2" st/,
    );
    await builder.fill({ 'Mekton Zeta': true });
    assert.match(
      await builder.code(),
      /^<damage-monitor ruleset="mekton" name="Kei" side="Party" body="9" st/,
    );
  });

  it('leaves injuries as they were typed when BODY changes', async () => {
    await open();
    await builder.type({ BODY: '8', Injuries: 'head 7 bruises' });
    await builder.type({ BODY: '4' });
    await builder.press('Add armor');
    assert.match(await builder.code(), / body="4" injuries="head 7 bruises" /);
  });

  it('gives a calculator alone its odds against a Defense, or a difficulty in its place', async () => {
    await open();
    await builder.fill({ 'Called shot calculator': true, 'Armor picker': false, 'Damage monitor': false });
    const chanceToHit = () => builder.preview.locator('called-shot-calc').evaluate(({ odds }) => odds.hit);
    await builder.type({ Defense: '11' });
    const againstDefense = await chanceToHit();
    await builder.type({ Difficulty: '18' });
    // Skill 12 + d10 beats 18 on a 7 or more.
    assert.equal((await chanceToHit()).toFixed(3), '0.400');
    assert.ok(againstDefense > 0.5);
    assert.match(await builder.code(), /^<called-shot-calc [^>]*difficulty="18"/);
    assert.doesNotMatch(await builder.code(), /defense/);
    assert.equal(await builder.field('Defense').inputValue(), '11');
  });

  it('makes a picker alone', async () => {
    await open();
    await builder.fill({ 'Damage monitor': false });
    await builder.press('Add armor');
    assert.match(await builder.code(), /^<armor-picker [^>]*armor="light-mesh"><\/armor-picker>$/);
  });
});

describe('keeping work', () => {
  it('keeps mistyped armor when a piece is added, in the form or the preview, and publishes nothing meanwhile', async () => {
    await open();
    await builder.type({ Armor: 'tinfoil' });
    await builder.preview.getByRole('button', { name: 'Add', exact: true }).click();
    await builder.press('Add armor');
    assert.equal(await builder.field('Armor').inputValue(), 'tinfoil, light-mesh');
    assert.match(await entry('Piece 1').getByRole('alert').textContent(), /tinfoil/);
    assert.equal(await hasSnippet(), false);
    await builder.type({ 'As typed': 'light helmet' });
    assert.match(await builder.code(), / armor="light helmet, light-mesh" /);
  });

  it('keeps all that was typed, readable or not, over Back and a reload', async () => {
    await open();
    await builder.press('Add an attack');
    await builder.type({ Name: 'Jeff', BODY: 'tall', Skill: 'good' });
    await builder.chooseHost('mediawiki');
    await builder.page.getByRole('link', { name: 'Back to the demo' }).click();
    await builder.page.goBack();
    await builder.page.reload();
    const typed = await Promise.all(
      ['Name', 'BODY', 'Skill'].map((label) => builder.field(label).inputValue()),
    );
    assert.deepEqual(typed, ['Jeff', 'tall', 'good']);
    assert.match(await builder.form.getByRole('alert').first().textContent(), /BODY: .* from 1 to 20/);
    assert.equal(await builder.publishing.getByLabel('Where is it going?').inputValue(), 'mediawiki');

    await builder.paste('Name\nhalf a ros');
    await builder.page.reload();
    assert.equal(await builder.field('Spreadsheet cells, or a snippet').inputValue(), 'Name\nhalf a ros');
  });

  it('brings back what was deleted, with its keys, even after a reload', async () => {
    await open();
    await builder.useRoster(ROSTER);
    const snippet = await builder.code();
    await builder.press('Guard');
    await builder.press('Delete this character');
    await builder.press('New campaign');
    await builder.page.reload();
    await builder.press('Undo');
    await builder.press('Undo');
    assert.equal(await builder.page.locator('.news').textContent(), 'Undid deleting Guard.');
    await builder.press('Unnamed scene');
    assert.equal(await builder.code(), snippet);
  });

  it('loses nothing between two tabs', async () => {
    await open();
    const other = await BuilderPage.open(context);
    await builder.fill({ Name: 'Kei' });
    await other.campaign.getByRole('button', { name: 'Kei' }).waitFor();
    await other.press('Add a foe');
    await other.fill({ Name: 'Rex' });
    await builder.campaign.getByRole('button', { name: 'Rex' }).waitFor();
    await builder.fill({ BODY: '9' });
    await builder.page.reload();
    assert.deepEqual(await chips(), ['Kei', 'Rex']);
  });

  it('leaves saved work that it cannot read as it is, and offers it', async () => {
    await open();
    await builder.page.evaluate(() => localStorage.setItem('blunt-trauma-builder', '{"version":9}'));
    await builder.page.reload();
    await builder.fill({ Name: 'Kei' });
    await builder.page.reload();
    assert.equal((await builder.download('it')).text, '{"version":9}');
    assert.deepEqual(await chips(), ['Kei']);
  });

  it('works, and says so, where the browser keeps nothing', async () => {
    await open();
    await builder.page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await builder.fill({ Name: 'Kei' });
    await builder.page.getByText('This browser is not keeping your work.').waitFor();
    assert.match(await builder.code(), /name="Kei"/);
  });

  it('moves a campaign to another browser as a file', async () => {
    await open();
    await builder.useRoster(ROSTER);
    const snippet = await builder.code();
    const { name, text } = await builder.download('the campaign');
    await context.close();
    await open();
    await builder.press('Open a file');
    await chooseFile(name, text);
    await builder.press('Open it');
    assert.equal(await builder.code(), snippet);
  });
});

describe('keys', () => {
  it('stay when a frame is remade another day, with a new BODY and a corrected name', async () => {
    await open();
    await chooseFrame();
    await builder.type({ Name: 'Jef' });
    const published = await keys();
    assert.equal(published.length, 1);
    await builder.page.close();
    builder = await BuilderPage.open(context);
    await builder.type({ Name: 'Jeff', BODY: '8' });
    assert.deepEqual(await keys(), published);
  });

  it('differ for two unnamed frame scenes and their Guards, but not for the party', async () => {
    await open();
    await chooseFrame();
    await builder.useRoster(ROSTER);
    const [docks, kei, guard] = await keys();
    await builder.press('Add a scene');
    await builder.press('Add Guard');
    const second = await keys();
    assert.deepEqual(
      [second.length, second[0] === docks, second[1] === kei, second[2] === guard],
      [3, false, true, false],
    );
  });

  it('stay when the spreadsheet is pasted again, and when one fighter is changed', async () => {
    await open();
    await builder.useRoster(ROSTER);
    const published = await keys();
    await builder.useRoster(ROSTER.replace('7', '9'));
    await builder.changeFighter('Guard', { BODY: '6' });
    assert.match(await builder.code(), /"Kei".* body="9"[^]*"Guard".* body="6"/);
    assert.deepEqual(await keys(), published);
  });

  it('come back from a ready page, in a browser that has never seen them', async () => {
    await open();
    await builder.useRoster(ROSTER);
    const snippet = await builder.code();
    const { name, text } = await builder.download('a ready page');
    await context.close();
    await open();
    await builder.press('Open a file');
    await chooseFile(name, text);
    await builder.press('Open it');
    assert.equal(await builder.code(), snippet);
    assert.deepEqual(await chips(), ['Kei', 'Guard', 'Unnamed scene']);
  });
});

describe('a reader', () => {
  /** Opens the snippet as a page of a site whose script is the built one. */
  async function read(path) {
    const url = `http://campaign.test/${path}`;
    const body = `<!doctype html><script src="blunt-trauma.js"></script>${await builder.code()}`;
    const page = await context.newPage();
    await page.route('**/blunt-trauma.js', (route) => route.fulfill({ path: 'dist/blunt-trauma.js' }));
    await page.route(url, (route) => route.fulfill({ contentType: 'text/html', body }));
    await page.goto(url);
    return page.locator('combat-scene');
  }

  const woundsIn = (scene) =>
    scene.evaluate(({ fighters }) =>
      fighters.map(
        ({ name, character }) => `${name} ${character.body} ${character.marks.torso?.wounds ?? 0}`,
      ),
    );

  it('keeps their marks when a scene is changed and published again, and only the party’s reach the next', async () => {
    await open();
    await builder.useRoster(ROSTER.replace(',3,', ',2,'));
    const docks = await read('docks');
    await docks.evaluate((scene) =>
      scene.fighters.forEach(({ id }, index) =>
        scene.apply(id, { type: 'mark', location: 'torso', kind: 'wound', amount: index + 1 }),
      ),
    );
    await docks.page().close();

    await builder.fill({ 'Scene name': 'The docks' });
    await builder.changeFighter('Kei', { Name: 'Kay', BODY: '9' });
    await entry('Guard').getByLabel('How many').fill('3');
    assert.deepEqual(await woundsIn(await read('docks')), [
      'Kay 9 1',
      'Guard 1 5 2',
      'Guard 2 5 3',
      'Guard 3 5 0',
    ]);

    await builder.press('Make a copy');
    assert.deepEqual(await woundsIn(await read('palace')), [
      'Kay 9 1',
      'Guard 1 5 0',
      'Guard 2 5 0',
      'Guard 3 5 0',
    ]);
  });
});

describe('a roster', () => {
  it('is shown with what is left out, by name, and is used only when told to', async () => {
    await open();
    await builder.press('Open a file');
    await chooseFile('party.csv', 'Name;Body;Player\nKei;7;Ann\nRex;5;\nTotal;12;\n');
    const understood = builder.importing.getByRole('list', { name: '2 characters understood' });
    assert.match(await understood.textContent(), /Kei\s+BODY 7/);
    const leftOut = await builder.importing.getByRole('list', { name: 'Left out' }).textContent();
    assert.match(leftOut, /Row 4, “Total, 12”, is left out.*Columns left out: Player\./);
    assert.deepEqual(await chips(), ['Unnamed']);
    await understood.getByRole('group', { name: 'Rex' }).getByLabel('Foe').check();
    await builder.press('Use this roster');
    assert.match(await builder.code(), /"Kei" side="Party" body="7" compact[^]*"Rex" side="Foes"/);
  });

  it('is refused with the cause, and changes nothing', async () => {
    await open();
    await builder.press('Open a file');
    for (const [content, cause] of [
      ['Name,Body\nOona,huge', 'Row 2, column Body, “huge”'],
      [Buffer.alloc(5_000_001, 'x'), '5 MB'],
      [Buffer.alloc(100), 'not CSV text'],
    ]) {
      await chooseFile('wrong.csv', content);
      await builder.importing.getByRole('alert').getByText(cause).waitFor();
      assert.deepEqual(await chips(), ['Unnamed']);
    }
  });

  it('offers the rule set that it was written for', async () => {
    await open();
    await builder.paste('Name,Agility\nMiranda,2');
    await builder.press('Switch to Heavy Gear');
    await builder.press('Use this roster');
    assert.match(await builder.code(), /ruleset="heavy-gear"[^]*agility="2"/);
  });

  it('follows a later rule set and house rules, while a row keeps its own', async () => {
    await open();
    await builder.useRoster('Name,Body,Bruises,Ruleset\nKei,7,,\nOona,5,on,\nRex,4,,mekton');
    const bruises = () => inScene(({ characters }) => characters.map(({ houseRules }) => houseRules.bruises));
    await builder.fill({ Bruises: false });
    assert.deepEqual(await bruises(), [false, true, false]);

    await builder.fill({ Bruises: true });
    await builder.unfold('This scene’s own house rules');
    await builder.form.getByLabel('Bruises', { exact: true }).uncheck();
    await builder.previewed();
    assert.deepEqual(await bruises(), [false, true, false]);

    await builder.fill({ 'Heavy Gear': true });
    const rulesets = await inScene(({ characters }) => characters.map(({ ruleset }) => ruleset));
    assert.deepEqual(rulesets, ['heavy-gear', 'heavy-gear', 'mekton']);
    await builder.fill({ 'Mekton Zeta': true });
    assert.deepEqual(await inScene(({ characters }) => characters.map(({ body }) => body)), [7, 5, 4]);
  });
});

describe('a scene', () => {
  it('takes a new foe, with a side and a count', async () => {
    await open();
    await builder.fill({ Name: 'Kei' });
    await builder.press('Add a scene');
    await builder.press('A new foe');
    await builder.page.keyboard.type('Thug');
    await entry('Thug').getByLabel('Side').fill('Gang');
    await entry('Thug').getByLabel('How many').fill('lots');
    assert.match(await entry('Thug').getByRole('alert').textContent(), /How many: .*1 to 250/);
    assert.equal(await hasSnippet(), false);
    await entry('Thug').getByLabel('How many').fill('2');
    assert.match(await builder.code(), /"Kei" side="Party" compact[^]*"Thug" side="Gang" count="2" compact/);
  });
});

describe('a table', () => {
  it('is named in every snippet by its id, and its key is kept nowhere', async () => {
    await open();
    await builder.unfold('Show it live from a table');
    await builder.publishing
      .getByLabel('The table’s link')
      .fill('https://a.invalid/table.html#table=abc&key=SECRET');
    assert.match(await builder.code(), /^<damage-monitor [^>]* table="abc" /);
    await builder.useRoster(ROSTER);
    assert.match(await builder.code(), /^<combat-scene [^>]* table="abc" /);
    assert.doesNotMatch(await builder.page.evaluate(() => JSON.stringify(localStorage)), /SECRET/);
  });

  it('is refused when the link is of another kind', async () => {
    await open();
    await builder.unfold('Show it live from a table');
    await builder.publishing.getByLabel('The table’s link').fill('http://127.0.0.1/#server-key=SECRET');
    assert.equal(await hasSnippet(), false);
  });
});

describe('the preview', () => {
  it('publishes nothing that is played in it, saves nothing, and starts over', async () => {
    await open();
    const snippet = await builder.code();
    const marked = builder.preview.locator('[part~=head] [part~=box][part~=bruise]');
    await builder.preview.locator('[part~=head] [part~=box]').nth(1).click();
    assert.equal(await marked.count(), 2);
    assert.equal(await builder.code(), snippet);
    await builder.preview.getByText('What you do here is not published').waitFor();
    await builder.press('Start over');
    assert.equal(await marked.count(), 0);
    assert.deepEqual(await builder.page.evaluate(() => Object.keys(localStorage)), ['blunt-trauma-builder']);
  });

  it('plays a scene with its sides and counts, and leaves the snippet alone', async () => {
    await open();
    await builder.useRoster(ROSTER);
    const snippet = await builder.code();
    const sides = await inScene(({ fighters }) => fighters.map(({ name, side }) => `${name}: ${side}`));
    assert.deepEqual(sides, ['Kei: Party', 'Guard 1: Guards', 'Guard 2: Guards', 'Guard 3: Guards']);
    for (const name of ['Start fight', 'Roll'])
      await builder.preview.getByRole('button', { name, exact: true }).click();
    await builder.chooseHost('html');
    assert.equal(await inScene(({ round }) => round), 1);
    assert.equal(await builder.code(), snippet);
    assert.deepEqual(await builder.page.evaluate(() => Object.keys(localStorage)), ['blunt-trauma-builder']);
  });

  it('gives embed code for a sheet that saves, under the snippet’s key', async () => {
    await open();
    for (const name of ['Share', 'Copy embed code'])
      await builder.preview.getByRole('button', { name, exact: true }).click();
    const code = await builder.preview.getByText('<damage-monitor').textContent();
    assert.deepEqual(keysIn(code), await keys());
    assert.doesNotMatch(code, /storage=/);
  });
});

describe('the page', () => {
  for (const width of [360, 1100])
    for (const colorScheme of ['light', 'dark'])
      it(`passes axe and fits ${width} px in ${colorScheme}`, async () => {
        await open({ viewport: { width, height: 800 }, colorScheme });
        const check = async () => {
          await builder.page.evaluate(() => scrollTo(0, 0));
          assert.deepEqual(await axeViolations(builder.page), []);
          assert.equal(await builder.page.evaluate(() => document.documentElement.scrollWidth), width);
        };
        await builder.unfold('House rules');
        await builder.fill({ Armor: 'tinfoil, Coat (sp 3, soft, torso)', 'Called shot calculator': true });
        await builder.press('Add an attack');
        await check();
        await builder.press('Paste cells or a snippet');
        await builder.press('Fill in an example');
        await check();
        await builder.press('Use this roster');
        await builder.press('Edit Guard');
        await check();
      });
});
