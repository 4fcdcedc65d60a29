// The classic script has shortened property names and stand-ins for its libraries. None of that may show.
import assert from 'node:assert/strict';
import { buildSync } from 'esbuild';
import { builtScript, publishFile, scenario } from './site.js';

const [{ text: plainScript }] = buildSync({
  entryPoints: ['dist/embed/index.js'],
  bundle: true,
  write: false,
  logLevel: 'error',
}).outputFiles;

/** Works an element's controls, those used least first, and gives all that it showed and fired. */
async function workEverything([selector, steps]) {
  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  Date.now = () => 2e12;
  const pick = (list) => list[Math.floor(Math.random() * list.length)];
  const TYPED = ['', '1', '2', '3', '6', '14', '30', '−1', '5 4', '2d6', 'x'];
  const record = [];
  for (const type of ['character-change', 'status-change', 'armor-change', 'attack-change', 'attack-roll']) {
    document.addEventListener(type, ({ detail }) => record.push(`${type} ${JSON.stringify(detail)}`));
  }

  const element = document.querySelector(selector);
  const roots = () =>
    [element, element.shadowRoot.querySelector('called-shot-calc')].flatMap((each) => each?.shadowRoot ?? []);
  const kindOf = (control) =>
    control.name ||
    (control.closest('td, th, [role=toolbar]')
      ? 'one of many'
      : (control.ariaLabel ?? control.textContent.trim()).replace(/\d/g, ''));
  const uses = {};
  for (let step = 0; step < steps; step++) {
    const controls = roots()
      .flatMap((root) => [...root.querySelectorAll('button, select, input:not([type=file])')])
      .filter((control) => !/^(Export|Copy)/.test(kindOf(control)));
    const least = Math.min(...controls.map((control) => uses[kindOf(control)] ?? 0));
    const control = pick(controls.filter((each) => (uses[kindOf(each)] ?? 0) === least));
    uses[kindOf(control)] = least + 1;
    if (control.matches('button, [type=checkbox]')) control.click();
    else {
      // Dice fields are mostly left blank, so that rolls go through.
      const blank = control.name.endsWith('-dice') && Math.random() < 0.8;
      control.value = control.options
        ? pick(control.options).value
        : blank
          ? ''
          : pick(TYPED.slice(0, Math.random() < 0.8 ? 5 : undefined));
      for (const type of ['input', 'change']) control.dispatchEvent(new Event(type));
    }
    for (let turn = 0; turn < 30; turn++) await null;
    const shown = roots().flatMap((root) => [...root.querySelectorAll('[part~=card], [aria-label]')]);
    const { character, condition, armor, attack, odds, characters } = element;
    record.push(
      `${kindOf(control)}: ${shown
        .map((each) => each.ariaLabel ?? each.textContent)
        .join('')
        .replace(/\s/g, '')}`,
      JSON.stringify({ character, condition, armor, attack, odds, characters }),
    );
  }
  return [...record, JSON.stringify(Object.entries(localStorage).sort())];
}

const CHARACTERS = {
  mekton:
    'armor="light mesh, padded vest" attacks="sword 12; kick 9" stun-save="on" armor-wear="on" injuries="head 5 bruises; right arm 9 bruises"',
  'heavy-gear':
    'armor="duster, helmet" attacks="9mm pistol 5; fist 4" health="2" injuries="head light bruise 4h; left arm deep wound; knocked down; right leg held 2"',
};

for (const [ruleset, attributes] of Object.entries(CHARACTERS)) {
  const alone = (tag) =>
    `<${tag} ruleset="${ruleset}" name="Kei" frame-url="frame.html" ${attributes}></${tag}>`;
  const PAGES = {
    'damage-monitor': alone('damage-monitor'),
    'armor-picker': alone('armor-picker'),
    'called-shot-calc': alone('called-shot-calc'),
    'combat-scene': `<combat-scene ruleset="${ruleset}" frame-url="frame.html">${alone('damage-monitor').repeat(2)}</combat-scene>`,
  };
  for (const [tag, body] of Object.entries(PAGES)) {
    scenario(
      `${tag} shows, fires and stores the same from the script as from the modules, in ${ruleset}`,
      async ({ open }) => {
        const records = [];
        for (const script of [plainScript, builtScript]) {
          publishFile('blunt-trauma.js', script);
          const page = await open(body);
          records.push(await page.evaluate(workEverything, [tag, 120]));
          await page.evaluate(() => localStorage.clear());
        }
        const [plain, squeezed] = records;
        assert.ok(plain.some((entry) => /^\w+-change /.test(entry)));
        plain.forEach((entry, index) => assert.equal(squeezed[index], entry));
        assert.deepEqual(
          squeezed.filter((entry) => /[Uu]ndefined|NaN|\[object/.test(entry)),
          [],
        );
      },
    );
  }
}
