// site.json is all that the build of format 1 stored for six pages, with the characters that it showed on each.
import { expect } from '@open-wc/testing';
import { createCharacter, type Spec } from '../../src/rules/index.js';
import { withoutUids } from '../../src/rules/uids.js';
import { savedIn } from '../../src/storage/listing.js';
import { Site } from '../../src/storage/site.js';
import { mark, sheetIn, woundsOf } from '../campaign/make.js';
import { text } from '../elements/user.js';
import { fillStorage, load, putBack, putTextsBack } from './page-load.js';
import { monitor, visit } from './visit.js';
import played from './fixtures/version-1/site.json';
import storedSheet from './fixtures/version-1/stored-sheet.json';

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

describe('a tab that still writes format 1', () => {
  const [[item, sheet]] = Object.entries(storedSheet) as [
    [string, (typeof storedSheet)[keyof typeof storedSheet]],
  ];
  const character = { ...sheet.character, name: 'Jeffrey' };
  const renamed = {
    ...sheet,
    character,
    redo: [],
    undo: [...sheet.undo, { at: 9e12, steps: [], state: sheet.character }],
  };

  it('has its sheet put on top, one Undo from what was played here', () => {
    putBack(storedSheet);
    sheetIn(load(), 'jeff').act(mark(1));
    putBack({ [item]: renamed });
    load();
    const jeff = sheetIn(load(), 'jeff');
    expect([jeff.character.name, woundsOf(jeff)]).to.eql(['Jeffrey', 7]);
    jeff.undo();
    expect([jeff.character.name, woundsOf(jeff)]).to.eql(['Jeff', 8]);
  });

  it('is heard at once, so that it never outranks a later hit', () => {
    putBack(storedSheet);
    const jeff = sheetIn(load(), 'jeff');
    putBack({ [item]: renamed });
    dispatchEvent(new StorageEvent('storage', { key: item, newValue: localStorage.getItem(item) }));
    jeff.act(mark(1));
    expect(woundsOf(sheetIn(load(), 'jeff'))).to.equal(8);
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
