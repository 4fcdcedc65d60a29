// A recap or a summary that is pasted into a wiki, as the real TiddlyWiki renders it.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import tiddlywiki from 'tiddlywiki';
import { escapeParagraph } from '../../dist/notation/escape.js';

const wiki = tiddlywiki.TiddlyWiki();
wiki.boot.argv = [fileURLToPath(new URL('editions/empty', import.meta.resolve('tiddlywiki/package.json')))];
await new Promise((booted) => wiki.boot.boot(booted));
wiki.wiki.addTiddler({ title: 'Secrets', text: 'The butler did it' });

const render = (text) => wiki.wiki.renderText('text/html', 'text/vnd.tiddlywiki', text);
const asText = (text) => `<p>${wiki.utils.htmlTextEncode(text)}</p>`;

describe('prose that is pasted into TiddlyWiki', () => {
  for (const typed of [
    '{{Secrets}} <img src=x>',
    '{{{ [[Secrets]get[text]] }}}',
    '[img[x]]',
    '<<now>>',
    "''a'' //b// __c__ ^^d^^ ,,e,, ~~f~~ `g` @@h@@",
    'https://example.com',
    '! Heading',
    '# List',
    '$:/core -- &amp;',
  ]) {
    it(`shows ${typed} as text`, () => {
      assert.notEqual(render(typed), asText(typed));
      const escaped = escapeParagraph(typed);
      assert.equal(render(escaped), asText(escaped));
    });
  }
});
