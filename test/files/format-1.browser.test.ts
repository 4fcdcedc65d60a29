// site.json is all that the build of format 1 stored for six pages, with the characters that it showed on each.
import { expect } from '@open-wc/testing';
import { createCharacter, type Spec } from '../../src/rules/index.js';
import { withoutUids } from '../../src/rules/uids.js';
import { savedIn } from '../../src/files/backup/listing.js';
import { Site } from '../../src/storage/site.js';
import { mark, sheetIn, woundsOf } from '../sheet/make.js';
import { text } from '../elements/user.js';
import { fillStorage, load, putBack, putTextsBack } from '../storage/page-load.js';
import { monitor, visit } from '../storage/visit.js';
import played from '../fixtures/version-1/site.json';
import storedSheet from '../fixtures/version-1/stored-sheet.json';

const open = (part: string) => {
  const { url, markup } = played.pages.find((page) => page.url.includes(part))!;
  return visit(url, markup);
};

describe('a site that was played in format 1', () => {
  beforeEach(() => putTextsBack(played.items));

  for (const { url, markup, characters } of played.pages) {
    it(`shows the same characters on ${url}, at the first visit and the next`, async () => {
      for (let visits = 0; visits < 2; visits++) {
        const { sheets } = await visit(url, markup);
        expect(sheets().map(({ character }) => withoutUids(character))).to.eql(
          characters.map((character) => createCharacter(character as Spec)),
        );
      }
    });
  }

  it('keeps what there was to redo', async () => {
    const party = await open('Party');
    party.monitors[1]!.redo();
    expect(party.wounds()[1]).to.equal(5);
    const bar = await open('12');
    bar.host.querySelector('combat-scene')!.redo();
    expect(bar.sheets().at(-1)!.character.name).to.equal('Dog 1');
  });

  it('keeps its namesakes apart when the author gives them a side', async () => {
    const { url } = played.pages.find((page) => page.url.includes('Gate'))!;
    const guards = [6, 6, 6, 10].map((body) => monitor(`name="Guard" body="${body}" side="Foes"`));
    expect((await visit(url, guards.join(''))).wounds()).to.eql([0, 1, 2, 3]);
  });

  it('leaves a damaged item as it is, and says so', async () => {
    const item = 'blunt-trauma:sheet:/damaged.html|@Mira|1';
    expect(text((await open('damaged')).monitors[0]!, 'notice')).to.include('damaged');
    expect(localStorage.getItem(item)).to.equal(played.items[item]);
  });

  it('keeps the added fighters of a scene that cannot be read', () => {
    const [added] = Object.keys(played.items).filter((item) => item.includes('added-'));
    localStorage.setItem('blunt-trauma:scene:/episodes/12/|@Bar|1', '{"for');
    expect(load().state(`sheet:${added!.split(':')[2]!}`)?.character.name).to.equal('Guard 1');
  });
});

describe('an item of format 1 for a sheet that has another past in the log', () => {
  it('erases nothing, and is kept', () => {
    sheetIn(load(), 'jeff').act(mark(1));
    putBack(storedSheet);
    expect(woundsOf(sheetIn(load(), 'jeff'))).to.equal(1);
    expect(localStorage.getItem('blunt-trauma:sheet:jeff')).to.equal(
      JSON.stringify(Object.values(storedSheet)[0]),
    );
  });
});

describe('format 1 in a storage with no room for its conversion', () => {
  it('stays there through any number of tries', async () => {
    const [sheet] = Object.values(storedSheet);
    for (let id = 0; id < 20; id++)
      putBack({ [`blunt-trauma:sheet:${id}`]: { ...sheet, undo: [], redo: [] } });
    fillStorage();
    const site = new Site();
    for (let tries = 0; tries < 3; tries++) {
      site.use();
      await Promise.resolve();
    }
    localStorage.removeItem('host');
    expect(savedIn(load())).to.have.length(20);
  });
});
