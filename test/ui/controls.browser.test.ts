// No gesture is lost or doubled, and no typed text is thrown away.
import { expect } from '@open-wc/testing';
import '../../src/embed/armor-picker.js';
import '../../src/embed/damage-monitor.js';
import { drawn, showOne } from '../elements/page.js';
import {
  announced,
  button,
  buttons,
  doubleTap,
  field,
  fill,
  keys,
  parts,
  press,
  takeHit,
  text,
  touch,
  track,
  type,
  visible,
} from '../elements/user.js';

const monitorOf = (attributes = '', content = '') => showOne('damage-monitor', attributes, content);
const gearOf = (injuries: string) => monitorOf(`ruleset="heavy-gear" injuries="${injuries}"`);

describe('a click straight after typing', () => {
  it('ticks a house rule, and the typed armor counts too', async () => {
    const jeff = await monitorOf();
    await press(jeff, 'Edit');
    await type(jeff, 'armor', 'light mesh, light helmet, padded vest, flight jacket');
    await fill(jeff, { 'stun-save': true });
    expect(jeff.character.armor).to.have.length(4);
    expect(jeff.character.houseRules).to.include({ stunSave: true });
  });

  it('lands although the typed text brings up an error above it', async () => {
    const jeff = await monitorOf();
    await press(jeff, 'Edit');
    await type(jeff, 'armor', 'tin foil');
    await fill(jeff, { 'stun-save': true });
    expect(text(jeff, 'error')).to.include('tin foil');
    expect(jeff.character.houseRules).to.include({ stunSave: true });
  });

  for (const by of ['mouse', 'touch']) {
    it(`covers an arm with a piece that was just named, by ${by}`, async () => {
      const picker = await showOne('armor-picker');
      const name = 'A quilted coat with a name so long that it wraps over several lines of the list';
      await press(picker, 'Custom piece');
      await type(picker, 'name', name);
      await (by === 'mouse' ? press(picker, 'Right arm') : touch(button(picker, 'Right arm')));
      expect(picker.armor[0]).to.deep.include({ name, covers: ['torso', 'right-arm'] });
    });
  }

  it('heals one bruise when its hours were just set to 0', async () => {
    const ada = await gearOf('head light bruise 2h; torso light bruise 3h');
    await type(ada, 'hours', 0);
    await press(ada, 'Heal: Light bruise');
    expect(text(ada, 'injury')).to.match(/^Light bruise torso[^|]*$/);
    expect(text(ada, 'error')).to.equal('');
  });
});

for (const by of ['mouse', 'touch'] as const) {
  describe(`a double tap by ${by}`, () => {
    it('heals one injury', async () => {
      const ada = await gearOf('3 light wounds');
      await doubleTap(button(ada, 'Heal: Light wound'), by);
      expect(parts(ada, 'injury')).to.have.length(2);
    });

    it('removes one piece', async () => {
      const picker = await showOne('armor-picker', 'armor="light mesh, heavy mesh"');
      await doubleTap(button(picker, 'Remove: Light mesh'), by);
      expect(picker.armor.map(({ id }) => id)).to.eql(['heavy-mesh']);
    });

    it('takes one hit, with no error', async () => {
      const jeff = await monitorOf('body="4"');
      await type(jeff, 'amount', 2);
      await doubleTap(button(jeff, 'Hit'), by);
      expect([track(jeff, 'torso'), text(jeff, 'error')]).to.eql(['//........', '']);
    });
  });
}

describe('two presses on purpose', () => {
  async function hitTwice() {
    const jeff = await monitorOf('body="4"');
    for (const amount of [1, 2]) jeff.apply({ type: 'hit', location: 'torso', source: 'edged', amount });
    await drawn();
    return jeff;
  }

  it('both count at a normal pace', async () => {
    const jeff = await hitTwice();
    await touch(button(jeff, 'Undo'));
    await touch(button(jeff, 'Undo'));
    expect(track(jeff, 'torso')).to.equal('..........');
  });

  it('both count from the keyboard, however quick', async () => {
    const jeff = await hitTwice();
    button(jeff, 'Undo').focus();
    await keys('Enter', 'Enter');
    expect(track(jeff, 'torso')).to.equal('..........');
  });

  it('both count on neighbouring controls, however quick', async () => {
    const jeff = await monitorOf('body="4"');
    await touch(...visible(jeff, '[part~=head] button').slice(0, 2));
    expect(track(jeff, 'head')).to.equal('//...');
  });
});

describe('text that is refused', () => {
  for (const [name, typed, message] of [
    ['armor', 'light mesh, helmet', 'helmet'],
    ['body', '44', '1 to 20'],
  ] as const) {
    it(`stays in ${name} with its error, through another panel and a hit`, async () => {
      const jeff = await monitorOf();
      await press(jeff, 'Edit');
      await type(jeff, name, typed);
      await press(jeff, 'Share');
      expect(text(jeff, 'error')).to.include(message);
      await takeHit(jeff, 1, 'edged');
      await press(jeff, 'Edit');
      expect(field(jeff, name).value).to.equal(typed);
      expect(text(jeff, 'error')).to.include(message).and.not.include('|');
    });
  }

  it('is given up by Escape', async () => {
    const jeff = await monitorOf('body="4"');
    await press(jeff, 'Edit');
    await type(jeff, 'body', 44);
    await keys('Enter', 'Escape');
    expect([field(jeff, 'body').value, text(jeff, 'error')]).to.eql(['4', '']);
  });
});

describe('half-typed text', () => {
  it('outlasts a change from outside', async () => {
    const jeff = await monitorOf('name="Jeff"');
    await press(jeff, 'Edit');
    await type(jeff, 'name', 'Jeffr');
    jeff.apply({ type: 'edit', changes: { name: 'Kei' } });
    await keys('e', 'y', 'Enter');
    expect(jeff.character.name).to.equal('Jeffrey');
  });
});

describe('an edit that would turn Bruises into Wounds', () => {
  async function typeBodyOfOne() {
    const jeff = await monitorOf('body="10" injuries="torso 15 bruises"');
    await press(jeff, 'Edit');
    await fill(jeff, { body: 1 });
    return jeff;
  }

  it('is shown first, so that a slip costs nothing', async () => {
    const jeff = await typeBodyOfOne();
    expect(text(jeff)).to.include('torso: 7 wounds, 1 bruise, 8 boxes');
    await fill(jeff, { body: 11 });
    expect(jeff.character).to.deep.include({
      body: 11,
      marks: { torso: { wounds: 0, bruises: 15, overflow: 0 } },
    });
  });

  it('is made once it is applied', async () => {
    const jeff = await typeBodyOfOne();
    await press(jeff, 'Apply');
    expect(track(jeff, 'torso')).to.equal('XXXXXXX/');
  });
});

describe('what the monitor says', () => {
  it('after Undo is what was undone', async () => {
    const jeff = await monitorOf();
    await takeHit(jeff, 1, 'edged');
    await takeHit(jeff, 2, 'edged');
    await press(jeff, 'Undo');
    expect(text(jeff, 'last')).to.match(/^Undone: 2 from a blade/);
  });

  it('of a Stun save outlasts a change of armor', async () => {
    const jeff = await monitorOf('body="4" stun-save="on"', '<armor-picker></armor-picker>');
    await takeHit(jeff, 6, 'edged');
    await press(jeff.firstElementChild!, 'Add');
    expect(buttons(jeff)).to.include('Stun save');
  });

  it('keeps up after the browser has translated the page', async () => {
    const jeff = await monitorOf('body="4" injuries="torso 1 wound"');
    await takeHit(jeff, 1, 'edged');
    // This is what Chrome's translator does to each piece of text.
    const walker = document.createTreeWalker(jeff.shadowRoot!, NodeFilter.SHOW_TEXT);
    const nodes: Text[] = [];
    while (walker.nextNode()) nodes.push(walker.currentNode as Text);
    for (const node of nodes.filter(
      ({ data, parentElement }) => data.trim() && !parentElement!.closest('svg'),
    )) {
      const font = document.createElement('font');
      font.appendChild(document.createElement('font')).append(node.data);
      node.replaceWith(font);
    }
    await takeHit(jeff, 8, 'edged');
    expect(text(jeff, 'status')).to.equal('Dead');
    expect(text(jeff, 'last')).to.match(/^8 from a blade/);
  });

  for (const [typed, words] of [
    ['Coat (sp 8)', /soft, padded/],
    ['light mesh (tail)', /tail.*torso/],
  ] as const) {
    it(`of the armor ${typed} is in a player’s words`, async () => {
      const jeff = await monitorOf();
      await press(jeff, 'Edit');
      await fill(jeff, { armor: typed });
      expect(text(jeff, 'error'))
        .to.match(words)
        .and.not.match(/covers\.0|needs a value/);
    });
  }
});

describe('a dice field', () => {
  for (const typed of ['61', '6.1', '6,1']) {
    it(`takes ${typed} from a phone’s number pad as two dice`, async () => {
      const ada = await gearOf('left arm held 2');
      expect(field(ada, 'attack-dice').inputMode).to.equal('decimal');
      await fill(ada, { 'attack-dice': typed, 'defense-dice': '32' });
      await press(ada, 'Break free');
      expect(announced(ada)).to.equal('Breaks free, 4 against 3 (−2 for the hold).');
    });
  }

  it('names a letter among the dice, and keeps what was typed', async () => {
    const ada = await gearOf('left arm held 2');
    await fill(ada, { 'attack-dice': '6x' });
    await press(ada, 'Break free');
    expect(text(ada, 'error')).to.include('“6x”').and.include('4.6.1');
    expect(field(ada, 'attack-dice').value).to.equal('6x');
  });
});

it('a double click is judged by when it was made, however late or bunched its events come', async () => {
  for (const times of [
    [0, 0, 0, 0],
    [0, 80, 200, 900],
  ]) {
    const ada = await gearOf('3 light wounds');
    times.forEach((value, at) => {
      const type = at % 2 ? 'click' : 'pointerdown';
      const event = new PointerEvent(type, { bubbles: true, pointerType: 'mouse', detail: at < 2 ? 1 : 2 });
      const heal = visible(ada, '[aria-label="Heal: Light wound"]')[at < 2 ? 0 : 1]!;
      heal.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value }));
    });
    await drawn();
    expect(parts(ada, 'injury')).to.have.length(2);
  }
});
