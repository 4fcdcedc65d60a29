// An author's edit changes what the author changed, and nothing else.
import { expect } from '@open-wc/testing';
import { mergeList } from '../../src/sheet/merge-lists.js';
import type { DamageMonitor } from '../../src/embed/elements.js';
import { toAttributes } from '../../src/notation/character.js';
import { mark } from './make.js';
import { drawn } from '../elements/page.js';
import { keys, press, text, type } from '../elements/user.js';
import { monitor, scene, visit } from '../storage/visit.js';

const rex = (attributes: string) => monitor(`storage-key="rex" name="Rex" ${attributes}`);
const open = async (url: string, markup: string) => (await visit(url, markup)).monitors[0]!;
const written = ({ character }: DamageMonitor) => toAttributes(character);

describe('an attribute that the author takes away', () => {
  const TAKEN = [
    ['armor', 'light mesh', 'Light mesh removed from armor'],
    ['body', '8', 'BODY 8 → 6'],
    ['death-margin', '2', 'Death margin 2 → 0'],
  ] as const;
  for (const [name, value, offer] of TAKEN) {
    it(`puts ${name} back to its default on a page`, async () => {
      (await open('/', rex(`${name}="${value}"`))).apply(mark(1));
      expect(written(await open('/', rex('')))).to.eql({
        ruleset: 'mekton',
        name: 'Rex',
        injuries: 'torso 1 wound',
      });
    });

    it(`is offered as “${offer}” in a frame`, async () => {
      (await open(`/frame.html#${name}=${value}`, rex(`${name}="${value}"`))).apply(mark(1));
      const framed = await open('/frame.html#name=Rex', rex(''));
      expect(text(framed, 'notice').toLowerCase()).to.include(`this page says: ${offer.toLowerCase()}.`);
      await press(framed, 'Use these');
      expect([written(framed)[name], text(framed, 'notice')]).to.eql([undefined, '']);
    });
  }

  it('is offered where the page has been without it before', async () => {
    (await open('/', rex(''))).apply(mark(1));
    expect((await open('/', rex('armor="light mesh"'))).character.armor).to.have.length(1);
    const again = await open('/', rex(''));
    expect(text(again, 'notice')).to.match(/light mesh removed from armor/i);
    await press(again, 'Keep mine');
    expect([text(await open('/', rex('')), 'notice'), again.character.armor.length]).to.eql(['', 1]);
  });

  it('is not missed on another page, which never had it', async () => {
    (await open('/rex', rex('body="8"'))).apply(mark(1));
    const brief = await open('/party', rex(''));
    expect([written(brief).body, text(brief, 'notice')]).to.eql(['8', '']);
  });

  it('heals nobody if it is `injuries`, by an edit or by a script', async () => {
    const hurt = await open('/', rex('injuries="torso 2 wounds"'));
    hurt.apply(mark(1));
    hurt.removeAttribute('injuries');
    await drawn();
    const tidied = await open('/', rex(''));
    expect([written(tidied).injuries, text(tidied, 'notice')]).to.eql(['torso 3 wounds', '']);
  });

  it('is offered for a scene’s added fighters too, in a frame', async () => {
    const bar = (rule: string) => scene(`storage-key="bar" ${rule}`, rex(''));
    const sceneIn = async (rule: string) =>
      (await visit(`/frame.html#${rule}=`, bar(rule))).host.querySelector('combat-scene')!;
    const first = await sceneIn('death-margin=2');
    first.addCopies(first.characters[0]!);
    const second = await sceneIn('');
    await press(second, 'Use these');
    expect(second.characters.map((each) => toAttributes(each)['death-margin'])).to.eql([
      undefined,
      undefined,
    ]);
    expect(text(second, 'notice')).to.equal('');
  });
});

describe('an attribute whose name the author mistypes', () => {
  const block = (line: string) =>
    `<pre><code class="language-damage-monitor">id: k\nname: K\n${line}</code></pre>`;
  const WAYS = {
    'a tag': (key: string) => monitor(`id="k" name="K" ${key}="10"`),
    'a div': (key: string) =>
      `<div data-blunt-trauma="damage-monitor" id="k" data-name="K" data-${key}="10"></div>`,
    'a code block': (key: string) => block(`${key}: 10`),
    'a line with no colon': (key: string) => block(key === 'body' ? 'body: 10' : 'body 10'),
  };
  for (const [way, markup] of Object.entries(WAYS)) {
    it(`keeps its earlier value in ${way}`, async () => {
      const first = await open('/', markup('body'));
      first.apply({ type: 'hit', location: 'torso', amount: 15, source: 'blunt' });
      const played = written(first);
      expect(played).to.include({ body: '10', injuries: 'torso 15 bruises' });
      const slipped = await open('/', markup('bdy'));
      expect(text(slipped, 'error')).to.include('body');
      expect([written(slipped), text(slipped, 'notice')]).to.eql([played, '']);
      const mended = await open('/', markup('body'));
      expect([written(mended), text(mended, 'notice')]).to.eql([played, '']);
    });
  }

  it('does not hold up the author’s other edits', async () => {
    (await open('/', rex('body="10" armor="light mesh"'))).apply(mark(1));
    const edited = written(await open('/', rex('bdy="10" side="Crew"')));
    expect([edited.body, edited.side, edited.armor]).to.eql(['10', 'Crew', undefined]);
  });

  it('keeps a scene’s house rule, for its added fighters too', async () => {
    const sceneWith = async (rule: string) =>
      (await visit('/', scene(`storage-key="bar" ${rule}`, rex('')))).host.querySelector('combat-scene')!;
    const first = await sceneWith('death-margin="2"');
    first.addCopies(first.characters[0]!);
    first.querySelector('damage-monitor')!.apply(mark(1));
    const slipped = await sceneWith('death-margn="2"');
    expect(slipped.characters.map((each) => toAttributes(each)['death-margin'])).to.eql(['2', '2']);
    expect(text(slipped, 'notice')).to.equal('');
  });
});

describe('text in a scene that cannot be read', () => {
  const sceneWith = async (rules: string, own = '', url = '/') =>
    (await visit(url, scene(`storage-key="bar" ${rules}`, rex(own)))).host.querySelector('combat-scene')!;

  /** Plays Rex, and a copy whom the page does not name. */
  async function play(own = '') {
    const first = await sceneWith('death-margin="2"', own);
    first.addCopies(first.characters[0]!);
    first.apply('rex', mark(1));
    return first;
  }

  for (const [slip, rules, own = ''] of [
    ['a house rule’s value', 'death-margin="lots"'],
    ['a house rule’s name', 'death-margn="2"'],
    ['its rule set', 'death-margin="2" ruleset="gurps"'],
    ['its rule set, where a fighter has their own', 'death-margin="2" ruleset="gurps"', 'ruleset="mekton"'],
  ] as const) {
    it(`changes nobody and offers nothing, in ${slip}`, async () => {
      const played = (await play(own)).characters;
      for (const [more, url] of [
        ['', '/'],
        ['complete', '/another'],
      ]) {
        const slipped = await sceneWith(`${rules} ${more!}`, own, url);
        expect(text(slipped, 'error')).not.to.equal('');
        expect(slipped.characters, url).to.eql(played);
        expect(text(slipped, 'notice'), url).not.to.include('This page says');
      }
    });
  }

  it('changes nobody where a script sets it, and the next value counts', async () => {
    const played = await play();
    const margins = () => played.characters.map((each) => toAttributes(each)['death-margin']);
    played.deathMargin = 'lots' as never;
    await drawn();
    expect(margins()).to.eql(['2', '2']);
    played.deathMargin = 3;
    await drawn();
    expect(margins()).to.eql(['3', '3']);
  });

  it('does not give a fighter the scene’s rule in place of their own', async () => {
    const played = (await play('death-margin="3"')).characters;
    expect((await sceneWith('death-margin="2"', 'death-margn="3"')).characters).to.eql(played);
  });

  it('does not take the number off the first of a mob', async () => {
    (await sceneWith('', 'count="2"')).apply('rex', mark(1));
    expect((await sceneWith('', 'count="some"')).characters[0]!.name).to.equal('Rex 1');
  });
});

describe('a list that the author edits', () => {
  async function raiseKick(url: string) {
    const first = await open(url, rex('attacks="kick 15; automag 11"'));
    await press(first, 'Edit');
    await type(first, 'attacks', 'kick 16; automag 11');
    await keys('Enter');
  }

  it('keeps the kick that the reader raised when only the gun is swapped', async () => {
    await raiseKick('/');
    expect(written(await open('/', rex('attacks="kick 15; magnum 11"'))).attacks).to.equal(
      'kick 16; magnum 11',
    );
  });

  it('offers only the gun where it is offered', async () => {
    await raiseKick('/12');
    const later = await open('/13', rex('attacks="kick 15; magnum 11"'));
    expect(text(later, 'notice')).to.match(/says: Attacks automag 11 → magnum 11\./i);
    await press(later, 'Use these');
    expect(written(later).attacks).to.equal('kick 16; magnum 11');
  });

  it('keeps the wear on the reader’s armor, and the piece that they added', async () => {
    const worn = [{ id: 'light-mesh', wear: { torso: 2 } }, 'light-helmet'];
    (await open('/', rex('armor="light mesh"'))).apply({ type: 'edit', changes: { armor: worn } } as never);
    expect(written(await open('/', rex('armor="light mesh (sp 12)"'))).armor).to.equal(
      'light-mesh (sp 12, worn torso 2), light-helmet',
    );
  });

  const listOf = (text: string) =>
    text
      .split(' ')
      .filter(Boolean)
      .map(([weapon, skill]) => ({ weapon, skill }));
  const CASES = [
    ['leaves out what the reader removed', 'a1', 'a1 b1', 'a1 b2', 'a1'],
    ['removes what the author removed', 'a2 b2 c1', 'a1 b1', 'a1', 'a2 c1'],
    ['adds nothing twice', 'a1 b5', 'a1', 'a1 b3', 'a1 b3'],
    ['keeps the reader’s order', 'b1 a1', 'a1 b1', 'a2 b1', 'b1 a2'],
    ['takes the author’s new order', 'a2 c1 b1', 'a1 b1', 'b1 a1', 'b1 c1 a2'],
    ['tells two of a kind apart', 'a1 a7', 'a1 a5', 'a2 a5', 'a2 a7'],
  ] as const;
  for (const [does, own, was, now, merged] of CASES)
    it(does, () => expect(mergeList(listOf(own), listOf(was), listOf(now))).to.eql(listOf(merged)));
});

describe('an element with `table`, and no live script', () => {
  it('leaves a played sheet as it is, offers nothing, and takes no edit from a script', async () => {
    (await open('/', rex('body="8" armor="light mesh" attacks="kick 15"'))).apply(mark(1));
    const short = await open('/', rex(`table="${'a'.repeat(32)}"`));
    short.setAttribute('body', '3');
    await drawn();
    expect(written(short)).to.include({ body: '8', armor: 'light-mesh', attacks: 'kick 15' });
    expect(text(short, 'notice')).to.equal('');
  });
});
