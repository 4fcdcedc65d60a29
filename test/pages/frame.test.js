import assert from 'node:assert/strict';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, beforeEach, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { axeViolations } from './axe-violations.js';
import { inNewBrowser } from './builder-session.js';

const FRAME = pathToFileURL('dist/site/frame.html').href;
const JEFF = '#element=damage-monitor&name=Jeff&body=4&storage-key=jeff&---&element=armor-picker';

const sandboxed = (
  fragment,
) => `<!doctype html><script>messages = []; onmessage = ({ data }) => messages.push(data);</script>
  <iframe sandbox="allow-scripts" src="frame.html${fragment}" width="600" height="2000"></iframe>`;

const FILES = {
  '/': sandboxed(JEFF),
  '/scene': sandboxed('#element=combat-scene&---&name=Jeff&---&name=Kei'),
  '/frame.html': readFileSync('dist/site/frame.html'),
  '/blunt-trauma.js': readFileSync('dist/site/blunt-trauma.js'),
};

const torsoBoxes = (scope, mark = 'box') => scope.locator(`[part~=torso] [part~=${mark}]`);

describe('the frame page', () => {
  let page;
  const server = createServer(({ url }, response) => {
    response.setHeader('content-type', url.endsWith('.js') ? 'text/javascript' : 'text/html');
    response.end(FILES[url]);
  });

  const served = (path) => `http://127.0.0.1:${server.address().port}/${path}`;

  async function openSandboxed(path = '') {
    await page.goto(served(path));
    return page.locator('iframe').contentFrame();
  }

  before(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  after(() => void server.close().closeAllConnections());
  beforeEach(async () => (page = await inNewBrowser()));

  it('shows an element and its children from disk, under the character’s name, and keeps a hit', async () => {
    await page.goto(FRAME + JEFF);
    assert.equal(await page.title(), 'Jeff');
    assert.equal(await page.locator('damage-monitor > armor-picker').count(), 1);
    await torsoBoxes(page).nth(2).click();
    await page.reload();
    assert.equal(await torsoBoxes(page, 'bruise').count(), 3);
  });

  it('follows the fragment, and shows nothing of the last character', async () => {
    await page.goto(FRAME + JEFF);
    await torsoBoxes(page).first().click();
    await page.evaluate(() => (location.hash = 'name=%3Cb%3EKei'));
    await page.getByRole('group', { name: '<b>Kei' }).waitFor();
    assert.equal(await page.locator('damage-monitor').count(), 1);
    assert.equal(await torsoBoxes(page, 'bruise').count(), 0);
  });

  it('explains an empty fragment, and offers an example', async () => {
    await page.goto(FRAME);
    assert.deepEqual(await axeViolations(page), []);
    await page.getByRole('link', { name: 'see an example' }).click();
    await page.getByRole('group', { name: 'Jeff' }).waitFor();
    assert.equal(await page.getByText('names no character').isVisible(), false);
  });

  it('names a parameter that it cannot read', async () => {
    await page.goto(`${FRAME}#name=Jeff&bodey=4`);
    assert.match(await page.locator('[part~=error]').textContent(), /bodey: 4/);
  });

  it('says so when the script is not beside it', async (context) => {
    const folder = mkdtempSync(join(tmpdir(), 'blunt-trauma-frame-'));
    context.after(() => rmSync(folder, { recursive: true }));
    copyFileSync('dist/site/frame.html', join(folder, 'frame.html'));
    await page.goto(pathToFileURL(join(folder, 'frame.html')).href + JEFF);
    assert.match(await page.getByRole('alert').textContent(), /blunt-trauma\.js could not be loaded/);
  });

  it('works in a sandbox, and posts its events', async () => {
    const frame = await openSandboxed();
    await torsoBoxes(frame).nth(9).click();
    await frame.getByRole('button', { name: 'Add', exact: true }).click();
    await page.waitForFunction(() => globalThis.messages.some(({ type }) => type === 'armor-change'));
    const messages = await page.evaluate(() => globalThis.messages);
    const first = (wanted) => messages.find(({ type }) => type === wanted);
    assert.equal(first('character-change').detail.condition.locations.torso.bruises, 10);
    assert.deepEqual(first('status-change'), {
      source: 'blunt-trauma',
      type: 'status-change',
      detail: { from: 'ok', to: 'unconscious' },
    });
  });

  it('posts a scene’s turns and changes of cast', async () => {
    const frame = await openSandboxed('scene');
    await frame.getByRole('button', { name: 'Start fight' }).click();
    await frame.locator('combat-scene').evaluate((scene) => scene.setOut(scene.fighters[0].id, 'fled'));
    const posted = async (wanted) => {
      const found = (type) => globalThis.messages.findLast((message) => message.type === type);
      return (await (await page.waitForFunction(found, wanted)).jsonValue()).detail;
    };
    assert.equal((await posted('turn-change')).round, 1);
    assert.deepEqual(
      (await posted('scene-change')).fighters.map(({ out }) => out),
      ['fled', null],
    );
  });

  it('posts a height that holds its content, as that grows and shrinks', async () => {
    const frame = await openSandboxed();
    const postedHeight = async () => {
      const bottom = await frame
        .locator('armor-picker')
        .evaluate((last) => last.getBoundingClientRect().bottom);
      await page.waitForFunction((least) => {
        const height = globalThis.messages.findLast(({ type }) => type === 'height')?.height;
        return height >= least && height < least + 30;
      }, bottom);
      return bottom;
    };
    const edit = frame.getByRole('button', { name: 'Edit', exact: true });
    await edit.click();
    const opened = await postedHeight();
    await edit.click();
    assert.ok((await postedHeight()) < opened);
  });

  it('opens a widget’s link as the same character', async () => {
    await page.goto(served(`frame.html${JEFF}`));
    await torsoBoxes(page).nth(2).click();
    const character = () => page.locator('damage-monitor').evaluate((monitor) => monitor.character);
    const sent = await character();
    await page.getByRole('button', { name: 'Share' }).click();
    await page.getByRole('button', { name: 'Copy link' }).click();
    const link = await page.getByText('frame.html#').textContent();
    page = await inNewBrowser();
    await page.goto(link);
    assert.deepEqual(await character(), sent);
  });

  for (const colorScheme of ['light', 'dark'])
    it(`passes axe in ${colorScheme}`, async () => {
      await page.emulateMedia({ colorScheme });
      await page.goto(FRAME + JEFF);
      assert.deepEqual(await axeViolations(page), []);
    });
});
