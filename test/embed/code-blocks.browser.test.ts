import { expect } from '@open-wc/testing';
import '../../src/embed/index.js';
import { drawn, show } from '../elements/page.js';
import { text } from '../elements/user.js';

const monitorsIn = (host: Element) => [...host.querySelectorAll('damage-monitor')];

const prismLine = (line: string) =>
  `<div class="token-line"><span class="token plain">${line}</span><br></div>`;
const starlightLine = (line: string) =>
  `<div class="ec-line"><div class="code"><span>${line}</span></div></div>`;
const DOCUSAURUS = `<div class="language-damage-monitor theme-code-block"><div><pre class="prism-code language-damage-monitor"><code>${prismLine('name: Zoë')}${prismLine('body: 4')}</code></pre></div></div>`;

describe('a highlighted code block', () => {
  for (const [highlighter, markup] of Object.entries({
    Docusaurus: DOCUSAURUS,
    Prism: '<pre class="language-damage-monitor"><span>name: Zoë<br></span><span>body: 4<br></span></pre>',
    Sphinx:
      '<div class="highlight-damage-monitor notranslate"><div class="highlight"><pre><span></span>name: Zoë\nbody: 4\n</pre></div></div>',
    Starlight: `<div class="expressive-code"><figure class="frame"><pre data-language="damage-monitor"><code>${starlightLine('name: Zoë')}${starlightLine('body: 4')}</code></pre><div class="copy"><button>name: Zoë</button></div></figure></div>`,
    Rouge:
      '<div class="language-damage-monitor highlighter-rouge"><div class="highlight"><pre class="highlight"><code>name: Zoë\nbody: 4\n</code></pre></div></div>',
  })) {
    it(`from ${highlighter} becomes one monitor, and its own nodes stay, unseen`, async () => {
      const host = await show(markup);
      const [zoe, ...others] = monitorsIn(host);
      expect(zoe!.character).to.include({ name: 'Zoë', body: 4 });
      expect(others).to.eql([]);
      expect(zoe!.checkVisibility()).to.equal(true);
      expect(host.textContent).to.include('name: Zoë');
      expect(host.innerText).not.to.include('name: Zoë');
    });
  }

  it('is left alone until React has taken the page over', async () => {
    const host = await show(`<div data-has-hydrated="false">${DOCUSAURUS}</div>`);
    expect(host.firstElementChild!.innerHTML).to.equal(DOCUSAURUS);
    host.firstElementChild!.setAttribute('data-has-hydrated', 'true');
    await drawn();
    expect(monitorsIn(host)).to.have.length(1);
  });
});

describe('a code block as people type it', () => {
  const BLOCKS = {
    'a list of lines': 'name: Guard #2\narmor:\n- light mesh\n- light helmet',
    comments: '# At the gate\nname: Guard #2\narmor: light mesh, light helmet # worn',
    ...Object.fromEntries(
      ['and', '&', '+', '/', 'with'].map((joiner) => [
        `a list joined by ${joiner}`,
        `name: Guard #2\narmor: light mesh ${joiner} light helmet`,
      ]),
    ),
  };
  for (const [what, block] of Object.entries(BLOCKS)) {
    it(`is read with ${what}`, async () => {
      const guard = monitorsIn(await show(`<pre class="damage-monitor">${block}</pre>`))[0]!;
      expect([text(guard, 'title'), text(guard, 'error')]).to.eql(['Guard #2', '']);
      expect(guard.character.armor.map(({ id }) => id)).to.eql(['light-mesh', 'light-helmet']);
    });
  }
});

describe('a slip in a code block', () => {
  const OF_ANOTHER = 'is for another character or element. Put a line of --- where that one starts.';
  const SLIPS = {
    'bdoy: 9': 'Cannot read “bdoy: 9”. Did you mean body?',
    'luck: 9': 'Cannot read “luck: 9”. Write key: value, with a key such as name, ruleset, armor, attacks.',
    'body 9': 'Cannot read “body 9”. Write key: value, with a key such as name, ruleset, armor, attacks.',
    'armor: light mesh\narmour: light helmet':
      '“armour: light helmet” gives armor a second time. Give it once, with commas between the items of a list.',
    'name: Kei\nbody: 7\nname: Rex\nbody: 9': `“name: Rex” ${OF_ANOTHER}`,
    'element: damage-monitor\nelement: armor-picker': `“element: armor-picker” ${OF_ANOTHER}`,
  };
  for (const [block, message] of Object.entries(SLIPS)) {
    it(`is named briefly in ${JSON.stringify(block)}`, async () => {
      const host = await show(`<pre class="damage-monitor">${block}</pre>`);
      expect(text(monitorsIn(host)[0]!, 'error')).to.equal(message);
    });
  }

  it('gives nobody the armor of the next character', async () => {
    const host = await show('<pre class="damage-monitor">name: Kei\nname: Rex\narmor: light mesh</pre>');
    expect(monitorsIn(host)[0]!.character).to.deep.include({ name: 'Kei', armor: [] });
  });

  it('is named where a scene has a character’s line', async () => {
    const host = await show('<pre class="combat-scene">name: Bar\nbody: 7</pre>');
    expect(text(host.querySelector('combat-scene')!, 'error')).to.equal(`“body: 7” ${OF_ANOTHER}`);
  });
});
