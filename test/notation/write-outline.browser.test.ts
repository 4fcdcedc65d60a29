import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import type { Attributes } from '../../src/notation/notation.js';
import type { Outline, TagName } from '../../src/notation/outline.js';
import { readLines } from '../../src/notation/read-lines.js';
import { quote, unquote } from '../../src/notation/typed.js';
import {
  writeChat,
  writeDiv,
  writeFence,
  writeFragment,
  writeLines,
  writePreview,
  writeTag,
} from '../../src/notation/write-outline.js';

const element = (tag: TagName, attributes: Attributes = {}, ...children: Outline[]) => ({
  tag,
  attributes,
  children,
});
const monitor = (attributes: Attributes) => element('damage-monitor', attributes);
const parse = (markup: string) =>
  new DOMParser().parseFromString(markup, 'text/html').body.firstElementChild!;

const marks = fc.string({ unit: fc.constantFrom(...`"'“”„‘’\\#:-|>[]@*_~∗\u200b, \na`) });
const anyText = fc.oneof(marks, fc.string(), fc.string({ unit: 'grapheme' }));
const forAnyText = (check: (text: string) => unknown) =>
  fc.assert(
    fc.property(anyText, (text) => void check(text)),
    { seed: 1, numRuns: 1500 },
  );

describe('embed code', () => {
  const READ_BACK: Record<string, (outline: Outline, key: string) => string | null | undefined> = {
    'a tag': (outline, key) => parse(writeTag(outline)).getAttribute(key),
    'a div': (outline, key) => parse(writeDiv(outline)).getAttribute(`data-${key}`),
    'a code block': (outline) => readLines(writeLines(outline))[0]![1],
    'a chat summary': (outline) => readLines(writeChat(outline))[0]![1],
    'a link': (outline, key) => new URLSearchParams(writeFragment(outline).slice(1)).get(key),
  };
  for (const [way, readBack] of Object.entries(READ_BACK)) {
    it(`carries any value exactly in ${way}`, () => {
      for (const key of ['name', 'armor', 'notes'])
        forAnyText((text) => expect(readBack(monitor({ [key]: text }), key)).to.equal(text));
    });
  }

  it('is all ASCII, so that a page with no charset shows Zoë', () => {
    expect(writeTag(monitor({ name: 'Zoë' }))).to.equal('<damage-monitor name="Zo&#235;"></damage-monitor>');
    for (const write of [writeTag, writeDiv, writeFence, writeFragment])
      forAnyText((name) => expect(write(monitor({ name }))).to.match(/^[\n -~]*$/));
  });

  it('lists every descendant in lines, and names those that are not plainly monitors', () => {
    const kei = element('damage-monitor', { name: 'Kei' }, element('armor-picker'));
    expect(writeLines(element('combat-scene', { name: 'Bar' }, kei, monitor({})))).to.equal(
      'name: Bar\n---\nname: Kei\n---\nelement: armor-picker\n---\nelement: damage-monitor',
    );
  });

  it('spells out a bare flag, which would otherwise be off', () => {
    expect(writeLines(monitor({ readonly: '' }))).to.equal('readonly: true');
  });

  it('ends no link in a full stop, which a chat would cut off', () => {
    expect(writeFragment(monitor({ name: '*Rex* Jr.' }))).to.match(/name=%2aRex%2a\+Jr%2e$/);
  });
});

describe('a chat summary', () => {
  const LIVE = /[*_~`\\]|[@<:&]\w|<[@!]|\|\||\]\(/;
  for (const name of [
    '@everyone',
    '<@123>',
    '<!channel>',
    '**Rex**',
    '_Rex_',
    '||Rex||',
    '`Rex`',
    ':skull:',
    '[a](b)',
    '&lt;',
  ]) {
    it(`keeps ${name} as text`, () => {
      expect(name).to.match(LIVE);
      expect(writeChat(monitor({ name }))).not.to.match(LIVE);
    });
  }

  for (const name of ['"Ace" Zoë #2', 'Pier 9 & the <crane>', '@everyone', 'Dock # 4: [east]']) {
    it(`shows ${name} as it was typed`, () => {
      expect(writeChat(monitor({ name })).replaceAll('\u200b', '')).to.equal(`name: ${name}`);
    });
  }
});

describe('a preview', () => {
  it('escapes nothing, and opens with the first character', () => {
    const scene = element('combat-scene', {}, monitor({ armor: `"Pilot's Suit" & <hat>` }));
    expect(writePreview(scene)).to.equal(`armor: "Pilot's Suit" & <hat>`);
  });
});

describe('quotes around a value', () => {
  it('come off as they went on', () =>
    forAnyText((text) => expect(unquote(quote(text.trim()))).to.equal(text.trim())));

  it('stay when they are around its parts', () => {
    expect(unquote('"Ace" and "Deuce"')).to.equal('"Ace" and "Deuce"');
  });
});
