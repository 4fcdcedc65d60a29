import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { copyFolder } from '../../scripts/copy-folder.js';
import { filesIn } from '../../scripts/files-in.js';
import { pageFaults } from '../../scripts/test/page-faults.js';
import { serveFolder } from '../../scripts/test/serve-folder.js';
import { launch } from '../pages/browser.js';
import { startServer } from '../server/server.js';
import { tableAt } from '../server/table.js';
import { run } from './run.js';
import { SOURCES } from './sources.js';

const APP = 'test/package/app';
const TAGS = ['damage-monitor', 'armor-picker', 'called-shot-calc', 'combat-scene'];
const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));

for (const [name, make] of Object.entries(SOURCES)) {
  describe(`installed from ${name}`, () => {
    const folder = mkdtempSync(join(tmpdir(), 'blunt-trauma-package-'));
    const app = join(folder, 'app');
    const node = (...args) => run(process.execPath, args, app);

    before(() => {
      copyFolder(APP, app);
      writeFileSync(join(app, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
      run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', make(folder)], app);
    });
    after(() => rmSync(folder, { recursive: true, force: true }));

    it('resolves a hit in Node', () => {
      const torso = { capacity: 10, wounds: 0, bruises: 9, overflow: 0, state: 'ok', penalty: 0 };
      assert.deepEqual(JSON.parse(node('hit.js')), torso);
    });

    it('imports every module in Node', () => {
      for (const [path, { default: file }] of Object.entries(exports).filter(
        ([, target]) => target.default,
      )) {
        const script = `console.log(Object.keys(await import('blunt-trauma${path.slice(1)}')).length)`;
        const count = Number(node('--input-type=module', '--eval', script));
        assert.equal(count > 0, file !== './types/empty.js', path);
      }
    });

    it('has the scripts, the frame page, the manifest, the themes and the licence', () => {
      const files = [
        'dist/blunt-trauma.js',
        'dist/blunt-trauma-live.js',
        'dist/blunt-trauma-loader.js',
        'dist/frame.html',
        'dist/vscode.html-custom-data.json',
        'dist/vscode.css-custom-data.json',
        'custom-elements.json',
        'LICENSE',
      ];
      for (const file of [...files, ...filesIn('themes', '.css')]) {
        assert.ok(existsSync(join(app, 'node_modules/blunt-trauma', file)), file);
      }
    });

    it('serves the demo, the builder and a table by its command', async (t) => {
      const server = await startServer({ command: join(app, 'node_modules/.bin/blunt-trauma') });
      t.after(() => server.stop());
      for (const path of ['', 'builder.html', 'table.html', 'blunt-trauma-live.js'])
        assert.equal((await fetch(server.url + path)).status, 200, path);
      const table = await tableAt(t, server);
      const player = await table.player();
      player.hit(2);
      await player.join();
      assert.equal((await table.reader()).hits(), 2);
      assert.match(run('npm', ['exec', '--offline', '--no', '--', 'blunt-trauma', '--help'], app), /^Usage/);
    });

    it('takes a hit and plays a fight in a Vite app, with a theme', async (t) => {
      node(resolve('node_modules/vite/bin/vite.js'), 'build');
      const server = await serveFolder(join(app, 'dist'));
      t.after(() => server.close());
      const browser = await launch();
      t.after(() => browser.close());
      const page = await browser.newPage();
      const faults = pageFaults(page);
      await page.goto(server.url);
      for (const tag of TAGS) await page.locator(`${tag} [part~=card]`).first().waitFor();

      await page.locator('damage-monitor [name=amount]').fill('3');
      await page.keyboard.press('Enter');
      assert.equal(await page.locator('[part~=box][part~=bruise]').count(), 3);
      const paperOf = (tag) =>
        page.locator(tag).evaluate(({ shadowRoot }) => {
          return getComputedStyle(shadowRoot.querySelector('[part~=card]')).backgroundColor;
        });
      assert.equal(await paperOf('damage-monitor'), 'rgb(0, 0, 0)');
      assert.equal(await paperOf('combat-scene'), 'rgb(255, 255, 255)');

      const scene = page.locator('combat-scene');
      await scene.evaluate((element) => {
        element.addCopies({ name: 'Hero', side: 'Party', attacks: [{ weapon: 'kick', skill: 60 }] });
        element.addCopies({ name: 'Thug', side: 'Thugs', body: 2 });
        const [hero, thug] = element.fighters.slice(-2).map(({ id }) => id);
        element.startFight({ initiative: { [hero]: 99 } });
        element.attack(hero, thug, { location: 'head' }, { totals: { attack: 30, defense: 1, damage: 4 } });
      });
      await scene.locator('[part~=beaten]').getByText('Thug 1').waitFor();
      await scene
        .getByRole('button', { name: /^(Next|End fight)/ })
        .first()
        .waitFor();
      assert.deepEqual(faults, []);
    });

    // Each file is a program of its own, so that one entry's types cannot stand in for another's.
    for (const file of ['everything', ...TAGS].map((entry) => `${entry}.ts`)) {
      it(`types the tags and events in ${file}`, () => {
        const options = '--noEmit --strict --module nodenext --target es2022 --skipDefaultLibCheck';
        node(resolve('node_modules/typescript/bin/tsc'), ...options.split(' '), file);
      });
    }
  });
}
