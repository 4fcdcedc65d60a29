// What a script, or a framework, can set on an element and hear from it.
import { expect } from '@open-wc/testing';
import '../../src/embed/index.js';
import { drawn, heard, leave, show, showOne } from './page.js';
import { buttons, fill, press, takeHit, text, track } from './user.js';

const wound = (amount: number) => ({ type: 'hit', location: 'torso', amount, source: 'edged' }) as const;

/** Makes an element as React and Vue do: its properties are set before it is on the page. */
function made<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties: object, ...children: Node[]) {
  const element = Object.assign(document.createElement(tag), properties) as HTMLElementTagNameMap[Tag];
  element.append(...children);
  return element;
}

async function mount<E extends Element>(element: E): Promise<E> {
  (await show('')).append(element);
  await drawn();
  return element;
}

describe('a property', () => {
  it('takes text, a number or a boolean, reads back the text, and writes no attribute', async () => {
    const monitor = await mount(
      made('damage-monitor', { name: 'Jeff', body: 4, stoppedBulletsBruise: false }),
    );
    expect(monitor.character).to.nested.include({
      name: 'Jeff',
      body: 4,
      'houseRules.stoppedBulletsBruise': false,
    });
    expect([monitor.body, monitor.stoppedBulletsBruise, monitor.stun]).to.eql(['4', 'false', undefined]);
    expect(monitor.getAttributeNames()).to.eql([]);
  });

  for (const none of [null, undefined]) {
    it(`takes an attribute away with ${none}, until that is written again`, async () => {
      const monitor = await showOne('damage-monitor', 'bod="4"');
      expect(monitor.body).to.equal('4');
      monitor.body = none;
      expect([monitor.body, monitor.character.body]).to.eql([undefined, 6]);
      monitor.setAttribute('body', '9');
      expect([monitor.body, monitor.character.body]).to.eql(['9', 9]);
    });
  }

  it('is taken away as Vue does it', async () => {
    const monitor = await mount(made('damage-monitor', { count: 0, ammo: true }));
    monitor.ammo = '';
    for (const name of ['count', 'ammo']) monitor.removeAttribute(name);
    await drawn();
    expect([monitor.count, monitor.ammo, text(monitor, 'error')]).to.eql([1, undefined, '']);
  });

  it('is not there under another name for its attribute', () => {
    const monitor = document.createElement('damage-monitor');
    expect(['bod', 'armour', 'weapon', 'team'].filter((name) => name in monitor)).to.eql([]);
  });

  it('shows the message of text that cannot be read', async () => {
    const monitor = await mount(made('damage-monitor', { body: 'strong', storage: 'maybe' }));
    expect(text(monitor, 'error')).to.include('body="strong"').and.include('storage="maybe"');
    expect([monitor.body, monitor.storage]).to.eql(['strong', true]);
  });

  it('sets a calculator’s attack', async () => {
    const properties = { body: 6, weapon: 'spin kick', location: 'head', skill: 14, defense: 10 };
    const calculator = await mount(made('called-shot-calc', properties));
    expect(calculator.odds!.down.toFixed(3)).to.equal('0.306');
    await fill(calculator, { skill: 15 });
    calculator.skill = '14';
    expect(calculator.attack).to.include({ skill: 15 });
    calculator.skill = 9;
    expect(calculator.attack).to.include({ skill: 9 });
  });

  it('is kept when it was set before the element was defined', async () => {
    const early = (await show('<late-monitor></late-monitor>')).firstElementChild!;
    Object.assign(early, { character: { name: 'Kei' }, storage: 'off', body: 8 });
    customElements.define('late-monitor', class extends customElements.get('damage-monitor')! {});
    await drawn();
    expect([text(early, 'title'), Reflect.get(early, 'storage'), localStorage.length]).to.eql([
      'Kei',
      false,
      0,
    ]);
  });
});

describe('what React and Vue set', () => {
  it('dresses a picker in `armor="light mesh"`', async () => {
    const picker = await mount(made('armor-picker', { armor: 'light mesh' }));
    expect(picker.armor.map(({ id }) => id)).to.eql(['light-mesh']);
  });

  it('saves nothing with `storage="off"`, and bruises nobody with `bruises={false}`', async () => {
    const monitor = await mount(made('damage-monitor', { storage: 'off', bruises: false, body: 4 }));
    await takeHit(monitor, 2, 'blunt');
    expect([track(monitor, 'torso'), monitor.storage, localStorage.length]).to.eql(['XX........', false, 0]);
  });

  it('takes a house rule under its attribute’s own name', async () => {
    const monitor = await mount(made('damage-monitor', { 'stopped-bullets-bruise': false }));
    expect(monitor.character.houseRules).to.include({ stoppedBulletsBruise: false });
  });

  it('makes five fighters of `count="3"` and two more monitors', async () => {
    const cast = [{ name: 'Guard', count: '3' }, { name: 'Kei' }, { name: 'Jeff' }];
    const monitors = cast.map((each) => made('damage-monitor', each));
    const scene = await mount(made('combat-scene', { name: 'Pier' }, ...monitors));
    expect([scene.fighters.length, monitors[0]!.count, text(scene, 'error')]).to.eql([5, 3, '']);
  });

  it('leaves a reader’s changes alone, at the next visit and at each redraw', async () => {
    const properties = { storageKey: 'jeff', name: 'Jeff', body: 4, stunSave: true };
    const first = await mount(made('damage-monitor', properties));
    first.apply({ type: 'edit', changes: { body: 8, houseRules: { stunSave: false } } });
    leave();
    const again = await mount(made('damage-monitor', properties));
    Object.assign(again, properties);
    expect(again.character).to.nested.include({ body: 8, 'houseRules.stunSave': false });
  });

  it('leaves them alone when it hydrates the same markup', async () => {
    const monitor = await showOne('damage-monitor', 'body="4" ammo bruises="off"');
    monitor.apply({ type: 'edit', changes: { body: 8, houseRules: { ammo: false, bruises: true } } });
    const { character } = monitor;
    Object.assign(monitor, { body: 4, ammo: true, bruises: false, stun: undefined });
    expect(monitor.character).to.eql(character);
  });

  it('does not put the same pieces on a picker’s reader again', async () => {
    const dressed = () =>
      made('damage-monitor', { storageKey: 'kei' }, made('armor-picker', { armor: ['light-mesh'] }));
    const picker = (await mount(dressed())).querySelector('armor-picker')!;
    await press(picker, 'Remove: Light mesh');
    picker.armor = ['light-mesh'];
    expect(picker.armor).to.eql([]);
    leave();
    expect((await mount(dressed())).character.armor).to.eql([]);
  });

  it('lets a monitor say `readonly={false}` in a readonly scene, as its attribute can', async () => {
    const monitor = made('damage-monitor', { readonly: false });
    await mount(made('combat-scene', { readonly: '' }, monitor, made('damage-monitor', {})));
    expect(buttons(monitor)).to.include('Hit');
    expect(buttons(monitor.nextElementSibling!)).not.to.include('Hit');
  });
});

describe('a field that is bound to BODY', () => {
  async function bruised() {
    const monitor = await showOne('damage-monitor', 'storage-key="jeff" body="6"');
    await takeHit(monitor, 10, 'blunt');
    return monitor;
  }

  async function typeIn(monitor: HTMLElement, ...values: string[]) {
    for (const body of values) {
      Object.assign(monitor, { body });
      await drawn();
    }
  }

  it('passes through 1 on its way to 10, and leaves 10 bruises', async () => {
    const monitor = await bruised();
    const changes = heard(monitor, 'character-change');
    await typeIn(monitor, '', '1');
    expect(track(monitor, 'torso')).to.equal('XX//////');
    monitor.body = 10;
    expect(monitor.condition.locations.torso).to.include({ capacity: 16, wounds: 0, bruises: 10 });
    await drawn();
    expect([track(monitor, 'torso'), changes]).to.eql(['//////////......', []]);
    await press(monitor, 'Undo');
    expect(track(monitor, 'torso')).to.equal('//////////..');
  });

  it('leaves no trace, and nothing to redo, when the same value is typed again', async () => {
    const monitor = await bruised();
    const last = text(monitor, 'last');
    await typeIn(monitor, '1', '6');
    expect([text(monitor, 'last'), monitor.redo()]).to.eql([last, false]);
    await press(monitor, 'Log');
    expect(text(monitor, 'log')).to.include('10 bruises').and.not.include('BODY');
    expect([monitor.undo(), monitor.undo(), monitor.redo(), monitor.redo()]).to.eql([
      true,
      false,
      true,
      false,
    ]);
  });

  it('does the same by attribute, and on its way back to 6', async () => {
    const monitor = await bruised();
    for (const body of ['1', '13', 'x', '6']) {
      monitor.setAttribute('body', body);
      await drawn();
    }
    expect(track(monitor, 'torso')).to.equal('//////////..');
  });

  it('keeps nothing of the 2 on its way to a 21 that is refused', async () => {
    const monitor = await bruised();
    for (const typed of [['2', '21'], ['211'], ['21', '2', '21']]) {
      await typeIn(monitor, ...typed);
      expect(text(monitor, 'error')).to.include('body="21');
      expect([track(monitor, 'torso'), text(monitor, 'notice')]).to.eql(['//////////..', '']);
    }
    for (const body of [21, 6]) {
      leave();
      const again = await showOne('damage-monitor', `storage-key="jeff" body="${body}"`);
      expect([track(again, 'torso'), text(again, 'notice')]).to.eql(['//////////..', '']);
    }
  });

  for (const typed of [[''], ['1', ''], ['', 'ten', 'te', '']]) {
    it(`keeps a BODY of 10 and its bruises through ${JSON.stringify(typed)}, whatever comes next`, async () => {
      const monitor = await bruised();
      await typeIn(monitor, '10');
      await takeHit(monitor, 5, 'blunt');
      await typeIn(monitor, ...typed);
      monitor.side = 'Crew';
      await drawn();
      const shown = [track(monitor, 'torso'), text(monitor, 'notice'), text(monitor, 'error')];
      expect(shown).to.eql(['///////////////.', '', '']);
      leave();
      expect(track(await showOne('damage-monitor', 'storage-key="jeff"'), 'torso')).to.equal(
        '///////////////.',
      );
    });
  }

  it('takes BODY away for `null`, and armor for empty text', async () => {
    const monitor = await showOne('damage-monitor', 'body="10" armor="light mesh"');
    await takeHit(monitor, 1, 'edged', 'head');
    Object.assign(monitor, { body: null, armor: '' });
    expect(monitor.character).to.deep.include({ body: 6, armor: [] });
  });

  for (const refused of ['x', '8x', '99', '0']) {
    it(`keeps a BODY of 8 when “${refused}” is refused, on a played sheet and a new one`, async () => {
      const played = await bruised();
      for (const monitor of [played, await showOne('damage-monitor', 'body="4"')]) {
        await typeIn(monitor, '8', refused);
        expect(text(monitor, 'error')).to.include(`body="${refused}"`);
        expect(monitor.character).to.include({ body: 8 });
      }
      leave();
      const again = await showOne('damage-monitor', 'storage-key="jeff" body="6"');
      expect(again.character).to.include({ body: 8 });
    });
  }

  it('still replaces a setting that a refused value has left', async () => {
    const monitor = await bruised();
    await typeIn(monitor, '1', 'x', '10');
    expect(track(monitor, 'torso')).to.equal('//////////......');
  });

  it('keeps a BODY when what was set together with it is set again', async () => {
    const monitor = await bruised();
    for (const values of [{ body: 8, side: 'Crew' }, { body: 'x' }, { side: 'Pirates' }]) {
      Object.assign(monitor, values);
      await drawn();
    }
    expect(monitor.character).to.include({ body: 8, side: 'Pirates' });
  });

  it('is not alone: a list and a rule set outlast a refused value too', async () => {
    for (const monitor of [await bruised(), await showOne('damage-monitor')]) {
      for (const [name, good, refused] of [
        ['armor', 'light mesh', 'light mesh, zzz'],
        ['ruleset', 'heavy-gear', 'chess'],
      ] as const) {
        monitor.setAttribute(name, good);
        await drawn();
        const { character } = monitor;
        monitor.setAttribute(name, refused);
        await drawn();
        expect([monitor.character, text(monitor, 'error').includes(refused)]).to.eql([character, true]);
        monitor.removeAttribute('armor');
      }
    }
  });

  it('keeps a setting that has been played on', async () => {
    const monitor = await bruised();
    await typeIn(monitor, '1');
    await takeHit(monitor, 1, 'edged', 'head');
    await typeIn(monitor, '10');
    expect(track(monitor, 'torso')).to.equal('XX//////........');
  });

  it('keeps what was set together with it', async () => {
    const monitor = await bruised();
    Object.assign(monitor, { body: 1, side: 'Crew' });
    await drawn();
    await typeIn(monitor, '10');
    expect([track(monitor, 'torso'), monitor.character.side]).to.eql(['//////////......', 'Crew']);
  });

  it('is not alone: a rule set that is tried and put back costs nothing either', async () => {
    const monitor = await bruised();
    for (const ruleset of ['heavy-gear', 'mekton']) {
      monitor.ruleset = ruleset;
      await drawn();
    }
    expect(track(monitor, 'torso')).to.equal('//////////..');
  });
});

describe('`sheet-update`', () => {
  it('tells of a saved sheet when it is first shown, and then once of each change', async () => {
    (await showOne('damage-monitor', 'storage-key="jeff" body="4"')).apply(wound(3));
    leave();
    const host = await show('');
    const updates = heard(host, 'sheet-update');
    const monitor = host.appendChild(made('damage-monitor', { storageKey: 'jeff', body: 4 }));
    await drawn();
    expect(updates).to.eql([{ character: monitor.character, condition: monitor.condition }]);

    monitor.apply(wound(1));
    monitor.apply(wound(1));
    monitor.undo();
    monitor.body = 8;
    await drawn();
    monitor.theme = 'dark';
    await drawn();
    monitor.character = { body: 5 };
    await drawn();
    const told = (updates as { character: { body: number; marks: { torso?: { wounds: number } } } }[]).map(
      ({ character }) => `${character.body}:${character.marks.torso?.wounds ?? 0}`,
    );
    expect(told).to.eql(['4:3', '4:4', '4:5', '4:4', '8:4', '5:0']);
  });

  it('has each limb’s penalty', async () => {
    const monitor = await showOne('damage-monitor', 'body="4"');
    const updates = heard(monitor, 'sheet-update');
    monitor.injuries = 'right arm 7 bruises; left leg 7 wounds; left arm 6 wounds; head 5 bruises';
    await drawn();
    const [{ condition }] = updates as [{ condition: { locations: Record<string, { penalty: number }> } }];
    expect(Object.entries(condition.locations).map(([at, { penalty }]) => `${at} ${penalty}`)).to.eql([
      'head 0',
      'torso 0',
      'right-arm -4',
      'left-arm 0',
      'right-leg 0',
      'left-leg -4',
    ]);
  });
});

it('a monitor has one custom state for how the character is', async () => {
  const monitor = await showOne('damage-monitor', 'body="4"');
  const states = () => ['hurt', 'unconscious', 'dead'].filter((name) => monitor.matches(`:state(${name})`));
  expect(states()).to.eql([]);
  monitor.apply(wound(1));
  expect(states()).to.eql(['hurt']);
  await takeHit(monitor, 9, 'blunt');
  expect(states()).to.eql(['unconscious']);
  monitor.apply(wound(20));
  expect(states()).to.eql(['dead']);
  monitor.character = {};
  expect(states()).to.eql([]);
});
