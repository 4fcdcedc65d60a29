import { aTimeout } from '@open-wc/testing';

/** Lets every element draw. They draw in microtasks, which all run before the next task. */
export const drawn = () => aTimeout(0);

const hosts: Element[] = [];

/** Takes everything off the page and leaves storage as it is, as leaving the page does. */
export function leave(): void {
  for (const host of hosts.splice(0)) host.remove();
}

afterEach(async () => {
  leave();
  await drawn();
  localStorage.clear();
});

/** Puts markup on the page until the test ends, and gives the element around it. */
export async function show(markup: string): Promise<HTMLElement> {
  const host = document.body.appendChild(document.createElement('div'));
  hosts.push(host);
  host.innerHTML = markup;
  await drawn();
  return host;
}

export async function showOne<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes = '',
  content = '',
) {
  return (await show(`<${tag} ${attributes}>${content}</${tag}>`)).querySelector(tag)!;
}

/** Collects the `detail` of each such event from now on. */
export function heard(target: EventTarget, type: string): unknown[] {
  const details: unknown[] = [];
  target.addEventListener(type, (event) => details.push((event as CustomEvent).detail));
  return details;
}
