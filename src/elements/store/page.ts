import { pageAt, tiddlerOf, type Page } from '../../sheet/pages/page.js';

/** The same object for as long as the address and the title are, since every element asks at every change. */
let known: { address: string; pages: Map<string | undefined, Page> } | undefined;

/** The page that an element is on. One that is moved to a frame or a pop-out window is still on the script's page. */
export function pageOf(element: Element): Page {
  const { URL: href, title } = document;
  const address = `${href} ${title}`;
  if (known?.address !== address) known = { address, pages: new Map([[undefined, pageAt(href, title)]]) };
  const { pages } = known;
  const tiddler = element.closest<HTMLElement>('[data-tiddler-title]')?.dataset.tiddlerTitle;
  if (tiddler && !pages.has(tiddler)) pages.set(tiddler, tiddlerOf(pages.get(undefined)!, tiddler));
  return pages.get(tiddler || undefined)!;
}
