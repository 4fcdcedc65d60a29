export const KEY_PREFIX = 'blunt-trauma:';

/** The parameters by which wikis and blogs tell their pages apart. */
const PAGE_PARAMETERS = ['title', 'id', 'p', 'page_id'];

/** A page's name in storage keys: no fragment, and no parameter but those that choose the page. */
export function pageOf(href: string): string {
  const { pathname, searchParams } = new URL(href);
  const chosen = PAGE_PARAMETERS.filter((name) => searchParams.has(name));
  const query = chosen.map((name) => `?${name}=${searchParams.get(name)!}`);
  return pathname.replace(/\/index\.(html|php)$/, '/') + query.join('');
}

const taken = new Set<string>();

/** A place among the elements on this page that go by the same name: the first that is free. */
export class Seat {
  readonly name: string;
  #number = 1;

  constructor(name: string) {
    this.name = name;
  }

  get key(): string {
    return `${this.name}|${this.#number}`;
  }

  /** An element that left the page and came back has the seat that it had, unless another took it. */
  take(): void {
    while (taken.has(this.key)) this.#number++;
    taken.add(this.key);
  }

  leave(): void {
    taken.delete(this.key);
  }
}
