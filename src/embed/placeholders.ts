// Most wikis and blogs strip unknown tags, so a div or a code block can stand in for an element.
import { belongsToHost, isPositionalId } from '../notation/aliases.js';
import { isOnWhenBare, type Pair } from '../notation/outline.js';
import { buildOne } from './build.js';
import { DIV, IGNORED, OURS, PLACEHOLDERS } from './selectors.js';

export const MADE = 'data-blunt-trauma-made';

/** Docusaurus keeps this attribute `false` until React has taken the page over, and redraws a page changed before then. */
const HYDRATED = 'data-has-hydrated';

export const isUpgraded = (holder: Element) => !!holder.querySelector(`:scope > [${MADE}]`);

/** A div's attributes count with or without `data-`, and those with it outrank the others. */
function pairsOf({ attributes }: Element): Pair[] {
  const values = new Map<string, string>();
  for (const { name, value } of attributes) {
    const key = name.replace(/^data-/, '');
    if (belongsToHost(key, value)) continue;
    if (key !== name) values.set(key, value);
    else if (!values.get(key)) values.set(key, !value && isOnWhenBare(key) ? 'true' : value);
  }
  return [...values];
}

/** A div keeps its place and holds the element, so that a page which owns the div can still remove it. */
function upgradeDiv(div: HTMLElement): void {
  if (isUpgraded(div)) return;
  const element = buildOne(div.dataset.bluntTrauma ?? '', pairsOf(div), 'div');
  element.toggleAttribute(MADE);
  // The fallback text goes, and whatever holds another of our elements moves inside.
  element.append(...[...div.children].filter((child) => child.matches(OURS) || child.querySelector(OURS)));
  if (!isPositionalId(div.id)) div.removeAttribute('id');
  div.replaceChildren(element);
}

/** Text that is being edited has to stay text. */
const isWanted = (placeholder: HTMLElement) =>
  placeholder.isConnected &&
  !placeholder.isContentEditable &&
  !placeholder.closest(`${IGNORED}, [${HYDRATED}=false]`);

/** The placeholders in and under a node that are to be upgraded. */
export function placeholdersIn(root: ParentNode): HTMLElement[] {
  const found = [...root.querySelectorAll<HTMLElement>(PLACEHOLDERS)];
  // A block's `code` can arrive after its `pre`.
  const own = root instanceof HTMLElement && (root.closest('pre') ?? root);
  return (own && own.matches(PLACEHOLDERS) ? [own, ...found] : found).filter(isWanted);
}

export function upgradeEach(
  placeholders: readonly HTMLElement[],
  upgradeBlock: (pre: HTMLElement) => void,
): void {
  for (const placeholder of placeholders) {
    // Upgrading the div around it may have taken it off the page.
    if (!placeholder.isConnected) continue;
    if (placeholder.matches(DIV)) upgradeDiv(placeholder);
    else upgradeBlock(placeholder);
  }
}

/** Gives `found` the page once it has been parsed, and then whatever arrives on it. */
export function watchPage(found: (root: ParentNode) => void): void {
  if (document.readyState === 'loading') {
    document.addEventListener('DOMContentLoaded', () => watchPage(found));
    return;
  }
  found(document);
  new MutationObserver((records) => {
    for (const { type, target, addedNodes } of records) {
      for (const node of type === 'attributes' ? [target] : addedNodes)
        if (node instanceof Element) found(node);
    }
  }).observe(document, { childList: true, subtree: true, attributeFilter: [HYDRATED] });
}
