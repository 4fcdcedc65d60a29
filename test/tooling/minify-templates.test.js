import assert from 'node:assert/strict';
import { it } from 'node:test';
import { minifyTemplates } from '../../scripts/build/minify-templates.js';

const CHANGED = {
  'drops line breaks next to tags': ['html`\n <p>\n  ${a}\n </p>\n <hr />\n`', 'html`<p>${a}</p><hr />`'],
  'keeps one space between words': ['html`<p>a\n  ${b}\n  ${c}</p>`', 'html`<p>a ${b} ${c}</p>`'],
  'tightens a tag but not its values': [
    'svg`<g\n  id="a  > b"\n  @click=${() => a > b}\n></g\n>`',
    'svg`<g id="a  > b" @click=${() => a > b}></g>`',
  ],
  'reaches nested templates': ['html`<p>\n${html`\n<b></b>`}\n</p>`', 'html`<p>${html`<b></b>`}</p>`'],
  'drops comments': ["html`<p>\n<!-- it's -->\n</p>`", 'html`<p></p>`'],
  'leaves modern CSS modern': [
    'css`a {\n color: light-dark(red, tan);\n &:hover { top: 0px; }\n @container (width < 9px) { top: 1px; } }`',
    'css`a{color:light-dark(red,tan);&:hover{top:0}@container (width < 9px){top:1px}}`',
  ],
  'keeps the holes and strings of CSS': [
    "css`${base}\n a :hover {\n /* it's */ margin: ${x} ${y};\n content: 'a, b';\n}`",
    "css`${base} a :hover{ margin:${x} ${y};content:'a, b';}`",
  ],
};

const UNCHANGED = {
  'a space beside a tag on the same line': 'html`<b>a</b> <i>b</i> c`',
  'no-break spaces': 'html`<b>\u00a0\u00a0</b>`',
  'preformatted text': 'html`<pre>\n a\n</pre><textarea>\n b</textarea>`',
  escapes: 'html`\\` \\${a} \\\\`',
  'a CSS value': 'css`1px solid`',
  'other templates': '`<p>\n</p>`',
};

for (const [behaviour, [source, expected]] of Object.entries(CHANGED)) {
  it(behaviour, () => assert.equal(minifyTemplates(source), expected));
}

for (const [what, source] of Object.entries(UNCHANGED)) {
  it(`does not change ${what}`, () => assert.equal(minifyTemplates(source), source));
}
