import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { filesIn } from '../../scripts/files-in.js';

const TEXT = ['ink', 'accent', 'wound', 'bruise', 'ok'];

/** Relative luminance, as WCAG defines it. */
function luminance(hex) {
  const digits = hex.length === 3 ? hex.replace(/./g, '$&$&') : hex;
  const [red, green, blue] = digits
    .match(/../g)
    .map((pair) => parseInt(pair, 16) / 255)
    .map((channel) => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const contrast = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

for (const path of filesIn('themes', '.css')) {
  const css = readFileSync(path, 'utf8');

  it(`${path} sets custom properties and nothing else`, () => {
    assert.match(
      css.replace(/\/\*.*?\*\//gs, '').trim(),
      /^@supports [^{]+\{\s*:root \{(\s*--blunt-[\w-]+:[^;{}]+;)+\s*\}\s*\}$/,
    );
  });

  ['light', 'dark'].forEach((scheme, index) => {
    it(`${path} has AA contrast on a ${scheme} page`, () => {
      const shade = (name) =>
        luminance(new RegExp(`--blunt-${name}:.*#(\\w+), #(\\w+)`).exec(css)[index + 1]);
      for (const name of TEXT) assert.ok(contrast(shade(name), shade('paper')) >= 4.5, name);
    });
  });
}
