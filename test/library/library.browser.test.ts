import { expect, waitUntil } from '@open-wc/testing';
import { fetchLibrary } from '../../src/embed/fetch-library.js';
import { setLibrary, type DamageMonitor } from '../../src/embed/index.js';
import { toAttributes } from '../../src/notation/character.js';
import { writeTag } from '../../src/notation/write-outline.js';
import { Gesture } from '../../src/sheet/gesture.js';
import { pageAt } from '../../src/sheet/pages/page.js';
import { digestOf } from '../../src/sheet/pages/revisions.js';
import { drawn, leave, show, showOne } from '../elements/page.js';
import { buttons, field, fill, keys, press, text, type, parts } from '../elements/user.js';
import { mark } from '../sheet/make.js';
import { monitor, scene as sceneOf, visit } from '../storage/visit.js';

const COAT = 'Kestrel coat (sp 12, padded, torso, right-arm, left-arm)';
const NEEDLER = 'Needler 12 (damage 2d6, source ballistic)';

const library = (kade: object = {}, sp = 12) => ({
  defaults: { 'stopped-bullets-bruise': 'off', fumble: 'one' },
  gear: {
    mekton: {
      armor: `Kestrel coat (sp ${sp}, padded, torso, arms)`,
      weapons: 'Needler (damage 2d6, source ballistic)',
    },
  },
  characters: {
    kade: { name: 'Kade', body: 8, armor: 'Kestrel coat', attacks: 'Needler 12', ...kade },
    ilse: { name: 'Ilse', ruleset: 'heavy-gear', agility: 1 },
  },
});

const written = ({ character }: DamageMonitor) => toAttributes(character);
const open = async (attributes = '') =>
  (await visit('/', monitor(`storage-key="kade" ${attributes}`))).monitors[0]!;
const optionsOf = (element: Element, name: string) =>
  [...field(element, name).querySelectorAll('option')].map(({ value }) => value);

/** The address of a file that holds some text. */
const fileOf = (content: string) => URL.createObjectURL(new Blob([content]));

afterEach(() => setLibrary());

describe('a library', () => {
  beforeEach(() => setLibrary(library()));

  it('gives all of a character to a monitor with only their key', async () => {
    const kade = await open();
    expect(text(kade, 'error')).to.equal('');
    expect(written(kade)).to.eql({
      ruleset: 'mekton',
      name: 'Kade',
      body: '8',
      armor: COAT,
      attacks: NEEDLER,
      'stopped-bullets-bruise': 'false',
    });
    expect([kade.name, kade.body]).to.eql([undefined, undefined]);
  });

  it('gives a character to a div and to a code block', async () => {
    const host = await show(`<div data-blunt-trauma="damage-monitor" data-storage-key="kade"></div>
      <pre class="damage-monitor">storage-key: ilse</pre>`);
    await waitUntil(() => host.querySelectorAll('damage-monitor').length === 2);
    const names = [...host.querySelectorAll('damage-monitor')].map(({ character }) => character.name);
    expect(names).to.eql(['Kade', 'Ilse']);
  });

  it('is written out in a monitor’s link and embed code', async () => {
    const kade = await showOne('damage-monitor', 'storage-key="kade" armor="Kestrel coat" storage="off"');
    expect(kade.outline().attributes).to.include({ body: '8', armor: COAT, attacks: NEEDLER });
  });

  it('does not change a copy, on the same site, of someone who differs from it', async () => {
    setLibrary({ ...library(), defaults: { ruleset: 'heavy-gear', bruises: 'off' } });
    for (const [key, character] of [
      ['other', { name: 'Jeff', body: 4 }],
      ['kade', { name: 'Kade' }],
    ] as const) {
      const original = await showOne('damage-monitor', `storage-key="${key}" storage="off"`);
      original.character = character;
      const copy = (await show(writeTag(original.outline()))).querySelector('damage-monitor')!;
      expect([written(copy), text(copy, 'error')]).to.eql([written(original), '']);
    }
  });

  it('does not change a copy of a scene either', async () => {
    const original = await showOne('combat-scene', '', monitor('storage-key="kade"'));
    original.apply('kade', { type: 'edit', changes: { body: 6, armor: [] } });
    const [code, played] = [writeTag(original.outline()), original.characters];
    leave();
    await drawn();
    const elsewhere = code.replace('<combat-scene', '$& storage="off"');
    expect((await show(elsewhere)).querySelector('combat-scene')!.characters).to.eql(played);
  });

  it('comes after an element’s own attributes and its scene’s, and its defaults come last', async () => {
    const rules = { 'death-margin': 2, 'called-shot-close': -2, 'out-of-reach': -2 };
    setLibrary({
      defaults: { 'death-margin': 1, 'called-shot-close': -1, 'out-of-reach': -1, 'called-shot-ranged': -1 },
      characters: { kade: rules },
    });
    const inside = monitor('storage-key="kade" death-margin="4"');
    const scene = await showOne('combat-scene', 'death-margin="3" called-shot-close="-3"', inside);
    expect(scene.characters[0]!.houseRules).to.include({
      deathMargin: 4,
      calledShotClose: -3,
      outOfReach: -2,
      calledShotRanged: -1,
    });
  });

  it('gives each rule set only its own house rules, in a scene too', async () => {
    const scene = await showOne('combat-scene', 'bruises="off"', monitor('storage-key="ilse"'));
    const ilse = scene.querySelector('damage-monitor')!;
    expect([written(ilse), text(ilse, 'error'), text(scene, 'error')]).to.eql([
      { ruleset: 'heavy-gear', name: 'Ilse', agility: '1', fumble: 'one' },
      '',
      '',
    ]);
  });

  it('gives a scene its rule set, which goes into the scene’s embed code', async () => {
    setLibrary({ defaults: { ruleset: 'Heavy Gear' }, characters: { thug: { name: 'Thug' } } });
    const scene = await showOne('combat-scene', 'fumble="one"', monitor('storage-key="thug" count="2"'));
    expect(scene.characters.map(toAttributes)).to.eql(
      ['Thug 1', 'Thug 2'].map((name) => ({ ruleset: 'heavy-gear', name, fumble: 'one' })),
    );
    expect(scene.outline().attributes).to.include({ ruleset: 'Heavy Gear', fumble: 'one' });
  });

  it('hides sections, which an element that lacks them ignores, and links a character’s name', async () => {
    setLibrary({
      defaults: { hide: 'share odds' },
      characters: { kade: { name: 'Kade', href: '/wiki/Kade' } },
    });
    const host = await show(monitor('storage-key="kade"') + '<armor-picker></armor-picker>');
    const [kade, picker] = host.children as unknown as [Element, Element];
    expect([parts(kade, 'share'), parts(picker, 'odds'), text(kade, 'error'), text(picker, 'error')]).to.eql([
      [],
      [],
      '',
      '',
    ]);
    expect([parts(kade, 'log').length, parts(picker, 'protection').length]).to.eql([1, 1]);
    expect(parts(kade, 'title')[0]!.querySelector('a')!.pathname).to.equal('/wiki/Kade');
  });

  it('is replaced by the next', async () => {
    const kade = await open();
    setLibrary({ defaults: { theme: 'dark' } });
    await drawn();
    expect(written(kade)).to.eql({ ruleset: 'mekton' });
    expect(getComputedStyle(kade.shadowRoot!.querySelector('.card')!).colorScheme).to.equal('dark');
  });
});

describe('a library’s gear', () => {
  beforeEach(() => setLibrary(library()));

  for (const [typed, worn] of [
    ['KESTREL COAT and light helmet', `${COAT}, light-helmet`],
    ['kes. coat (torso)', 'Kestrel coat (sp 12, padded, torso)'],
    ['Kestrel coat (sp 3, soft, head)', 'Kestrel coat (sp 3, soft, head)'],
  ]) {
    it(`is named as in armor="${typed}"`, async () => {
      expect(written(await showOne('damage-monitor', `armor="${typed}"`)).armor).to.equal(worn);
    });
  }

  it('is suggested for a slip', async () => {
    expect(text(await showOne('damage-monitor', 'armor="Kestral coat"'), 'error')).to.match(
      /mean.*Kestrel coat/,
    );
  });

  it('is suggested for a slip in a weapon too', async () => {
    expect(text(await showOne('damage-monitor', 'attacks="Nedler 12"'), 'error')).to.match(/mean.*Needler/);
  });

  it('is among the choices that a slip in a calculator is given', async () => {
    expect(text(await showOne('called-shot-calc', 'weapon="nedler"'), 'error')).to.include(
      'one of: Needler, ',
    );
  });

  it('is first in Edit’s lists, and can be typed there', async () => {
    const blank = await showOne('damage-monitor');
    await press(blank, 'Edit');
    await press(blank, 'Add: Kestrel coat', 'Add: Needler');
    expect(written(blank)).to.include({ armor: COAT, attacks: NEEDLER });
    await type(blank, 'attacks', 'needler 9 (accuracy 1)');
    await keys('Enter');
    expect(written(blank).attacks).to.equal('Needler 9 (damage 2d6, source ballistic, accuracy 1)');
  });

  it('is first in a picker’s lists', async () => {
    const picker = await showOne('armor-picker');
    expect([optionsOf(picker, 'catalog')[0], optionsOf(picker, 'weapon')[0]]).to.eql([
      'Kestrel coat',
      'Needler',
    ]);
    await fill(picker, { weapon: 'Needler' });
    await press(picker, 'Add');
    expect([picker.armor[0]!.name, text(picker, 'error')]).to.eql(['Kestrel coat', '']);
  });

  it('is first in a calculator’s list', async () => {
    const calculator = await showOne('called-shot-calc');
    expect(optionsOf(calculator, 'weapon')[0]).to.equal('Needler');
    await fill(calculator, { weapon: 'Needler' });
    expect(calculator.attack!.weapon).to.include({ name: 'Needler', damage: '2d6' });
    expect(field(calculator, 'weapon').value).to.equal('Needler');
  });

  it('reaches a calculator that was there first, and is written out in its link', async () => {
    setLibrary();
    const calculator = await showOne('called-shot-calc', 'weapon="needler"');
    expect(calculator.attack).to.equal(null);
    setLibrary(library());
    expect(calculator.attack!.weapon).to.include({ name: 'Needler', damage: '2d6' });
    expect(calculator.outline().attributes).to.include({
      weapon: 'custom',
      'weapon-name': 'Needler',
      damage: '2d6',
    });
  });
});

describe('a played sheet', () => {
  async function play(attributes = '') {
    setLibrary(library());
    const kade = await open(attributes);
    kade.apply(mark(1));
    return { kade, played: written(kade) };
  }

  it('needs no library afterwards', async () => {
    const { played } = await play();
    setLibrary();
    const kade = await open();
    expect([written(kade), text(kade, 'notice')]).to.eql([played, '']);
  });

  for (const when of ['before the next visit', 'while it is shown']) {
    it(`is only offered what the library changes ${when}`, async () => {
      const { kade: first, played } = await play('armor="Kestrel coat"');
      setLibrary(library({ body: 9, attacks: null }, 14));
      const kade = when === 'while it is shown' ? first : await open('armor="Kestrel coat"');
      await drawn();
      expect(written(kade)).to.eql(played);
      await press(kade, 'Use these');
      const { attacks, ...kept } = played;
      expect(written(kade)).to.eql({ ...kept, body: '9', armor: COAT.replace('12', '14') });
      expect(text(kade, 'notice')).to.equal('');
    });
  }

  it('keeps the reader’s values, until the library changes again', async () => {
    await play();
    setLibrary(library({ body: 9 }));
    await press(await open(), 'Keep mine');
    expect(text(await open(), 'notice')).to.equal('');
    setLibrary(library({ body: 10 }));
    expect(text(await open(), 'notice')).to.include('BODY 8 → 10');
  });

  it('keeps them on every page, and is then offered only what is new', async () => {
    await play();
    setLibrary(library({ body: 9 }));
    const both = (await visit('/', monitor('storage-key="kade"').repeat(2))).monitors;
    await press(both[0]!, 'Keep mine');
    expect(text(both[1]!, 'notice')).to.equal('');
    const offerOn = async (url: string, more = '') =>
      text((await visit(url, monitor(`storage-key="kade" ${more}`))).monitors[0]!, 'notice');
    expect(await offerOn('/index')).to.equal('');
    expect(await offerOn('/crew', 'side="Crew"')).to.include('says: Side none → “Crew”.');
  });

  it('keeps them where an earlier version recorded that for one page', async () => {
    await play();
    setLibrary(library({ body: 9 }));
    const kade = await open();
    const { log, key, said } = kade.sheet;
    const upkeep = new Gesture();
    const seen = { shown: [{}], declined: digestOf(said) };
    upkeep.add({ log, key: pageAt(document.URL, '').key }, { type: 'see', of: key, seen });
    upkeep.commit('upkeep');
    expect(text(await open(), 'notice')).to.equal('');
  });

  it('is told that a weapon is added, with both buttons on one line', async () => {
    await play();
    setLibrary(library({ attacks: 'Needler 12; kick 9' }));
    const kade = await open('style="width: 430px"');
    expect(text(kade, 'notice')).to.include('says: Kick 9 added to attacks.');
    const [use, keep] = parts(kade, 'notice')[0]!.querySelectorAll('button');
    expect(use!.getBoundingClientRect().top).to.equal(keep!.getBoundingClientRect().top);
  });

  const BINDINGS: Record<string, (kade: DamageMonitor) => unknown> = {
    'after a hit': (kade) => [kade.apply(mark(1)), (kade.body = 10)],
    'before the first hit': (kade) => [(kade.body = 10), kade.apply(mark(1))],
    'from the sheet': (kade) => [kade.apply({ type: 'edit', changes: { body: 10 } }), (kade.body = 10)],
  };
  for (const [when, bind] of Object.entries(BINDINGS)) {
    it(`keeps a BODY that a bound field sets ${when}, until the library changes its own`, async () => {
      setLibrary(library());
      bind(await open());
      await drawn();
      expect(text(await open(), 'notice')).to.equal('');
      setLibrary(library({ name: 'Kade Vane' }));
      const kade = await open();
      await press(kade, 'Use these');
      expect(kade.character).to.include({ name: 'Kade Vane', body: 10 });
      setLibrary(library({ name: 'Kade Vane', body: 9 }));
      expect(text(await open(), 'notice')).to.include('BODY 10 → 9');
    });
  }

  it('is still offered a change that a bound field was filled in over', async () => {
    await play();
    setLibrary(library({ body: 9 }));
    (await open()).body = 8;
    await drawn();
    expect(text(await open(), 'notice')).to.include('BODY 8 → 9');
  });

  it('is offered only the details of its gear that differ', async () => {
    await play();
    setLibrary(library({ attacks: 'Needler 13' }, 14));
    expect(text(await open(), 'notice')).to.include(
      'says: Armor Kestrel coat (SP 12) → Kestrel coat (SP 14); Attacks Needler 12 → Needler 13.',
    );
  });

  for (const [slip, kade] of [
    ['value', { body: 'strong' }],
    ['name', { body: null, bdy: 8 }],
    ['rule set', { ruleset: 'mecton zetta 2', body: null }],
  ] as const) {
    it(`loses nothing that moves from the page to a mistyped ${slip} in the library`, async () => {
      const { played } = await play('name="Kade" body="8"');
      setLibrary(library(kade));
      const moved = await open('name="Kade"');
      expect(text(moved, 'error')).not.to.equal('');
      expect([written(moved), text(moved, 'notice')]).to.eql([played, '']);
    });
  }

  it('takes an edit of the page, and a script’s, without the library’s changes', async () => {
    await play('side="Crew"');
    setLibrary(library({ body: 9 }));
    const kade = await open('side="Pirates"');
    kade.stun = 9;
    await drawn();
    expect(written(kade)).to.include({ side: 'Pirates', stun: '9', body: '8' });
    expect(text(kade, 'notice')).to.include('BODY 8 → 9');
  });

  for (const earlier of ['armor="Kestrel coat"', '']) {
    it(`is still offered new gear when the page edits that list, from ${earlier || 'none'}`, async () => {
      await play(earlier);
      setLibrary(library({}, 14));
      const edited = 'armor="Kestrel coat, light helmet"';
      const armor = written(await open(edited)).armor!;
      expect(armor).to.include(COAT).and.include('helmet');
      const kade = await open(edited);
      expect(text(kade, 'notice')).to.include('says: Armor Kestrel coat (SP 12) → Kestrel coat (SP 14).');
      await press(kade, 'Use these');
      expect([written(kade).armor, text(kade, 'notice')]).to.eql([armor.replace('12', '14'), '']);
    });
  }

  it('is not offered gear that it has declined when the page edits that list', async () => {
    await play('armor="Kestrel coat"');
    setLibrary(library({}, 14));
    await press(await open('armor="Kestrel coat"'), 'Keep mine');
    const kade = await open('armor="Kestrel coat, light helmet"');
    expect(written(kade).armor).to.include(COAT).and.include('helmet');
    expect(text(kade, 'notice')).to.equal('');
  });

  it('stays as it is when the library cannot be read, even if the page now leaves more to it', async () => {
    const { played } = await play('name="Kade" body="8"');
    setLibrary('{ "characters": { "kade": {}, } }');
    const kade = await open('name="Kade"');
    expect(text(kade, 'error')).to.match(/^The library is not JSON: ./);
    expect([written(kade), text(kade, 'notice')]).to.eql([played, '']);
  });
});

describe('while a library is broken', () => {
  const BROKEN = '{ "characters": ';
  const LACKING = 'Needs the site’s library, which is missing or has a fault.';
  const ONLY_ITS_MESSAGE = /^The library is not JSON: (JSON\.parse: )?[^.]*$/;

  it('someone who is not saved yet shows only its message, until it is mended', async () => {
    setLibrary(BROKEN);
    const host = await show(
      monitor('id="k" storage-key="kade"') + '<called-shot-calc for="k"></called-shot-calc>',
    );
    const kade = host.querySelector('damage-monitor')!;
    expect(text(kade, 'error')).to.match(ONLY_ITS_MESSAGE);
    expect([text(kade, 'card'), buttons(kade), buttons(host.lastElementChild!)]).to.eql([
      `kade ${text(kade, 'error')}`,
      [],
      [],
    ]);
    expect(text(host.lastElementChild!, 'card')).to.include(LACKING);
    setLibrary(library());
    await drawn();
    expect([text(kade, 'title'), text(kade, 'error')]).to.eql(['Kade', '']);
    expect(buttons(kade)).to.include('Hit');
  });

  it('a script cannot save someone without it', async () => {
    setLibrary(BROKEN);
    const kade = await open();
    const scene = await showOne('combat-scene', '', monitor('storage-key="ilse"'));
    const offPage = Object.assign(document.createElement('damage-monitor'), { storageKey: 'kade' });
    for (const write of [
      () => kade.apply(mark(1)),
      () => offPage.apply(mark(1)),
      () => scene.apply('ilse', { type: 'rest', hours: 1 }),
      () => scene.querySelector('damage-monitor')!.apply(mark(1)),
      () => scene.startFight(),
      () => scene.addCopies({ name: 'Thug' }),
      () => scene.note('Rain.'),
      () => scene.rest(8),
    ])
      expect(write, String(write)).to.throw('no-library');
    expect(await kade.startTable().catch((error: unknown) => error)).to.include({ code: 'no-library' });
    setLibrary(library());
    await drawn();
    expect([kade.character.name, text(kade, 'notice'), scene.characters[0]!.name]).to.eql([
      'Kade',
      '',
      'Ilse',
    ]);
  });

  it('a script that takes an attribute away leaves a saved sheet as it is', async () => {
    setLibrary(library());
    (await open('body="8"')).apply(mark(1));
    setLibrary(BROKEN);
    const kade = await open('body="8"');
    kade.body = undefined;
    await drawn();
    expect(kade.character).to.include({ body: 8 });
  });

  it('an index gives the cause once, and each other empty card says what it lacks', async () => {
    setLibrary(BROKEN);
    const { monitors } = await visit(
      '/',
      ['a', 'b', 'c'].map((key) => monitor(`storage-key="${key}" compact`)).join(''),
    );
    const [first, second, third] = monitors as [DamageMonitor, DamageMonitor, DamageMonitor];
    expect(text(first, 'error')).to.match(ONLY_ITS_MESSAGE);
    expect([text(second, 'card'), text(third, 'card')]).to.eql([`b ${LACKING}`, `c ${LACKING}`]);
    first.remove();
    await drawn();
    expect(text(second, 'error')).to.match(ONLY_ITS_MESSAGE);
  });

  it('a saved sheet can be played, and its gear is not blamed', async () => {
    const gear = 'armor="Kestrel coat" attacks="Needler 9"';
    setLibrary(library());
    (await open(gear)).apply(mark(1));
    setLibrary(BROKEN);
    const kade = await open(gear);
    expect(text(kade, 'error')).to.match(ONLY_ITS_MESSAGE);
    expect(buttons(kade)).to.include('Hit');
  });

  it('a calculator’s weapon is not blamed', async () => {
    setLibrary(BROKEN);
    expect(text(await showOne('called-shot-calc', 'weapon="Needler"'), 'error'))
      .to.include('“Needler” cannot be looked up without the library.')
      .and.not.include('is not one of');
  });

  it('a scene says so once and cannot start, but a fight that has started goes on whole', async () => {
    const cast = monitor('storage-key="kade" compact') + monitor('name="Thug" compact');
    const openScene = async () =>
      (await visit('/', sceneOf('id="bar"', cast))).host.querySelector('combat-scene')!;
    setLibrary(BROKEN);
    const scene = await openScene();
    expect(text(scene, 'error')).to.match(ONLY_ITS_MESSAGE);
    const [kade, thug] = scene.querySelectorAll('damage-monitor');
    await press(thug!, 'Thug');
    expect([buttons(scene), parts(kade!, 'card'), buttons(thug!)]).to.eql([[], [], ['Thug']]);
    setLibrary(library());
    await drawn();
    await press(scene, 'Start fight');
    const { characters } = scene;
    setLibrary(BROKEN);
    const saved = await openScene();
    expect(saved.characters).to.eql(characters);
    await press(saved, 'Next');
    saved.apply('kade', mark(1));
    expect(written(saved.querySelector('damage-monitor')!)).to.include({
      armor: COAT,
      injuries: 'torso 1 wound',
    });
  });

  it('an example that saves nothing works, under the message', async () => {
    setLibrary(BROKEN);
    const example = monitor('storage-key="kade" storage="off"');
    for (const each of (await visit('/', example + example)).monitors) {
      expect(text(each, 'error')).to.match(ONLY_ITS_MESSAGE);
      expect(buttons(each)).to.include('Hit');
    }
  });

  it('someone with no key works unless they name gear, and is offered the defaults afterwards', async () => {
    const cast = monitor('name="Mate" body="6"') + monitor('name="Joss" armor="Kestrel coat"');
    setLibrary(BROKEN);
    const [mate, joss] = (await visit('/', cast)).monitors;
    mate!.apply(mark(1));
    expect(() => joss!.apply(mark(1))).to.throw('no-library');
    setLibrary(library());
    expect(text((await visit('/', cast)).monitors[0]!, 'notice')).to.match(/bullets/i);
  });
});

describe('a key that the library lacks', () => {
  beforeEach(() => setLibrary({ characters: { mara: { name: 'Mara' }, 'old-ivo': { body: 4 } } }));

  for (const [typed, meant] of [
    ['marra', 'mara'],
    ['Mara', 'mara'],
    ['Old Ivo', 'old-ivo'],
  ]) {
    it(`is asked about, as “${typed}” for “${meant}”`, async () => {
      expect(text(await showOne('damage-monitor', `storage-key="${typed}"`), 'error')).to.equal(
        `The library has nobody with the key “${typed}”. Did you mean ${meant}?`,
      );
    });
  }

  it('is left alone if it is like none, or the page describes someone', async () => {
    const all = ['storage-key="mine"', 'storage-key="marra" body="4"', 'storage-key="old-ivo"', ''];
    const { monitors } = await visit('/', all.map(monitor).join(''));
    expect(monitors.map((each) => text(each, 'error'))).to.eql(['', '', '', '']);
  });
});

describe('a fault in a library', () => {
  const FAULTS = [
    [[], 'must be an object, with defaults, gear or characters'],
    [{ charcters: {} }, 'charcters is none of these: defaults, gear, characters'],
    [{ characters: [] }, 'characters must be an object'],
    [{ defaults: { body: 8 } }, 'defaults.body is none of these: ruleset'],
    [{ defaults: { ruleset: 'gurps' } }, 'mekton, heavy-gear'],
    [{ defaults: { theme: 'sepia' } }, 'light, dark'],
    [{ gear: { mekton: { armor: 'Coat (sp 8)' } } }, 'gear.mekton.armor: Coat (sp 8): '],
    [{ gear: { mekton: { armor: 'light mesh (sp 12)' } } }, 'a name that the catalog does not have'],
    [
      {
        gear: { mekton: { weapons: ['Pike (damage 2d6, source edged)', 'PIKE (damage 1d6, source edged)'] } },
      },
      'twice',
    ],
    [{ characters: { kade: { body: { value: 8 } } } }, 'characters.kade.body must be text'],
    [{ characters: { kade: { body: 'strong' } } }, 'body="strong"'],
    [{ characters: { kade: { onclick: 'x()' } } }, 'characters.kade.onclick is none of these'],
  ] as const;
  for (const [json, message] of FAULTS) {
    it(`says “${message}”`, async () => {
      setLibrary(json as never);
      expect(text(await open(), 'error')).to.include(message);
    });
  }

  const { characters, ...rest } = library();
  const withArmor = (armor: string) => ({ characters, gear: { mekton: { ...rest.gear.mekton, armor } } });
  for (const [slip, json] of Object.entries({
    'a detail of their gear': withArmor('Kestrel coat (sp 12, paded, torso, arms)'),
    'the name of their gear': withArmor('Kestral coat (sp 12, padded, torso, arms)'),
    'the word “characters”': { ...rest, charaters: characters },
    'one of their keys': library({ body: null, bdy: 8 }),
    'one of their values': library({ body: 'strong' }),
  })) {
    it(`in ${slip} keeps someone from being saved until it is mended`, async () => {
      setLibrary(json);
      const kade = await open();
      expect([parts(kade, 'error').length > 0, buttons(kade)]).to.eql([true, []]);
      expect(() => kade.apply(mark(1))).to.throw('no-library');
      setLibrary(library());
      expect(written(await open())).to.include({ name: 'Kade', body: '8', armor: COAT });
    });
  }

  for (const [slip, json] of Object.entries({
    'a piece': withArmor('Kestrel coat (sp 12, paded, torso, arms)'),
    'a weapon': { characters, gear: { mekton: { ...rest.gear.mekton, weapons: 'Needler (damge 2d6)' } } },
    'the word “gear”': { characters, gaer: rest.gear },
  })) {
    it(`in ${slip} is not blamed on those who name the gear`, async () => {
      setLibrary(json as never);
      const host = await show(
        monitor('name="First"') +
          monitor('storage-key="kade"') +
          monitor('armor="kestrel coat (torso)" attacks="Needler 9 (accuracy 1)" body="x"') +
          '<armor-picker armor="Kestrel coat"></armor-picker><called-shot-calc weapon="Needler"></called-shot-calc>',
      );
      const [first, kade, other, picker, calculator] = [...host.children].map((each) => text(each, 'error'));
      expect(first).to.match(/^In the library, /);
      expect([kade, other, picker]).to.eql(['', 'body="x": needs a whole number from 1 to 20.', first]);
      expect(text(host.children[1]!, 'card')).to.include('Needs the site’s library');
      expect(calculator).not.to.include('weapon="Needler"');
    });
  }

  it('outside its gear leaves a slip in an element’s gear to be told', async () => {
    setLibrary({ ...library(), defaults: { theme: 'sepia' } });
    expect(text(await open('armor="Kestral coat"'), 'error')).to.match(/mean.*Kestrel coat/);
  });

  it('keeps a form’s reset from undressing a saved sheet', async () => {
    setLibrary(library());
    (await open()).apply(mark(1));
    setLibrary(withArmor('Kestrel coat (sp 12, paded, torso, arms)'));
    const { host, monitors } = await visit('/', `<form>${monitor('storage-key="kade" field="kade"')}</form>`);
    host.querySelector('form')!.reset();
    expect(written(monitors[0]!).armor).to.equal(COAT);
  });

  it('is told by a scene, but for a fighter’s own', async () => {
    setLibrary({ ...library({ hat: 'red' }), defaults: { theme: 'sepia' } });
    const scene = await showOne('combat-scene', '', monitor('storage-key="kade" compact'));
    expect(text(scene, 'error')).to.include('sepia');
    expect(text(scene.firstElementChild!, 'error')).to.include('kade.hat').and.not.include('sepia');
  });

  it('that concerns everyone is told once on a page', async () => {
    setLibrary({ ...library(), defaults: { theme: 'sepia' } });
    const { monitors } = await visit('/', monitor('storage-key="kade"') + monitor('storage-key="ilse"'));
    expect(monitors.map((each) => parts(each, 'error').length)).to.eql([1, 0]);
  });

  it('in one character leaves the rest of them, and everyone else, whole', async () => {
    setLibrary(library({ hat: 'red', stoppedBulletsBruise: true, def: 9 }));
    const host = await show(monitor('storage-key="kade"') + monitor('storage-key="ilse"'));
    const [kade, ilse] = host.querySelectorAll('damage-monitor');
    expect(text(kade!, 'error')).to.include('characters.kade.hat');
    expect(kade!.character).to.nested.include({
      body: 8,
      defense: 9,
      'houseRules.stoppedBulletsBruise': true,
    });
    expect([text(ilse!, 'title'), text(ilse!, 'error')]).to.eql(['Ilse', '']);
  });
});

describe('a library’s file', () => {
  it('is waited for, and what is set meanwhile is the page’s markup', async () => {
    const first = await open('body="4"');
    first.apply({ type: 'edit', changes: { body: 5 } });
    first.remove();
    await drawn();
    fetchLibrary(fileOf(`\uFEFF${JSON.stringify(library())}`));
    const kade = first.cloneNode() as DamageMonitor;
    kade.body = undefined;
    document.body.append(kade);
    await Promise.resolve();
    kade.body = 4;
    expect(kade.hasUpdated).to.equal(false);
    await kade.updateComplete;
    expect(kade.character).to.include({ body: 5 });
    expect(text(kade, 'notice')).to.include('Kade');
    kade.remove();
  });

  it('that cannot be fetched is named', async () => {
    fetchLibrary('/no-such-library.json');
    const picker = await showOne('armor-picker');
    await picker.updateComplete;
    expect(text(picker, 'error')).to.match(/no-such-library\.json could not be fetched.*404/);
  });

  it('that is not JSON is named', async () => {
    fetchLibrary('/LICENSE');
    const kade = await open();
    await kade.updateComplete;
    expect(text(kade, 'error')).to.match(/^The library \S+\/LICENSE is not JSON: ./);
  });

  it('gives way to a library that is set meanwhile', async () => {
    fetchLibrary(fileOf('{}'));
    setLibrary(library());
    const kade = await open();
    await (await fetch(fileOf('later'))).text();
    await drawn();
    expect(text(kade, 'title')).to.equal('Kade');
  });
});
