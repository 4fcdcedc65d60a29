import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { upgrade } from '../../src/embed/index.js';
import type { Character } from '../../src/rules/index.js';
import { readImport } from '../../src/files/import/read.js';
import type { Outline } from '../../src/notation/outline.js';
import {
  writeChat,
  writeDiv,
  writeFragment,
  writeLines,
  writeTag,
  toOutline,
} from '../../src/notation/write-outline.js';
import { toJson, type Shared } from '../../src/notation/share.js';
import { playedCharacters } from '../rules/arbitraries.js';

/** Notation leaves out lasting ids, and a Stun save that is owed. */
function asWritten(played: Character): Character {
  const text = JSON.stringify(played, (key, value: unknown) =>
    /^(uid|holder|stunSaveDue)$/.test(key) ? undefined : value,
  );
  return JSON.parse(text) as Character;
}

/** A summary is read by people, so it has an emoji but no picture. */
const withoutPicture = (character: Character) =>
  character.portrait.startsWith('data:') ? { ...character, portrait: '' } : character;

const sample = fc.sample(playedCharacters, { seed: 1, numRuns: 120 }).map(asWritten);
const SHARED: Record<string, Shared[]> = {
  sheet: sample,
  scene: Array.from({ length: 15 }, (_, index) => sample.slice(index * 3, index * 3 + 1 + (index % 3))),
};

const TEXTS: Record<string, (shared: Shared) => string> = {
  'a JSON file': (shared) => toJson(shared, { indent: 2 }),
  'a link': (shared) => new URL(`https://wiki.example/frame.html${writeFragment(toOutline(shared))}`).href,
  'a chat summary': (shared) => writeChat(toOutline(shared, {}, () => ({ status: 'OK' }))),
};

const MARKUP: Record<string, (outline: Outline) => string> = {
  tag: (outline) => writeTag(outline),
  div: (outline) => writeDiv(outline),
  'code block': (outline) => `<pre class="${outline.tag}">${writeLines(outline)}</pre>`,
};

function onPage(markup: string): Character[] {
  const host = document.body.appendChild(document.createElement('div'));
  try {
    host.innerHTML = markup;
    upgrade(host);
    return [...host.querySelectorAll('damage-monitor')].map(({ character }) => character);
  } finally {
    host.remove();
  }
}

for (const [what, all] of Object.entries(SHARED)) {
  describe(`any ${what}`, () => {
    for (const [way, write] of Object.entries(TEXTS)) {
      it(`comes back whole from ${way}`, () => {
        for (const shared of all) {
          const text = write(shared);
          const characters = [shared]
            .flat()
            .map((each) => (way === 'a chat summary' ? withoutPicture(each) : each));
          expect(readImport(text), text).to.deep.include({ characters, notes: [] });
        }
      });
    }

    for (const [way, write] of Object.entries(MARKUP)) {
      it(`comes back whole from embed code on a page, as a ${way}`, () => {
        for (const shared of all) {
          const markup = write(toOutline(shared, { storage: 'off' }));
          expect(onPage(markup), markup).to.eql([shared].flat());
        }
      });
    }
  });
}
