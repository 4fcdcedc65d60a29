import { mkdir, writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../server/until.js';

/** Any faster, and two clicks on one spot would be a double tap, which acts once. */
const BETWEEN_CLICKS_MS = 400;

/** WebDriver's codes for keys that are no character. */
export const KEYS = { enter: '\uE007', end: '\uE010', home: '\uE011', left: '\uE012', down: '\uE015' };

/** Runs in the page. Each step of the path is looked for inside the last, through shadow roots. */
function findAll(path) {
  const inside = (root) =>
    [...(root.shadowRoot?.children ?? []), ...root.children].flatMap((child) => [child, ...inside(child)]);
  const nameOf = (element) => (element.getAttribute('aria-label') ?? element.textContent).trim();
  return path.reduce(
    (roots, { css, name }) =>
      [...new Set(roots.flatMap(inside))].filter(
        (element) => element.matches(css) && (!name || new RegExp(name).test(nameOf(element))),
      ),
    [document.documentElement],
  );
}

/** Runs in the page. The middle of the first element that shows, once nothing covers it. */
function pointOn(elements) {
  const element = elements.find((each) => each.checkVisibility() && !each.disabled);
  if (!element) return null;
  element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const { x, y, width, height } = element.getBoundingClientRect();
  const point = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  return element.getRootNode().elementsFromPoint(point.x, point.y).includes(element) ? point : null;
}

/** Elements that are looked up afresh at each use, and worked with the real pointer and keyboard. */
class Locator {
  constructor(tab, path) {
    this.tab = tab;
    this.path = path;
  }

  /** `name` is a pattern for the label or the text. */
  find(css, name) {
    return new Locator(this.tab, [...this.path, { css, name: name?.source }]);
  }

  part(name) {
    return this.find(`[part~="${name}"]`);
  }

  field(name) {
    return this.find(`[name="${name}"]`);
  }

  button(name) {
    return this.find('button', name);
  }

  /** Runs `read` in the page, on the list of elements. */
  all(read) {
    return this.tab.run(`return (${read})((${findAll})(arguments[0]))`, this.path);
  }

  text() {
    return this.all((elements) =>
      elements.map(({ innerText }) => innerText.replace(/\s+/g, ' ').trim()).join(' | '),
    );
  }

  async click() {
    await sleep(BETWEEN_CLICKS_MS);
    const point = await until(async () => {
      const found = await this.all(pointOn);
      if (!found) throw new Error(`Nothing to click at ${JSON.stringify(this.path)}`);
      return found;
    });
    await this.tab.perform('pointer', [
      { type: 'pointerMove', ...point },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ]);
  }

  async type(text) {
    await this.click();
    await this.tab.press(text);
  }

  /** Picks an option with the arrow keys. A click would open a menu that is outside the page. */
  async choose(value) {
    const values = await this.all(([select]) => {
      select.focus();
      return [...select.options].map((option) => option.value);
    });
    await this.tab.press(KEYS.home + KEYS.down.repeat(values.indexOf(value)));
  }
}

/** The browser's one tab. */
export class Tab {
  #send;

  constructor(send) {
    this.#send = send;
  }

  open(url) {
    return this.#send('POST', '/url', { url });
  }

  reload() {
    return this.#send('POST', '/refresh', {});
  }

  find(css, name) {
    return new Locator(this, []).find(css, name);
  }

  run(script, ...args) {
    return this.#send('POST', '/execute/sync', { script, args });
  }

  perform(type, actions) {
    return this.#send('POST', '/actions', { actions: [{ type, id: type, actions }] });
  }

  press(keys) {
    const strokes = [...keys].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
    return this.perform('key', strokes);
  }

  async photograph(name) {
    await mkdir('screenshots/webkit', { recursive: true });
    await writeFile(`screenshots/webkit/${name}.png`, await this.#send('GET', '/screenshot'), 'base64');
  }
}
