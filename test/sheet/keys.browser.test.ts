// What a sheet is known by, and what becomes of it when its element is moved, remade or reused.
import { expect } from '@open-wc/testing';
import { mark, woundsOf } from './make.js';
import { drawn, heard, show } from '../elements/page.js';
import { field, fill, parts, press, takeHit, text, track } from '../elements/user.js';
import { goTo, monitor, scene, visit } from '../storage/visit.js';

/** The store remembers what each address has shown until a real page load, so every test has one of its own. */
let page = 0;
beforeEach(() => page++);
const open = (markup: string, name = '') => visit(`/page-${page}${name}`, markup);

const JEFF = monitor('name="Jeff" body="4"');

describe('a sheet’s key', () => {
  it('is the id before the name, and the name before the place', async () => {
    const before = await open(monitor('id="hero" name="Kei"') + JEFF);
    before.wound(0, 1);
    before.wound(1, 2);
    const after = await open(monitor('name="Oona"') + JEFF + monitor('id="hero" name="Kei the Bold"'));
    expect(after.wounds()).to.eql([0, 2, 1]);
  });

  for (const [where, around] of [
    ['on a page', (cast: string) => cast],
    ['in a scene', (cast: string) => scene('', cast)],
  ] as const) {
    it(`keeps five Guards ${where} as five sheets`, async () => {
      const guards = around(monitor('name="Guard"').repeat(5));
      const first = await open(guards);
      first.wound(1, 1);
      first.wound(4, 4);
      expect((await open(guards)).wounds()).to.eql([0, 1, 0, 0, 4]);
    });
  }

  it('is storage-key across the site, and for two monitors on one page', async () => {
    const both = await open(monitor('storage-key="jeff" name="Jeff" body="4"').repeat(2));
    for (const index of [0, 1]) both.wound(index, 2);
    expect(both.wounds()).to.eql([4, 4]);
    const [elsewhere] = (await open(monitor('storage-key="jeff"'), '/other')).monitors;
    expect(track(elsewhere!, 'torso')).to.equal('XXXX......');
  });

  it('is found again when a wiki remakes the element', async () => {
    const { monitors, wound, wounds } = await open(JEFF);
    wound(0, 2);
    monitors[0]!.after(monitors[0]!.cloneNode());
    monitors[0]!.remove();
    await drawn();
    expect(wounds()).to.eql([2]);
  });

  it('follows a site that changes page without loading', async () => {
    const { host, wound, wounds } = await open(JEFF);
    wound(0, 2);
    goTo(`/page-${page}?title=Other`);
    host.innerHTML = JEFF;
    await drawn();
    expect(wounds()).to.eql([0]);
  });
});

describe('a scene’s key', () => {
  it('finds it on another page, with those who were added', async () => {
    const bar = scene('name="Bar" storage-key="bar"', monitor('name="Guard"'));
    const first = await open(bar);
    first.host.querySelector('combat-scene')!.addCopies({ name: 'Guard' }, 2);
    first.wound(0, 1);
    first.wound(2, 3);
    expect((await open(bar, '/other')).wounds()).to.eql([1, 0, 3]);
  });

  it('keeps the injuries of its cast when the author puts another scene above it', async () => {
    const named = (name: string) => scene(`name="${name}"`, monitor('name="Guard"'));
    (await open(named('Bar'))).wound(0, 2);
    expect((await open(named('Docks') + named('Bar'))).wounds()).to.eql([0, 2]);
  });
});

describe('a page that', () => {
  for (const storage of ['on', 'off']) {
    it(`moves a monitor keeps its state and doubles no listener, with storage ${storage}`, async () => {
      const { host, monitors, wound } = await open(
        `<damage-monitor name="Jeff" body="4" storage="${storage}"><armor-picker></armor-picker></damage-monitor>`,
      );
      const jeff = monitors[0]!;
      wound(0, 3);
      document.body.append(jeff);
      jeff.remove();
      await drawn();
      host.append(jeff);
      const changes = heard(host, 'character-change');
      await drawn();
      await takeHit(jeff, 1, 'edged');
      expect(track(jeff, 'torso')).to.equal('XXXX......');
      await press(jeff.firstElementChild!, 'Add');
      expect(text(jeff, 'torso')).to.include('SP 10');
      expect(changes).to.have.length(2);
    });
  }

  it('moves a monitor out of a scene that has a key keeps its state', async () => {
    const { host, monitors, wound } = await open(scene('storage-key="bar"', JEFF));
    wound(0, 3);
    host.append(monitors[0]!);
    await drawn();
    expect(woundsOf(monitors[0]!)).to.equal(3);
  });

  for (const extra of ['', 'storage="off"', 'storage-key="jeff"']) {
    it(`reuses a monitor for another character shows nothing of the first ${extra}`.trim(), async () => {
      const jeff = (await open(monitor(`name="Jeff" body="4" armor="light helmet" ${extra}`))).monitors[0]!;
      await takeHit(jeff, 3, 'edged');
      await press(jeff, 'Log');
      await fill(jeff, { amount: 7 });
      jeff.setAttribute('name', 'Kei');
      if (jeff.hasAttribute('storage-key')) jeff.setAttribute('storage-key', 'kei');
      jeff.removeAttribute('armor');
      await drawn();
      expect(text(jeff)).not.to.match(/Jeff|Light helmet|\d from a/);
      expect([track(jeff, 'torso'), field(jeff, 'amount').value, jeff.undo()]).to.eql([
        '..........',
        '',
        false,
      ]);
    });
  }

  it('reuses a monitor and goes back finds the first character as it was left', async () => {
    const jeff = (await open(JEFF)).monitors[0]!;
    for (const [amount, next] of [
      [3, 'Kei'],
      [1, 'Jeff'],
    ] as const) {
      jeff.apply(mark(amount));
      jeff.setAttribute('name', next);
      await drawn();
    }
    expect(track(jeff, 'torso')).to.equal('XXX.......');
  });

  it('reuses a scene for another fight shows none of the first one’s copies or injuries', async () => {
    const { host, wound, wounds } = await open(scene('storage-key="bar"', JEFF));
    const element = host.querySelector('combat-scene')!;
    wound(0, 3);
    await press(element, 'Cast', 'Add');
    element.setAttribute('storage-key', 'docks');
    await drawn();
    expect([parts(element, 'tile').length, wounds()]).to.eql([1, [0]]);
  });

  it('swaps a scene for another by script has its cast in the page’s order', async () => {
    const names = [...'ABCDEFGHIJKL'];
    const place = await show('');
    const scenes = Array.from({ length: 8 }, (_, number) =>
      Object.assign(document.createElement('combat-scene'), { id: `scene-${number}` }),
    );
    // Chromium orders the nodes of two trees by where they are in memory, so the casts are made in turns.
    for (const name of names.toReversed())
      for (const each of scenes) {
        each.prepend(document.createElement('damage-monitor'));
        each.firstElementChild!.setAttribute('name', name);
      }
    for (const each of scenes) {
      place.replaceChildren(each);
      expect(each.characters.map(({ name }) => name)).to.eql(names);
    }
  });
});
