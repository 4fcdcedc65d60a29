import { expect } from '@open-wc/testing';
import '../../src/embed/index.js';
import { show } from './page.js';
import { text } from './user.js';

type Write = (pairs: [string, string][]) => string;

const attributes = (pairs: [string, string][], prefix = '') =>
  pairs.map(([name, value]) => `${prefix}${name}="${value}"`).join(' ');

const MARKUP: Record<string, Write> = {
  'a tag': (pairs) => `<damage-monitor ${attributes(pairs)}></damage-monitor>`,
  'a div': (pairs) => `<div data-blunt-trauma="damage-monitor" ${attributes(pairs, 'data-')}></div>`,
  'a div with no prefixes': (pairs) => `<div data-blunt-trauma="damage-monitor" ${attributes(pairs)}></div>`,
};
const block: Write = (pairs) =>
  `<pre class="damage-monitor">${pairs.map((pair) => pair.join(': ')).join('\n')}</pre>`;

const monitorOf = async (write: Write, values: Record<string, string>) =>
  (await show(write(Object.entries(values)))).querySelector('damage-monitor')!;

for (const [way, write] of Object.entries({ ...MARKUP, 'a code block': block })) {
  describe(`an attribute in ${way}`, () => {
    it('is read under another name', async () => {
      const kei = await monitorOf(write, {
        name: 'Kei',
        BOD: '9',
        weapons: 'sword 10',
        REF: '8',
        Dodge: '12',
        '#': '3',
      });
      expect(kei.character).to.deep.include({
        body: 9,
        initiative: 8,
        defense: 12,
        attacks: [{ weapon: 'sword', skill: 10 }],
      });
      expect([kei.getAttribute('name'), kei.count, text(kei, 'error')]).to.eql(['Kei', 3, '']);
    });

    for (const [slip, meant] of Object.entries({
      bdy: 'body',
      bdoy: 'body',
      bodey: 'body',
      armr: 'armor',
      armur: 'armor',
      weapns: 'attacks',
    })) {
      it(`is named when ${slip} is typed for ${meant}`, async () => {
        expect(text(await monitorOf(write, { [slip]: '9' }), 'error'))
          .to.include(slip)
          .and.include(`you mean ${meant}?`);
      });
    }
  });
}

describe('a page’s own attributes', () => {
  const OWN =
    `class style title lang slot role part form is dir nonce tabindex translate itemprop aria-label ref key size slide
    data-v-7ba5bd90 data-testid data-mw _ngcontent-c1 ng-reflect-name v-for x-data :body @name [name]`.split(
      /\s+/,
    );
  for (const [way, write] of Object.entries(MARKUP)) {
    it(`get no message, and change nothing, in ${way}`, async () => {
      const kei = await monitorOf(write, {
        name: 'Kei',
        ...Object.fromEntries(OWN.map((name) => [name, 'x'])),
      });
      expect([kei.character.name, text(kei, 'error')]).to.eql(['Kei', '']);
    });
  }
});

describe('a div', () => {
  it('takes an attribute with data- over one without, and a bare flag', async () => {
    const host = await show(
      '<div data-blunt-trauma="damage-monitor" data-name="Kei" name="anchor" readonly></div>',
    );
    const kei = host.querySelector('damage-monitor')!;
    expect([kei.character.name, kei.readonly]).to.eql(['Kei', true]);
  });
});
