import { expect, waitUntil } from '@open-wc/testing';
import { mark, woundsOf } from './make.js';
import { drawn } from '../elements/page.js';
import { press, text } from '../elements/user.js';
import { goTo, monitor, scene, visit } from '../storage/visit.js';

const JEFF = monitor('name="Jeff"');
const GUARD = monitor('name="Guard"');

/** A page looks for other pages' sheets only after its first paint. */
const offered = (element: Element) =>
  waitUntil(() => text(element, 'notice'), undefined, { timeout: 15_000 });

describe('a sheet', () => {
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
    goTo(url);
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
    goTo('/?tab=2');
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
