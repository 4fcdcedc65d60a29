import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { hostById } from '../../src/campaign/hosts/index.js';
import { templateCall, templateSource } from '../../src/campaign/hosts/mediawiki-template.js';
import type { Outline, TagName } from '../../src/notation/outline.js';

const FRAME_URL = 'https://example.invalid/frame.html';

const element = (tag: TagName, attributes: Record<string, string> = {}, ...children: Outline[]): Outline => ({
  tag,
  attributes,
  children,
});
const named = (name: string) => element('damage-monitor', { name });
const snippet = (id: string, tree: Outline) => hostById(id).snippet(tree, { frameUrl: FRAME_URL });
const parse = (markup: string) =>
  new DOMParser().parseFromString(markup, 'text/html').body.firstElementChild!;
const fragment = (address: string) => new URLSearchParams(new URL(address).hash.slice(1));

const jeff = element(
  'damage-monitor',
  { name: 'Jeff', body: '4' },
  element('armor-picker'),
  element('called-shot-calc', { skill: '3' }),
);

const AWKWARD = [
  `Jeff "Ace" O'Neil`,
  '"quoted"',
  '<img src=x onerror=alert(1)>',
  '&amp;',
  '{{x}}',
  '[[x]]',
  'a|b',
  "''x''",
  '~~~~',
  '__TOC__',
  'https://example.invalid/?a=b&c#d',
  '</code></pre>',
  '```',
  '[gallery]',
  '{{< x >}}',
  ':smile:',
  'I like Wordpress',
  'Zoë 東京 😀',
  'e\u0301',
  ' two  spaces ',
  'C:\\u003c',
  '---',
  '=SUM(A1)',
  '',
];

function forAnyValue(check: (value: string) => void): void {
  const values = fc.oneof(fc.string(), fc.string({ unit: 'grapheme' }));
  fc.assert(fc.property(values, check), { seed: 1, numRuns: 300, examples: AWKWARD.map((value) => [value]) });
}

function nameInCodeBlock(text: string): string {
  const value = text.split('\n')[1]!.slice('name:'.length).trim();
  return value.startsWith('"') ? (JSON.parse(value) as string) : value;
}

describe('snippets', () => {
  describe('carry any value exactly', () => {
    const readers: Record<string, (text: string) => string | null> = {
      html: (text) => parse(text).getAttribute('name'),
      mediawiki: (text) => parse(text).getAttribute('data-name'),
      dokuwiki: nameInCodeBlock,
      hugo: nameInCodeBlock,
      notion: (text) => fragment(text).get('name'),
      obsidian: (text) => fragment(parse(text).getAttribute('src')!).get('name'),
    };
    for (const [id, read] of Object.entries(readers)) {
      it(`for ${hostById(id).label}`, () => {
        forAnyValue((value) => void expect(read(snippet(id, named(value)))).to.equal(value));
      });
    }
  });

  it('keeps a name that looks like markup as text', () => {
    for (const id of ['html', 'mediawiki', 'wordpress', 'mkdocs']) {
      expect(parse(snippet(id, named('"><img src=x onerror=alert(1)>'))).childElementCount, id).to.equal(0);
    }
  });

  it('leaves nothing in a value for a host to take as its own syntax', () => {
    const syntax = /[<>{}[\]|~_`]|''|:smile:|Wordpress| {2}/;
    forAnyValue((value) => {
      expect(/data-name="([^"]*)"/.exec(snippet('wordpress', named(value)))![1]).not.to.match(syntax);
      expect(snippet('hugo', named(value)).split('\n')[1]).not.to.match(syntax);
      expect(templateCall(named(value)).split('\n')[1]!.slice(1)).not.to.match(syntax);
    });
  });

  it('leaves ordinary values readable', () => {
    expect(snippet('hugo', named("Zoe O'Neil (pilot), +1"))).to.contain("name: Zoe O'Neil (pilot), +1\n");
  });

  it('nests tags', () => {
    expect(snippet('html', jeff).split('\n')).to.deep.equal([
      '<damage-monitor name="Jeff" body="4">',
      '  <armor-picker></armor-picker>',
      '  <called-shot-calc skill="3"></called-shot-calc>',
      '</damage-monitor>',
    ]);
  });

  it('gives a scene’s divs a text that reads as an excerpt', () => {
    const children = ['Kei', 'Guard'].map((name) => ({ ...jeff, attributes: { name }, children: [] }));
    const divs = snippet('wordpress', { tag: 'combat-scene', attributes: { name: 'Pier 9' }, children });
    const { body } = new DOMParser().parseFromString(divs, 'text/html');
    expect(body.innerText.trim().replace(/\s+/g, ' ')).to.equal('Combat scene (Pier 9): Kei, Guard.');
  });

  it('nests divs, with fallback text and no indentation', () => {
    expect(snippet('mediawiki', jeff).split('\n')).to.deep.equal([
      '<div data-blunt-trauma="damage-monitor" data-name="Jeff" data-body="4">Damage monitor (Jeff):',
      '<div data-blunt-trauma="armor-picker">Armor picker,</div>',
      '<div data-blunt-trauma="called-shot-calc" data-skill="3">Called shot calculator.</div>',
      '</div>',
    ]);
  });

  it('lists children in a code block, and names only those that are not monitors', () => {
    const scene = element('combat-scene', {}, named('Jeff'), element('called-shot-calc'));
    expect(snippet('dokuwiki', scene)).to.equal(
      '<code combat-scene>\n---\nname: Jeff\n---\nelement: called-shot-calc\n</code>',
    );
  });

  it('quotes for TiddlyWiki, which decodes no entities', () => {
    expect(snippet('tiddlywiki', named('a & b'))).to.contain('name="a & b"');
    expect(snippet('tiddlywiki', named('"Ace"'))).to.contain(`name='"Ace"'`);
    expect(snippet('tiddlywiki', named(`'"]`))).to.contain("name={{{ [['%22%5D]decodeuricomponent[]] }}}");
  });

  it('lists children in a frame’s address', () => {
    expect(snippet('notion', jeff)).to.equal(
      `${FRAME_URL}#element=damage-monitor&name=Jeff&body=4` +
        '&---&element=armor-picker&---&element=called-shot-calc&skill=3',
    );
  });

  describe('as a MediaWiki template', () => {
    it('takes every kind of attribute, and gives none a value of its own', () => {
      const names = 'name armor-wear side initiative notes count build table readonly compact storage-key';
      for (const name of names.split(' '))
        expect(templateSource()).to.contain(`data-${name}="{{{${name}|}}}"`);
    });

    it('calls the template for each monitor of a scene', () => {
      expect(templateCall(element('combat-scene', {}, named('a|b')))).to.equal(
        '<div data-blunt-trauma="combat-scene">Combat scene:\n{{Damage monitor\n|name=a&#124;b\n}}\n</div>',
      );
    });
  });
});
