import { expect } from '@open-wc/testing';
import '../../src/embed/index.js';
import { drawn, show, showOne } from './page.js';
import { buttons, text } from './user.js';

const monitor = (name: string, content = '') =>
  `<damage-monitor id="${name.toLowerCase()}" name="${name}">${content}</damage-monitor>`;

for (const tag of ['armor-picker', 'called-shot-calc'] as const) {
  const linked = (attributes = '') => `<${tag} ${attributes}></${tag}>`;
  const whose = (host: ParentNode) => text(host.querySelector(tag)!, 'header');

  describe(`linking <${tag}>`, () => {
    const PAGES = {
      'by nesting': monitor('Jeff', linked()),
      'by nesting at any depth': monitor('Jeff', `<section><div>${linked()}</div></section>`),
      'to the nearest monitor around it': monitor('Kei', monitor('Jeff', linked())),
      'to a monitor before it': monitor('Jeff') + linked('for="jeff"'),
      'to a monitor after it': linked('for="jeff"') + monitor('Jeff'),
      'by for, which beats nesting': monitor('Kei', linked('for="jeff"')) + monitor('Jeff'),
      'by nesting, when for is empty': monitor('Jeff', linked('for=""')),
    };
    for (const [how, markup] of Object.entries(PAGES)) {
      it(`works ${how}`, async () => expect(whose(await show(markup))).to.include('Jeff'));
    }

    it('says what it waits for, until the monitor arrives and once it has gone', async () => {
      const element = await showOne(tag, 'for="jeff"');
      expect(text(element)).to.match(/Waiting.*jeff/);
      const late = await show(monitor('Jeff'));
      expect(text(element)).to.include('Jeff').and.not.include('Waiting');
      late.remove();
      await drawn();
      expect(text(element)).to.match(/Waiting.*jeff/);
    });

    it('finds a monitor that gets its id later', async () => {
      const host = await show(monitor('Kei') + linked('for="hero"'));
      host.firstElementChild!.id = 'hero';
      await drawn();
      expect(whose(host)).to.include('Kei');
    });

    it('follows a change of for', async () => {
      const host = await show(monitor('Jeff') + monitor('Kei') + linked('for="jeff"'));
      host.querySelector(tag)!.setAttribute('for', 'kei');
      await drawn();
      expect(whose(host)).to.include('Kei');
    });

    it('follows a move into another monitor, and out of both', async () => {
      const host = await show(monitor('Jeff', linked()) + monitor('Kei'));
      const element = host.querySelector(tag)!;
      host.lastElementChild!.append(element);
      await drawn();
      expect(whose(host)).to.include('Kei');
      host.append(element);
      await drawn();
      expect(whose(host))
        .to.include('Mekton')
        .and.not.match(/Kei|Jeff/);
    });

    it('looks for an id in its own shadow root only', async () => {
      const root = (await show(`<div></div>${monitor('Jeff')}`)).firstElementChild!.attachShadow({
        mode: 'open',
      });
      root.innerHTML = linked('for="jeff"');
      await drawn();
      expect(text(root.querySelector(tag)!)).to.include('Waiting');
      root.innerHTML += '<damage-monitor id="jeff" name="Inner"></damage-monitor>';
      await drawn();
      expect(whose(root)).to.include('Inner');
    });

    it('nests through a shadow root', async () => {
      const root = (await show(monitor('Jeff', '<p></p>')))
        .querySelector('p')!
        .attachShadow({ mode: 'open' });
      root.innerHTML = linked();
      await drawn();
      expect(whose(root)).to.include('Jeff');
    });

    it('follows its monitor into another rule set', async () => {
      const host = await show(monitor('Jeff', linked()));
      host.querySelector('damage-monitor')!.character = { ruleset: 'heavy-gear', name: 'Miranda' };
      await drawn();
      expect(whose(host)).to.include('Miranda').and.include('Heavy Gear');
      expect(text(host.querySelector(tag)!, 'error')).to.equal('');
    });

    it('offers no Undo on a readonly monitor', async () => {
      const host = await show(`<damage-monitor readonly>${linked()}</damage-monitor>`);
      expect(buttons(host.querySelector(tag)!)).not.to.include('Undo');
    });
  });
}
