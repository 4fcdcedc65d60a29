// Reading and working an element as its user does: by names, roles and parts.
import { drawn } from './page.js';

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

export const buttons = (element: Element) => visible(element, 'button').map(nameOf);

export function button(element: Element, name: string | RegExp): HTMLElement {
  const found = visible(element, 'button').find((each) =>
    typeof name === 'string' ? nameOf(each) === name : name.test(nameOf(each)),
  );
  if (!found) throw new Error(`No button “${name}” among: ${buttons(element).join(', ')}`);
  return found;
}

export async function press(element: Element, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) {
    button(element, name).click();
    await drawn();
  }
}

export function field(element: Element, name: string): HTMLInputElement {
  const [found] = visible<HTMLInputElement>(element, `[name="${name}"]`);
  if (!found) throw new Error(`No field “${name}”`);
  return found;
}

/** Types text, ticks boxes and picks options, by their value or their words. */
export async function fill(
  element: Element,
  values: Record<string, string | number | boolean>,
): Promise<void> {
  for (const [name, value] of Object.entries(values)) {
    const control = field(element, name);
    const options = [...control.querySelectorAll('option')];
    if (typeof value === 'boolean') control.checked = value;
    else control.value = options.find((option) => option.text === value)?.value ?? String(value);
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
    await drawn();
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
