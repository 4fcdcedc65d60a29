import { expect, waitUntil } from '@open-wc/testing';
import type { Scene } from '../../src/scene/model/scene.js';
import { mark, woundsOf } from './make.js';
import { site as browser } from '../../src/storage/site.js';
import { backUpAll, restoredTo } from '../files/backups.js';
import { drawn, leave } from '../elements/page.js';
import { press, text } from '../elements/user.js';
import { goTo, monitor, scene, visit as visitUrl } from '../storage/visit.js';

/** The store remembers what each address has shown until a real page load, so every test has a site of its own. */
let site = 0;
beforeEach(() => site++);
const onSite = (path: string) => `/site-${site}${path}`;
const visit = (path: string, markup: string) => visitUrl(onSite(path), markup);

const JEFF = monitor('name="Jeff"');
const GUARD = monitor('name="Guard"');

/** A page looks for other pages' sheets only after its first paint. */
const offered = (element: Element) =>
  waitUntil(() => text(element, 'notice'), undefined, { timeout: 15_000 });

const keyed = (attributes: string) => monitor(`storage-key="jeff" name="Jeff" ${attributes}`);

/** Opens a page, and gives its first monitor. */
const monitorAt = async (url: string, markup: string) => (await visit(url, markup)).monitors[0]!;

describe('a played sheet', () => {
  /** Eleven wounds would kill a Jeff of BODY 4. */
  const playJeff = async (url = '/') => (await visit(url, keyed('body="8"'))).wound(0, 11);

  it('is not changed by an older readonly page, which offers nothing', async () => {
    await playJeff();
    for (let visits = 0; visits < 2; visits++) {
      const jeff = await monitorAt('/episode-1', keyed('body="4" readonly'));
      expect([jeff.condition.status, text(jeff, 'notice')]).to.eql(['ok', '']);
    }
    expect((await monitorAt('/', keyed('body="8"'))).character).to.include({ body: 8 });
  });

  it('is not changed by an edit to a readonly page', async () => {
    await playJeff();
    expect((await monitorAt('/', keyed('body="4" readonly'))).character).to.include({ body: 8 });
  });

  it('is not changed by an old revision, whose values are offered', async () => {
    (await visit('/', keyed('body="8"'))).wound(0, 7);
    const revision = () => monitorAt('/?oldid=12', keyed('body="8" injuries="torso 2 wounds"'));
    await revision();
    const jeff = await revision();
    expect(woundsOf(jeff)).to.equal(7);
    expect(text(jeff, 'notice')).to.match(/^This page says: Injuries torso 7 wounds → torso 2 wounds\./);
    await press(jeff, 'Use these');
    expect([woundsOf(jeff), text(jeff, 'notice')]).to.eql([2, '']);
    await press(jeff, 'Undo', 'Keep mine');
    const later = await revision();
    expect([woundsOf(later), text(later, 'notice')]).to.eql([7, '']);
  });

  it('is not changed by values that its page has shown before', async () => {
    (await visit('/', keyed('body="4"'))).wound(0, 1);
    (await visit('/', keyed('body="8"'))).wound(0, 10);
    expect((await monitorAt('/', keyed('body="4"'))).character).to.include({ body: 8 });
  });

  it('is not changed by a tiddler that was read before it was played', async () => {
    await visit('/', keyed('body="4"'));
    await playJeff();
    expect((await monitorAt('/', keyed('body="4"'))).character).to.include({ body: 8 });
  });

  it('is not changed by a second monitor that the author puts beside it', async () => {
    await playJeff();
    expect((await monitorAt('/', keyed('body="4"') + keyed('body="8"'))).character).to.include({ body: 8 });
  });

  it('is not changed by a frame with another fragment', async () => {
    await playJeff('/frame.html#element=damage-monitor&body=8');
    const jeff = await monitorAt('/frame.html#element=damage-monitor&body=4', keyed('body="4"'));
    expect(jeff.character).to.include({ body: 8 });
    expect(text(jeff, 'notice')).to.include('BODY 8 → 4');
  });

  const EDITS = {
    'gains an id': monitor('id="jeff" name="Jeff"'),
    'gains a storage-key': keyed(''),
    'changes its name’s letter case': monitor('name="JEFF"'),
    'is wrapped in a scene': scene('name="Bar"', JEFF),
    'is wrapped in a scene with a key, and gains a side': scene(
      'storage-key="bar"',
      monitor('name="Jeff" side="Party"'),
    ),
    'becomes a div': '<div data-blunt-trauma="damage-monitor" data-name="Jeff"></div>',
  };
  for (const [edit, markup] of Object.entries(EDITS)) {
    it(`is kept when its monitor ${edit}`, async () => {
      (await visit('/', JEFF)).wound(0, 7);
      (await monitorAt('/', markup)).apply(mark(1));
      const jeff = await monitorAt('/', markup);
      expect([woundsOf(jeff), text(jeff, 'notice')]).to.eql([8, '']);
    });
  }

  it('is on every page under the storage-key that it gained', async () => {
    (await visit('/', JEFF)).wound(0, 7);
    await visit('/', keyed(''));
    expect((await visit('/other', keyed(''))).wounds()).to.eql([7]);
  });

  it('is kept when its scene gains a key, and when its monitor gains a count', async () => {
    (await visit('/', scene('name="Bar"', JEFF))).wound(0, 7);
    const markup = scene('name="Bar" storage-key="bar"', monitor('name="Jeff" count="3"'));
    expect((await visit('/', markup)).wounds()).to.eql([7, 0, 0]);
  });
});

describe('namesakes', () => {
  const guard = (body: number) => monitor(`name="Guard" body="${body}"`);

  it('on pages that differ only by a parameter or a route have a sheet each', async () => {
    const addresses = ['/?page=Docks', '/?page=Palace', '/#/docks', '/#!palace'];
    for (const [index, address] of addresses.entries()) (await visit(address, GUARD)).wound(0, index + 1);
    for (const [index, address] of addresses.entries())
      expect((await visit(address, GUARD)).wounds()).to.eql([index + 1]);
  });

  for (const [where, around] of [
    ['on a page', (cast: string) => cast],
    ['in a scene', (cast: string) => scene('', cast)],
  ] as const) {
    for (const own of [0, 1]) {
      it(`${where} keep ${own} wounds of their own when the author deletes the first`, async () => {
        const both = await visit('/', around(guard(10) + guard(4)));
        both.wound(0, 11);
        if (own) both.wound(1, own);
        expect((await visit('/', around(guard(4)))).wounds()).to.eql([own]);
        const edited = await monitorAt('/', around(guard(5)));
        expect(woundsOf(edited)).to.equal(own);
        expect(edited.character).to.include({ body: 5 });
      });
    }
  }

  it('with no name at all are told apart too, as are unnamed scenes', async () => {
    const [bar, docks] = [scene('', JEFF, guard(6)), scene('', monitor('name="Kei"'), guard(6))];
    const [big, small] = [monitor('body="10"'), monitor('body="4"')];
    const page = await visit('/', bar + docks + big + small);
    for (const index of [1, 3, 4, 5]) page.wound(index, index);
    expect((await visit('/', docks + small)).wounds()).to.eql([0, 3, 5]);
  });
});

describe('a lost sheet', () => {
  afterEach(() => (document.title = 'Tests'));

  /** Opens a page that is a scene, and waits for its offer. */
  async function offering(url: string, markup: string) {
    const page = await visit(url, markup);
    const element = page.host.querySelector('combat-scene')!;
    await offered(element);
    return { ...page, element };
  }

  it('is offered back with its whole party, but never a numbered copy', async () => {
    const party = [JEFF, monitor('name="Kei"'), monitor('name="Guard" count="2"')];
    document.title = 'Episode 12 - Campaign wiki';
    const earlier = await visit('/12', scene('name="Bar"', ...party));
    for (const index of [0, 1, 2]) earlier.wound(index, index + 1);
    document.title = 'Episode 13 - Campaign wiki';
    const docks = scene('name="Docks"', ...party);
    const { element } = await offering('/13', docks);
    expect(text(element, 'notice')).to.match(/^Continue the party from Episode 12\?(?!.*Guard)/);
    await press(element, 'Continue all');
    expect((await visit('/13', docks)).wounds()).to.eql([1, 2, 0, 0]);
  });

  it('comes back with its scene, in mid-fight, when the site has moved', async () => {
    const bar = scene('name="Bar"', JEFF, monitor('name="Guard" count="2"'));
    const earlier = await visit('/', bar);
    earlier.host.querySelector('combat-scene')!.startFight();
    for (const index of [0, 2]) earlier.wound(index, index + 1);
    const { element } = await offering('/moved', bar);
    expect(text(element, 'notice')).to.include('Continue “Bar”');
    await press(element, 'Continue');
    const later = await visit('/moved', bar);
    expect([later.wounds(), later.host.querySelector('combat-scene')!.round]).to.eql([[1, 0, 3], 1]);
  });

  const CASTS = {
    'a mob': [monitor('name="Guard" count="2"')],
    'keys and a mob': [monitor('storage-key="kade"'), monitor('name="Guard" count="2"')],
    keys: [monitor('storage-key="kade"'), monitor('storage-key="ilse" name="Ilse"')],
    ids: [monitor('id="jeff" name="Jeff"'), monitor('id="guards" name="Guard" count="2"')],
  };
  for (const [who, cast] of Object.entries(CASTS)) {
    it(`comes back with a moved fight that has only ${who}`, async () => {
      const bar = scene('id="bar" name="Last orders"', ...cast);
      const fightOn = ({ sheets }: Awaited<ReturnType<typeof visit>>) => {
        const { round, turn, cast } = sheets()[0]!.group as Scene;
        return [round, turn, cast.map(({ id, initiative, sheet }) => [id, initiative, woundsOf(sheet)])];
      };
      const earlier = await visit('/', bar);
      earlier.host.querySelector('combat-scene')!.startFight();
      for (const index of [0, 1]) earlier.wound(index, index + 1);
      const fight = fightOn(earlier);
      const { element } = await offering('/old', bar);
      expect(text(element, 'notice')).to.include('Continue “Last orders”');
      await press(element, 'Continue');
      expect(fightOn(await visit('/old', bar))).to.eql(fight);
    });
  }

  it('is continued at the first visit to a page that also shows a played key', async () => {
    const both = JEFF + monitor('storage-key="kei" name="Kei"');
    const earlier = await visit('/12', both);
    for (const index of [0, 1]) earlier.wound(index, index + 1);
    const { monitors, wounds } = await visit('/13', both);
    await offered(monitors[0]!);
    await press(monitors[0]!, 'Continue');
    expect([wounds(), (await visit('/13', both)).wounds()].flat()).to.eql([1, 2, 1, 2]);
  });

  it('comes back with its scene when the author fixes a typo in that name', async () => {
    const earlier = await visit('/', scene('name="Last ordres"', JEFF));
    earlier.host.querySelector('combat-scene')!.addCopies({ name: 'Guard' });
    for (const index of [0, 1]) earlier.wound(index, index + 2);
    const fixed = scene('name="Last orders"', JEFF);
    const { element, wounds } = await offering('/', fixed);
    expect(text(element, 'notice')).to.include('Continue “Last ordres”');
    await press(element, 'Continue');
    expect(wounds()).to.eql([2, 3]);
    const later = await visit('/', fixed);
    expect([later.wounds(), text(later.host.querySelector('combat-scene')!, 'notice')]).to.eql([[2, 3], '']);
  });
});

describe('a sheet', () => {
  it('stays with an equal whom a script has put first, when the script then moves them', async () => {
    const { host, wound, wounds } = await visit('/', GUARD);
    wound(0, 2);
    host.insertAdjacentHTML('afterbegin', GUARD);
    await drawn();
    wound(0, 1);
    host.append(host.firstElementChild!);
    await drawn();
    expect(wounds()).to.eql([2, 1]);
  });

  it('that is restored stays with a namesake whom a script had put first', async () => {
    const earlier = await visit('/', GUARD);
    earlier.wound(0, 2);
    earlier.host.insertAdjacentHTML('afterbegin', GUARD);
    await drawn();
    earlier.wound(0, 1);
    const file = backUpAll(browser());
    leave();
    await drawn();
    localStorage.clear();
    const { wounds } = await visit('/', GUARD + GUARD);
    expect(wounds()).to.eql([0, 0]);
    restoredTo(browser(), file);
    await drawn();
    expect(wounds()).to.eql([1, 2]);
  });

  it('that was continued and then gained a key is still there two visits later', async () => {
    (await visit('/12', JEFF)).wound(0, 7);
    const [jeff] = (await visit('/13', JEFF)).monitors;
    await offered(jeff!);
    await press(jeff!, 'Continue');
    for (let visits = 0; visits < 3; visits++)
      expect((await visit('/13', monitor('name="Jeff" storage-key="jeff"'))).wounds()).to.eql([7]);
  });

  it('in a scene is kept when it gains an id, and its equal keeps their own', async () => {
    const before = await visit('/', scene('name="Bar"', GUARD, GUARD));
    before.wound(0, 7);
    before.wound(1, 2);
    const markup = scene('name="Bar"', monitor('name="Guard" id="chief"'), GUARD);
    for (let visits = 0; visits < 2; visits++) expect((await visit('/', markup)).wounds()).to.eql([7, 2]);
  });

  it('is kept with all of its count when it gains a key', async () => {
    (await visit('/', scene('', monitor('name="Guard" count="3"')))).wound(2, 4);
    const markup = scene('', monitor('name="Guard" count="3" storage-key="guards"'));
    for (let visits = 0; visits < 2; visits++) expect((await visit('/', markup)).wounds()).to.eql([0, 0, 4]);
  });

  it('is kept when its count falls and rises again', async () => {
    const mob = (count: number) => visit('/', scene('', monitor(`name="Guard" count="${count}"`)));
    const first = await mob(3);
    first.wound(0, 1);
    first.wound(2, 4);
    expect([(await mob(1)).wounds(), (await mob(4)).wounds()]).to.eql([[1], [1, 0, 4, 0]]);
  });

  it('is numbered as its count says, also when that goes back to what it was', async () => {
    const names = async (guards: number, sergeants: number) => {
      const cast = [`name="Guard" count="${guards}"`, `name="Voss" count="${sergeants}"`].map(monitor);
      const page = await visit('/', scene('', ...cast));
      for (const index of [0, guards]) page.wound(index, 1);
      return page.sheets().map(({ character }) => character.name);
    };
    await names(4, 1);
    expect(await names(1, 2)).to.eql(['Guard', 'Voss 1', 'Voss 2']);
    expect(await names(3, 1)).to.eql(['Guard 1', 'Guard 2', 'Guard 3', 'Voss']);
  });

  it('is not renumbered by a frame with another count', async () => {
    const frame = (count: number) =>
      visit(
        `/frame.html#count=${count}`,
        scene('', monitor(`name="Guard" storage-key="g" count="${count}"`)),
      );
    (await frame(3)).wound(0, 1);
    expect((await frame(1)).sheets()[0]!.character.name).to.equal('Guard 1');
  });

  it('keeps the Stamina that its page states when the author raises Build', async () => {
    const page = (build: number) => visit('/', monitor(`ruleset="heavy-gear" build="${build}" stamina="25"`));
    (await page(0)).sheets()[0]!.act({ type: 'knock-down' });
    expect((await page(2)).sheets()[0]!.character).to.include({ build: 2, stamina: 25, knockedDown: true });
  });

  it('is kept when it is wrapped in a scene, which gains a key before it is played', async () => {
    (await visit('/', JEFF)).wound(0, 7);
    await visit('/', scene('name="Bar"', JEFF));
    for (let visits = 0; visits < 2; visits++)
      expect((await visit('/', scene('name="Bar" storage-key="bar"', JEFF))).wounds()).to.eql([7]);
  });

  it('that was wrapped in a scene does not go to a namesake who is put before it', async () => {
    (await visit('/', GUARD)).wound(0, 7);
    await visit('/', scene('name="Bar"', GUARD));
    expect((await visit('/', GUARD + scene('name="Bar"', GUARD))).wounds()).to.eql([0, 7]);
  });

  it('in a second scene is kept when it gains a key', async () => {
    const page = (jeff: string) => visit('/', scene('name="Bar"', GUARD) + scene('name="Docks"', jeff));
    (await page(JEFF)).wound(1, 7);
    expect((await page(monitor('name="Jeff" storage-key="jeff"'))).wounds()).to.eql([0, 7]);
  });
});

describe('a router that reuses its elements', () => {
  const route = async (url: string, element: Element, body: string) => {
    goTo(onSite(url));
    element.setAttribute('body', body);
    await drawn();
  };

  for (const [where, around] of [
    ['on a page', (cast: string) => cast],
    ['in a scene', (cast: string) => scene('', cast)],
  ] as const) {
    it(`gives each route its own guards ${where}`, async () => {
      const page = await visit('/#/docks', around(monitor('name="Guard" body="10"') + monitor('name="Dog"')));
      page.wound(0, 11);
      page.wound(1, 2);
      await route('/#/palace', page.monitors[0]!, '4');
      expect(page.wounds()).to.eql([0, 0]);
      await route('/#/docks', page.monitors[0]!, '10');
      expect([page.wounds(), page.monitors[0]!.condition.status]).to.eql([[11, 2], 'ok']);
    });
  }

  it('does not harm a sheet by showing an older episode', async () => {
    const page = await visit('/#/12', monitor('storage-key="jeff" name="Jeff" body="8"'));
    page.wound(0, 11);
    await route('/#/1', page.monitors[0]!, '4');
    expect(page.monitors[0]!.character).to.include({ body: 8 });
  });

  it('leaves a monitor alone that stays as it is while the address changes', async () => {
    const page = await visit('/', JEFF);
    page.wound(0, 3);
    goTo(onSite('/?tab=2'));
    page.monitors[0]!.compact = true;
    await drawn();
    expect(page.wounds()).to.eql([3]);
  });
});

describe('a TiddlyWiki', () => {
  const open = async (title: string, markup: string) =>
    (await visit('/', `<div data-tiddler-title="${title}">${markup}</div>`)).monitors[0]!;

  it('keeps namesakes in two tiddlers apart, and offers the one to the other', async () => {
    (await open('Docks', monitor('name="Guard" body="10"'))).apply(mark(11));
    const other = await open('Palace', monitor('name="Guard" body="4"'));
    expect(woundsOf(other)).to.equal(0);
    await offered(other);
    expect(text(other, 'notice')).to.include('Continue Guard from Docks (11 wounds)');
  });

  it('takes an edit to a tiddler, but nothing from an older one that is first read later', async () => {
    const jeff = (body: number) => monitor(`storage-key="jeff" name="Jeff" body="${body}"`);
    (await open('Episode 12', jeff(8))).apply(mark(11));
    expect((await open('Episode 1', jeff(4))).character).to.include({ body: 8 });
    expect((await open('Episode 12', jeff(9))).character).to.include({ body: 9 });
  });
});

describe('one page that shows a sheet in many ways', () => {
  const showing = (attributes: string) => visit('/', monitor(`storage-key="jeff" ${attributes}`));

  it('does not harm it with a monitor that has only its key', async () => {
    (await showing('name="Jeff" body="10"')).wound(0, 13);
    expect((await showing('')).monitors[0]!.character).to.include({ name: 'Jeff', body: 10 });
  });

  it('does not harm it with the first of twenty episodes', async () => {
    const episode = (number: number) => showing(`name="Jeff" body="20" injuries="torso ${number} wounds"`);
    for (let number = 1; number <= 20; number++) (await episode(number)).wound(0, 1);
    expect((await episode(1)).wounds()).to.eql([21]);
  });

  it('does not rename it with a second monitor beside the first', async () => {
    (await showing('name="Jeff"')).wound(0, 1);
    const both = ['Jeff', 'Young Jeff'].map((name) => monitor(`storage-key="jeff" name="${name}"`));
    expect((await visit('/', both.join(''))).monitors[0]!.character.name).to.equal('Jeff');
  });
});

describe('a div that MediaWiki’s Parsoid has numbered', () => {
  const div = (name: string, id: string) =>
    `<div data-blunt-trauma="damage-monitor" data-name="${name}" id="${id}"></div>`;

  it('keeps its wounds when a new paragraph shifts the ids', async () => {
    const first = await visit('/wiki', div('Jeff', 'mwBA') + div('Ann', 'mwBQ'));
    first.monitors.forEach((each, index) => each.apply(mark(index + 1)));
    const { monitors, host } = await visit('/wiki', div('Jeff', 'mwBQ') + div('Ann', 'mwAQI'));
    expect(monitors.map(({ sheet }) => [sheet.character.name, woundsOf(sheet)])).to.eql([
      ['Jeff', 1],
      ['Ann', 2],
    ]);
    expect([host.firstElementChild!.id, monitors[0]!.id]).to.eql(['mwBQ', '']);
  });

  it('is not mistaken for one whose author has called it mwangi', async () => {
    (await monitorAt('/wiki', div('Mwangi', 'mwangi'))).apply(mark(1));
    expect(woundsOf((await monitorAt('/wiki', div('Captain Mwangi', 'mwangi'))).sheet)).to.equal(1);
  });
});
