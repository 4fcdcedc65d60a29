import { expect } from '@open-wc/testing';
import '../../src/embed/index.js';
import * as classes from '../../src/embed/elements.js';
import { setText } from '../../src/embed/text.js';
import { drawn, heard, show, showOne } from './page.js';
import { button, parts, press, text, visible } from './user.js';

const ELEMENTS = {
  'damage-monitor': classes.DamageMonitor,
  'armor-picker': classes.ArmorPicker,
  'called-shot-calc': classes.CalledShotCalc,
  'combat-scene': classes.CombatScene,
};
const EVENTS = ['character-change', 'status-change', 'armor-change', 'attack-change', 'attack-roll'];

const controls = (element: Element) =>
  visible(element, ':is(button, input, select, textarea):not([aria-disabled=true], :disabled)');

for (const tag of Object.keys(ELEMENTS) as (keyof typeof ELEMENTS)[]) {
  describe(`<${tag}>, like every element,`, () => {
    it('is made by createElement with no attribute or child, and writes none back', async () => {
      const element = document.createElement(tag);
      (await show('')).append(element);
      await drawn();
      expect(element).to.be.instanceOf(ELEMENTS[tag]);
      expect(element.outerHTML).to.equal(`<${tag}></${tag}>`);
      expect(parts(element, 'card')).to.have.length(1);
    });

    it('can be registered under another name', async () => {
      customElements.define(`my-${tag}`, class extends (ELEMENTS[tag] as typeof HTMLElement) {});
      const host = await show(`<my-${tag} ruleset="heavy-gear"></my-${tag}>`);
      expect(text(host.firstElementChild!, 'header')).to.include('Heavy Gear');
    });

    for (const [ruleset, name] of [
      ['mekton', 'Mekton Zeta'],
      ['heavy-gear', 'Heavy Gear'],
    ]) {
      it(`works alone in ${name}`, async () => {
        const element = await showOne(tag, `ruleset="${ruleset}"`);
        expect(text(element))
          .to.include(name)
          .and.not.match(/undefined|NaN|\[object|false/);
        expect(text(element, 'error')).to.equal('');
      });

      it(`takes no input when readonly in ${name}`, async () => {
        const element = await showOne(tag, `ruleset="${ruleset}" readonly`);
        expect(controls(element).map(({ outerHTML }) => outerHTML)).to.eql([]);
        element.removeAttribute('readonly');
        await drawn();
        expect(controls(element)).not.to.be.empty;
      });
    }

    it('is one line when compact, which opens', async () => {
      const element = await showOne(tag, 'compact');
      const title = text(element, 'title');
      expect(controls(element)).to.have.length(1);
      expect(button(element, title).ariaExpanded).to.equal('false');
      await press(element, title);
      expect(button(element, title).ariaExpanded).to.equal('true');
      expect(controls(element).length).to.be.above(1);
    });

    it('takes readonly, compact and theme as properties, and writes no attribute for them', async () => {
      const element = await showOne(tag);
      expect([element.readonly, element.compact, element.theme]).to.eql([false, false, 'auto']);
      Object.assign(element, { compact: true, theme: 'dark' });
      await drawn();
      expect(controls(element)).to.have.length(1);
      expect(getComputedStyle(parts(element, 'card')[0]!).colorScheme).to.equal('dark');
      Object.assign(element, { compact: false, readonly: true });
      await drawn();
      expect(controls(element)).to.be.empty;
      expect(element.getAttributeNames()).to.eql([]);
    });

    it('refuses an attribute of over 50,000 characters, without repeating it', async () => {
      const message = text(await showOne(tag, `name="${'('.repeat(50_001)}"`), 'error');
      expect(message).to.match(/50,?000/);
      expect(message.length).to.be.below(200);
    });

    it('keeps its styles when it is moved into another document', async () => {
      const element = await showOne(tag);
      const paper = getComputedStyle(parts(element, 'card')[0]!).backgroundColor;
      const frame = (await show('<iframe></iframe>')).querySelector('iframe')!;
      frame.contentDocument!.body.append(element);
      await drawn();
      expect(getComputedStyle(parts(element, 'card')[0]!).backgroundColor).to.equal(paper);
    });

    it('has each style once in another document, however often it connects there', async () => {
      const element = await showOne(tag);
      if (tag === 'damage-monitor') await press(element, 'Edit');
      const { body } = (await show('<iframe></iframe>')).querySelector('iframe')!.contentDocument!;
      const sheetsAfterMove = async () => {
        body.append(element);
        await drawn();
        return element.shadowRoot!.adoptedStyleSheets.length;
      };
      const usual = element.shadowRoot!.adoptedStyleSheets.length;
      expect([await sheetsAfterMove(), await sheetsAfterMove()]).to.eql([usual, usual]);
    });

    it('names a value that it cannot read, until that is mended', async () => {
      const element = await showOne(tag, 'theme="sepia"');
      expect(text(element, 'error')).to.include('theme="sepia"').and.include('light, dark');
      element.setAttribute('theme', 'Dark');
      await drawn();
      expect(text(element, 'error')).to.equal('');
    });

    it('fires nothing when it arrives or an attribute is set', async () => {
      const host = await show('');
      const events = EVENTS.map((type) => heard(host, type));
      host.innerHTML = `<${tag}></${tag}>`;
      await drawn();
      const values = {
        body: '4',
        armor: 'light mesh',
        injuries: 'head 9 wounds',
        skill: '9',
        bruises: 'off',
      };
      for (const [name, value] of Object.entries(values)) host.firstElementChild!.setAttribute(name, value);
      await drawn();
      expect(events.flat()).to.eql([]);
    });

    it('takes no room when hidden', async () => {
      expect((await showOne(tag, 'hidden')).offsetHeight).to.equal(0);
    });

    it('takes its background from a custom property', async () => {
      const element = await showOne(tag, 'style="--blunt-paper: rgb(250, 240, 230)"');
      expect(getComputedStyle(parts(element, 'card')[0]!).backgroundColor).to.equal('rgb(250, 240, 230)');
    });

    it('changes its words at once when they are replaced', async () => {
      const element = await showOne(tag);
      try {
        setText({ mekton: 'メクトン' });
        await drawn();
        expect(text(element, 'header')).to.include('メクトン');
      } finally {
        setText();
      }
    });
  });
}
