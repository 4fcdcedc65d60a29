// The author saves a page with other markup after a reader has played on it.
import { expect } from '@open-wc/testing';
import { mark } from './make.js';
import { drawn } from '../elements/page.js';
import { copied, fill, parts, press, text, track } from '../elements/user.js';
import { monitor, scene, visit } from '../storage/visit.js';

/** The store remembers what each address has shown until a real page load, so every test has one of its own. */
let page = 0;
beforeEach(() => page++);
const open = (markup: string) => visit(`/page-${page}`, markup);
const jeffIn = async (markup: string) => (await open(markup)).monitors[0]!;
const torso = (jeff: Element) => track(jeff, 'torso');

const JEFF = monitor('name="Jeff" body="4"');

describe('the author and the reader', () => {
  it('each keep the fields that they changed', async () => {
    const played = await jeffIn(JEFF);
    played.apply(mark(2));
    await press(played, 'Edit');
    await fill(played, { name: 'Jeffrey' });
    const jeff = await jeffIn(monitor('name="Jeff" body="8" armor="light helmet"'));
    expect([torso(jeff), text(jeff, 'title')]).to.eql(['XX............', 'Jeffrey']);
    expect(text(jeff, 'kit')).to.include('Light helmet');
  });

  for (const [where, around] of [
    ['on a page', (cast: string) => cast],
    ['in a scene', (cast: string) => scene('', cast)],
  ] as const) {
    it(`a new BODY ${where} wraps the marks, and has the old sheet one Undo away`, async () => {
      const played = await jeffIn(around(monitor('name="Jeff" body="6"')));
      played.apply(mark(5));
      played.apply(mark(7, 'bruise'));
      const jeff = await jeffIn(around(JEFF));
      expect(torso(jeff)).to.equal('XXXXXXX///');
      await press(jeff, 'Undo');
      expect(torso(await jeffIn(around(JEFF)))).to.equal('XXXXX///////');
    });
  }

  it('a change of rule set leaves the old sheet one Undo away', async () => {
    const gear = monitor('name="Jeff" ruleset="heavy-gear"');
    (await jeffIn(JEFF)).apply(mark(2));
    const jeff = await jeffIn(gear);
    expect(text(jeff, 'header')).to.include('Heavy Gear');
    await press(jeff, 'Undo');
    expect(torso(await jeffIn(gear))).to.equal('XX........');
  });

  it('an author’s typing mistake costs the reader nothing', async () => {
    (await jeffIn(JEFF)).apply(mark(9, 'bruise'));
    for (const mistake of ['body="4x"', 'body="4" ruleset="mektn"', 'body="4" injuries="torso five"'])
      expect(parts(await jeffIn(monitor(`name="Jeff" ${mistake}`)), 'error')).to.have.length(1);
    expect(torso(await jeffIn(JEFF))).to.equal('/////////.');
  });

  it('embed code pasted over the element does not double the injuries', async () => {
    const jeff = await jeffIn(JEFF);
    jeff.apply(mark(3));
    await press(jeff, 'Share');
    expect(torso(await jeffIn(await copied(jeff, 'Copy embed code')))).to.equal('XXX.......');
  });

  it('a scene’s embed code, pasted over it, does not double its copies', async () => {
    const { host } = await open(scene('', monitor('name="Jeff" injuries="torso 2 wounds"')));
    const element = host.querySelector('combat-scene')!;
    await press(element, 'Cast', 'Add', 'Share');
    const later = await open(await copied(element, 'Copy embed code'));
    expect(later.sheets().map(({ character }) => character.name)).to.eql(['Jeff', 'Jeff 1']);
    expect(later.wounds()).to.eql([2, 0]);
  });

  it('a scene’s new house rule reaches those who were added to it', async () => {
    const bar = (rules: string) => open(scene(`name="Bar" ${rules}`, monitor('name="Guard"')));
    const played = await bar('');
    played.host.querySelector('combat-scene')!.addCopies({ name: 'Guard' }, 2);
    played.wound(2, 3);
    await drawn();
    const later = await bar('death-margin="2"');
    for (const { character } of later.sheets()) expect(character.houseRules).to.include({ deathMargin: 2 });
    expect(later.wounds()).to.eql([0, 0, 3]);
  });
});
