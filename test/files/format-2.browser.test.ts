// The fixtures are what format 2 really wrote for six pages, and the characters that it showed on each. They are never
// brought up to date. The storage ran full during the play, so the older changes are in checkpoints.
import { expect } from '@open-wc/testing';
import { readImport } from '../../src/files/import/read.js';
import { createCharacter, type Spec } from '../../src/rules/index.js';
import { withoutUids } from '../../src/rules/uids.js';
import { readBackup } from '../../src/files/backup/backup.js';
import { Site } from '../../src/storage/site.js';
import { describeLine } from '../../src/ui/text/log.js';
import { sceneIn, sheetIn, woundsOf } from '../sheet/make.js';
import { putTextsBack } from '../storage/page-load.js';
import { visit } from '../storage/visit.js';
import { restoredTo } from './backups.js';
import backup from '../fixtures/version-2/backup.json';
import exportedScene from '../fixtures/version-2/exported-scene.json';
import exported from '../fixtures/version-2/exported.json';
import leftTable from '../fixtures/version-2/left-table.json';
import backupWithTable from '../fixtures/version-2/backup-with-table.json';
import withTable from '../fixtures/version-2/site-with-table.json';
import played from '../fixtures/version-2/site.json';

const read = (characters: unknown[]) => characters.map((character) => createCharacter(character as Spec));
const pageOf = (part: string) => played.pages.find(({ url }) => url.includes(part))!;

const WAYS_IN = {
  stored: () => putTextsBack(played.items),
  'backed up': () => restoredTo(new Site(), backup),
};

for (const [how, bringIn] of Object.entries(WAYS_IN)) {
  describe(`a site that was ${how} in format 2`, () => {
    beforeEach(bringIn);

    for (const { url, markup, characters } of played.pages) {
      it(`shows the same characters on ${url}`, async () => {
        const { sheets } = await visit(url, markup);
        expect(sheets().map(({ character }) => withoutUids(character))).to.eql(read(characters));
      });
    }

    it('plays on in mid-fight, into the next round', async () => {
      const { url, markup } = pageOf('12');
      const scene = (await visit(url, markup)).host.querySelector('combat-scene')!;
      const [first] = scene.fighters;
      const turns = new Set<string | null>();
      while (scene.round === 1 && !turns.has(scene.turn)) {
        turns.add(scene.turn);
        scene.nextTurn();
      }
      expect([scene.round, scene.turn]).to.eql([2, first!.id]);
    });

    it('has its fight, with what there was to undo and redo', async () => {
      const { url, markup } = pageOf('12');
      const { host, wounds } = await visit(url, markup);
      const scene = host.querySelector('combat-scene')!;
      expect([scene.round, wounds()[0]]).to.eql([1, 4]);
      scene.redo();
      expect(wounds()[0]).to.equal(7);
      scene.undo();
      scene.undo();
      expect(wounds()[0]).to.equal(2);
    });
  });
}

// Jeff took 2 wounds from the game master, 1 from a player, and 4 more while the server was down. Rin is on no table.
describe('a browser that was at a table in format 2', () => {
  const { table, pages, items } = withTable;
  const open = (site: Site) => {
    site.use()();
    const copy = site.playedAt(table);
    return [
      copy.state('scene:bar')?.round,
      woundsOf(sheetIn(copy, 'jeff')),
      sheetIn(copy, 'jeff').history.length,
    ];
  };

  it('has its copy of the table, with the hit that is waiting, and its own sheet', async () => {
    putTextsBack(items);
    const site = new Site();
    expect(open(site)).to.eql([1, 7, 3]);
    expect(site.table(table)).to.equal(site.playedAt(table));
    expect((await visit(pages[1]!.url, pages[1]!.markup)).wounds()).to.eql([5]);
  });

  it('has both from its backup, to play alone, with nothing to send to the table', async () => {
    const restore = () => restoredTo(new Site(), backupWithTable).plan.left.length;
    expect([restore(), restore()]).to.eql([1, 0]);
    const site = new Site();
    expect(open(site)).to.eql([1, 7, 3]);
    expect([site.table(table).records, site.playedAt(table) === site.log]).to.eql([[], true]);
    expect((await visit(pages[1]!.url, pages[1]!.markup)).wounds()).to.eql([5]);
  });
});

describe('a browser that left a table in format 2', () => {
  it('has the table’s fight, and its log', () => {
    const { round, cast, lines } = sceneIn(readBackup(leftTable.log).log, {});
    expect([round, ...cast.map(woundsOf)]).to.eql([1, 3]);
    expect(describeLine(lines.last!, true)).to.equal('Jeff: Torso, by hand: 3 wounds. (Ann)');
  });
});

describe('a file that was exported in format 2', () => {
  it('gives its character', () => {
    const characters = read(pageOf('Party').characters.slice(0, 1));
    expect(readImport(JSON.stringify(exported))).to.deep.include({ characters });
  });

  it('gives a scene’s characters', () => {
    // It is from the Saved sheets panel, which knows nothing of a fighter whom only the page describes.
    const characters = read(pageOf('12').characters).filter(({ name }) => name !== 'Guard');
    expect(readImport(JSON.stringify(exportedScene))).to.deep.include({ characters });
  });
});
