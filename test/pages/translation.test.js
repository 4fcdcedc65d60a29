import assert from 'node:assert/strict';
import { ENGLISH } from '../../dist/embed/text.js';
import { scenario } from './site.js';

const PAGES = {
  mekton: {
    rules: 'armor-wear="on" stun-save="on"',
    hurt: 'injuries="left arm 9 bruises; right leg 9 wounds" armor="light mesh (mobility 1), padded vest, (sp 2, hard, head)" attacks="sword 30"',
  },
  'heavy-gear': {
    rules: '',
    hurt: 'injuries="right arm deep wound treated; light bruise; left arm held 2 with bonus; knocked down; knocked out 2h" armor="duster, helmet" attacks="fist 5 (specialization segal)"',
  },
};

/** Presses every button of every element, and gives each word in Latin letters that showed on the way. */
async function wordsOnScreen(keys) {
  // Each placeholder is kept, so that the words that fill it are checked too.
  const keep = (english) => `§ ${(english.match(/\{@?\w+/g) ?? []).map((name) => `${name}}`).join(' ')}`;
  globalThis.BluntTrauma.setText(
    Object.fromEntries(Object.entries(keys).map(([key, english]) => [key, keep(english)])),
  );
  const rootsIn = (root) => {
    const roots = [root];
    for (const { shadowRoot } of root.querySelectorAll('*'))
      if (shadowRoot) roots.push(...rootsIn(shadowRoot));
    return roots;
  };
  const all = (root, selector) => rootsIn(root).flatMap((each) => [...each.querySelectorAll(selector)]);
  // What is shared and what an error quotes are in the notation of attributes, which has one language. Dates are the browser's.
  const QUOTED = 'pre, [part=error], :is([part=log], [part=saved]) small, .day';
  const words = new Set();
  const look = async () => {
    await new Promise((resolve) => setTimeout(resolve));
    for (const card of all(document, '[part=card]')) {
      let text = card.textContent;
      for (const quoted of card.querySelectorAll(QUOTED)) text = text.replace(quoted.textContent, '');
      for (const each of card.querySelectorAll('[aria-label], [title]'))
        if (!each.closest(QUOTED)) text += ` ${each.ariaLabel ?? ''} ${each.title ?? ''}`;
      for (const word of text.match(/[a-z]{2,}/gi) ?? []) words.add(word);
    }
  };
  const press = async (buttons) => {
    for (const button of buttons.filter((each) => !each.matches('[part~=box], [part=choices] *'))) {
      button.click();
      await look();
    }
  };
  for (const tab of all(document, '[aria-expanded]').reverse()) {
    const root = tab.getRootNode();
    const before = all(root, 'button');
    await press([tab]);
    await press(all(root, 'button').filter((button) => !before.includes(button)));
  }
  await press(all(document, 'button'));
  for (const select of all(document, 'select')) {
    for (const { value } of [...select.options]) {
      select.value = value;
      select.dispatchEvent(new Event('change'));
      await look();
    }
  }
  return [...words];
}

for (const [ruleset, { rules, hurt }] of Object.entries(PAGES)) {
  scenario(`setText replaces every word on screen in ${ruleset}`, async ({ open }) => {
    const page = await open(`
      <combat-scene name="1" ruleset="${ruleset}" ${rules}>
        <damage-monitor name="2" ${hurt}></damage-monitor>
        <damage-monitor name="3" ${hurt}><armor-picker></armor-picker><called-shot-calc></called-shot-calc></damage-monitor>
      </combat-scene>
      <armor-picker for="4"></armor-picker>`);
    assert.deepEqual(await page.evaluate(wordsOnScreen, ENGLISH), []);
  });
}
