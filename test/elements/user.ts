// Reading and working an element as its user does: by names, roles and parts, with real keys and clicks.
import { aTimeout, nextFrame, waitUntil } from '@open-wc/testing';
import { executeServerCommand, sendKeys, sendMouse } from '@web/test-runner-commands';
import { drawn } from './page.js';

// A Tab from the page's last control would go to Firefox's own toolbar, and the page would get no focus events from then on.
const lastStop = document.documentElement.appendChild(document.createElement('div'));
lastStop.tabIndex = 0;
lastStop.style.position = 'fixed';
lastStop.style.top = '0';
lastStop.addEventListener(
  'keydown',
  (event) => event.key === 'Tab' && !event.shiftKey && event.preventDefault(),
);

const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();

export const visible = <E extends HTMLElement>(element: Element, selector: string) =>
  [...element.shadowRoot!.querySelectorAll<E>(selector)].filter((each) => each.checkVisibility());

export const parts = (element: Element, name: string) => visible(element, `[part~="${name}"]`);

/** The words in a part, with a space between any two nodes. */
export function wordsIn(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element)) return '';
  return tidy(
    [...node.childNodes]
      .map((child) => (child instanceof Element ? ` ${wordsIn(child)} ` : wordsIn(child)))
      .join(''),
  );
}

export const text = (element: Element, part = 'card') => parts(element, part).map(wordsIn).join(' | ');

export const announced = (element: Element) =>
  tidy(element.shadowRoot!.querySelector('[role=status]')!.textContent);

/** The cells of the table row that starts with these words. */
export const row = (element: Element, table: string, name: string) =>
  [...parts(element, table)[0]!.querySelectorAll('tr')]
    .map((each) => [...each.cells].map(wordsIn))
    .find(([first]) => first!.startsWith(name))
    ?.slice(1);

const nameOf = (control: Element) => control.getAttribute('aria-label') ?? wordsIn(control);

export const buttons = (element: Element) => visible(element, 'button, summary').map(nameOf);

export function button(element: Element, name: string | RegExp): HTMLElement {
  const found = visible(element, 'button, summary').find((each) =>
    typeof name === 'string' ? nameOf(each) === name : name.test(nameOf(each)),
  );
  if (!found) throw new Error(`No button “${name}” among: ${buttons(element).join(', ')}`);
  return found;
}

let paintedScroll = 0;

/** The middle of a control, once it is in view. */
async function pointOf(control: Element, triesLeft = 3): Promise<[number, number]> {
  const { top } = control.getBoundingClientRect();
  control.scrollIntoView({ block: 'nearest' });
  // Firefox aims a click by the scroll position that it last painted.
  if (scrollY !== paintedScroll || control.getBoundingClientRect().top !== top) {
    await nextFrame();
    await nextFrame();
    paintedScroll = scrollY;
  }
  const { x, y, width, height } = control.getBoundingClientRect();
  const middle = Math.round(y + height / 2);
  // What was drawn in those frames can have pushed it out of view again.
  if (triesLeft && (middle < 0 || middle >= innerHeight)) return pointOf(control, triesLeft - 1);
  return [Math.round(x + width / 2), middle];
}

/** A real click, at the place where the control is now. */
export async function click(control: Element): Promise<void> {
  await sendMouse({ type: 'click', position: await pointOf(control) });
  await drawn();
}

export async function press(element: Element, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) await click(button(element, name));
}

async function tapQuickly(by: 'mouse' | 'touch', controls: Element[]): Promise<void> {
  // The first tap must not pass for the second half of whatever was last pressed there.
  await aTimeout(400);
  await executeServerCommand('taps', {
    by,
    points: await Promise.all(controls.map((each) => pointOf(each))),
  });
  await drawn();
}

/** Two quick clicks or touches on one spot, whatever is under it by the second. */
export const doubleTap = (control: Element, by: 'mouse' | 'touch' = 'mouse') =>
  tapQuickly(by, [control, control]);

/** After a pause, touches each control in quick succession. */
export const touch = (...controls: Element[]) => tapQuickly('touch', controls);

/** Presses real keys, such as `Tab`, `Enter` or `Control+a`. */
export async function keys(...names: string[]): Promise<void> {
  for (const name of names) await sendKeys({ press: name });
  await drawn();
}

export function field(element: Element, name: string): HTMLInputElement {
  const [found] = visible<HTMLInputElement>(element, `[name="${name}"]`);
  if (!found) throw new Error(`No field “${name}”`);
  return found;
}

/** Clicks a field and types over its text, and stays in it. */
export async function type(element: Element, name: string, typed: string | number): Promise<void> {
  await click(field(element, name));
  field(element, name).select();
  await sendKeys(typed === '' ? { press: 'Backspace' } : { type: String(typed) });
  await drawn();
}

/** A test has no clipboard to paste from, and typing a whole file takes seconds. */
export async function paste(element: Element, name: string, pasted: string): Promise<void> {
  field(element, name).focus();
  document.execCommand('insertText', false, pasted);
  await drawn();
}

/** Presses a button under Share, and gives the text that is shown as copied. */
export async function copied(element: Element, name: string): Promise<string> {
  await press(element, name);
  await waitUntil(() => visible(element, '.copyable').length, 'Nothing was copied.', { timeout: 15_000 });
  return visible(element, '.copyable')[0]!.textContent;
}

/** Types text and tabs on, ticks boxes, and picks options by their value or their words. */
export async function fill(
  element: Element,
  values: Record<string, string | number | boolean>,
): Promise<void> {
  for (const [name, value] of Object.entries(values)) {
    const control = field(element, name);
    if (typeof value === 'boolean') {
      if (control.checked !== value) await click(control);
    } else if (control.localName === 'select') {
      // A select's menu is the browser's own, and out of a test's reach.
      const options = [...control.querySelectorAll('option')];
      control.value = options.find((option) => option.text === value)?.value ?? String(value);
      control.dispatchEvent(new Event('change', { bubbles: true }));
      await drawn();
    } else {
      await type(element, name, value);
      await keys('Tab');
    }
  }
}

/** A Mekton row as on paper: `X` for a Wound, `/` for a Bruise and `.` for an empty box. */
export const track = (monitor: Element, location: string) =>
  [...parts(monitor, location)[0]!.querySelectorAll('[part~=box]')]
    .map(({ part }) => (part.contains('wound') ? 'X' : part.contains('bruise') ? '/' : '.'))
    .join('');

export async function takeHit(monitor: Element, amount: number | string, source: string, location = 'torso') {
  await fill(monitor, { location, source, amount });
  await press(monitor, 'Hit');
}
