// A card among a host's own keys, in other scripts, and as controls come and go.
import { expect, waitUntil } from '@open-wc/testing';
import '../../src/embed/index.js';
import { sceneOf } from '../scene/combat-scene-page.js';
import { drawn, show, showOne } from '../elements/page.js';
import {
  button,
  buttons,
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
import { sendKeys } from '@web/test-runner-commands';

describe('a key', () => {
  /** A monitor in an open dialog, whose page notes each key that it hears. */
  async function inDialog(content = '') {
    const host = await show(
      `<dialog><damage-monitor name="Jeff" body="4">${content}</damage-monitor></dialog>`,
    );
    const dialog = host.querySelector('dialog')!;
    dialog.style.width = '600px';
    dialog.showModal();
    const heard: string[] = [];
    for (const kind of ['keydown', 'keypress', 'keyup'] as const)
      dialog.addEventListener(kind, ({ key }) => heard.push(key));
    return { dialog, heard, jeff: host.querySelector('damage-monitor')! };
  }

  it('Escape gives up typed text and leaves the dialog open, and closes it only the next time', async () => {
    const { dialog, heard, jeff } = await inDialog();
    await press(jeff, 'Edit');
    await waitUntil(() => visible(jeff, '[name=body]').length);
    await type(jeff, 'body', 'lots');
    await keys('Escape');
    expect([field(jeff, 'body').value, dialog.open, heard]).to.eql(['4', true, []]);
    await keys('Escape');
    expect([dialog.open, heard[0]]).to.eql([false, 'Escape']);
  });

  it('that moves along the boxes or presses one does not turn a slide', async () => {
    const { heard, jeff } = await inDialog();
    parts(jeff, 'box')[0]!.focus();
    await keys('End', 'Home', 'ArrowRight', ' ', 'ArrowRight', 'Enter');
    expect([track(jeff, 'head'), heard]).to.eql(['///..', []]);
  });

  it('that edits a field’s text is not the page’s, but its other shortcuts are', async () => {
    const { heard, jeff } = await inDialog();
    await type(jeff, 'amount', '12');
    await sendKeys({ down: 'Control' });
    await keys('a', 'z', 'ArrowLeft', 'i');
    await sendKeys({ up: 'Control' });
    expect(new Set(heard)).to.eql(new Set(['Control', 'i']));
  });

  it('that a button has no use for is the page’s, as is any in the page’s own content', async () => {
    const { heard, jeff } = await inDialog('<input slot="header">');
    button(jeff, 'Rest').focus();
    await keys('ArrowRight');
    jeff.querySelector('input')!.focus();
    await keys('s');
    expect(new Set(heard)).to.eql(new Set(['ArrowRight', 's']));
  });
});

describe('a name that runs right to left', () => {
  /** The left edge of the first sign of some words, where they are drawn. */
  function leftOf(within: Element, words: string): number {
    const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
    while (!(walker.nextNode() as Text).data.includes(words));
    const node = walker.currentNode as Text;
    const range = new Range();
    range.setStart(node, node.data.indexOf(words));
    range.setEnd(node, node.data.indexOf(words) + 1);
    return range.getBoundingClientRect().left;
  }

  it('comes whole, and before the damage, in a scene’s log', async () => {
    const { scene, id } = await sceneOf('', 'name="שומר 1"');
    scene.apply(id('שומר 1'), { type: 'hit', location: 'torso', source: 'unarmed', amount: 2 });
    await drawn();
    await press(scene, 'Log');
    const line = parts(scene, 'log')[0]!.querySelector('li')!;
    line.querySelectorAll('small, .day').forEach((time) => time.remove());
    expect(leftOf(line, '1')).to.be.below(leftOf(line, 'ש'));
    expect(leftOf(line, 'ש')).to.be.below(leftOf(line, '2'));
  });

  it('of a weapon comes before its skill', async () => {
    const jeff = await showOne('damage-monitor', 'attacks="חרב 14 (damage 2d6, source edged)"');
    const kit = parts(jeff, 'kit')[0]!;
    expect(leftOf(kit, 'ח')).to.be.below(leftOf(kit, '14'));
  });
});

it('three quick taps on +d6 give 3d6', async () => {
  const jeff = await showOne('damage-monitor');
  const die = visible(jeff, 'button').find((each) => each.textContent.includes('+d6'))!;
  await touch(die, die, die);
  expect(field(jeff, 'amount').value).to.equal('3d6');
});

it('a Recovery error goes with the next change to the sheet, and what was typed stays', async () => {
  const jeff = await showOne('damage-monitor');
  await type(jeff, 'hours', 'ages');
  await keys('Enter');
  expect(text(jeff, 'error')).to.include('ages');
  await takeHit(jeff, 2, 'unarmed');
  expect([text(jeff, 'error'), field(jeff, 'hours').value]).to.eql(['', 'ages']);
});

it('emptying SP is refused, and the piece keeps its own', async () => {
  const picker = await showOne('armor-picker', 'armor="light mesh"');
  await press(picker, 'Edit: Light mesh');
  await fill(picker, { sp: '' });
  expect(text(picker, 'error')).to.match(/^SP: /);
  expect(picker.armor).to.have.nested.property('[0].sp', 10);
});

describe('the keyboard', () => {
  async function enterOn(element: Element, name: string | RegExp) {
    button(element, name).focus();
    await keys('Enter');
  }

  it('stays in Recovery after Wake', async () => {
    const jeff = await showOne('damage-monitor', 'body="4" injuries="torso 10 bruises"');
    await enterOn(jeff, 'Wake');
    expect(jeff.condition.status).to.equal('ok');
    await keys('Tab');
    expect(jeff.shadowRoot!.activeElement === field(jeff, 'hours')).to.equal(true);
  });

  it('stays in Saved sheets after Delete', async () => {
    const jeff = await showOne('damage-monitor', 'name="Jeff"');
    await takeHit(jeff, 2, 'unarmed');
    await press(jeff, 'Share');
    await waitUntil(() => buttons(jeff).includes('Saved sheets'));
    await press(jeff, 'Saved sheets');
    await enterOn(jeff, /^Delete/);
    await keys('Tab');
    expect(jeff.shadowRoot!.activeElement!.textContent).to.include('Back up');
  });
});
