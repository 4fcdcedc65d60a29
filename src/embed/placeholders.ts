// Most wikis and blogs strip unknown tags, so a div or a code block can stand in for an element.
import { TAGS, type Pair } from '../notation/outline.js';
import { readLines } from '../notation/read-lines.js';
import { build, buildOne } from './build.js';

const DIV = '[data-blunt-trauma]';
const OURS = `${DIV},${TAGS.join()}`;
const BLOCKS = TAGS.map((tag) => `pre.${tag},pre>code.language-${tag}`).join();
const PLACEHOLDERS = `${DIV},${BLOCKS}`;

/** A div keeps its place and holds the element, so that a page which owns the div can still remove it. */
function upgradeDiv(div: HTMLElement): void {
  // MediaWiki's newer parser adds data of its own.
  const { bluntTrauma = '', mw, parsoid, ...data } = div.dataset;
  if (div.firstElementChild?.hasAttribute('data-blunt-trauma-made')) return;
  const pairs = Object.entries({ id: div.id, ...data }) as Pair[];
  const element = buildOne(bluntTrauma, pairs, 'div');
  element.toggleAttribute('data-blunt-trauma-made');
  // The fallback text goes, and whatever holds another of our elements moves inside.
  const wanted = `${OURS},${BLOCKS}`;
  element.append(
    ...[...div.children].filter((child) => child.matches(wanted) || child.querySelector(wanted)),
  );
  div.removeAttribute('id');
  div.replaceChildren(element);
}

function upgradeBlock(block: HTMLElement): void {
  const tag = TAGS.find(
    (each) => block.classList.contains(each) || block.classList.contains(`language-${each}`),
  );
  const pre = block.closest('pre')!;
  for (const lineBreak of pre.querySelectorAll('br')) lineBreak.replaceWith('\n');
  pre.replaceWith(build(readLines((pre.querySelector('code') ?? pre).textContent), tag));
}

/** Upgrades the placeholders in and under a node. The script does this for the document, but cannot see into shadow roots. */
export function upgrade(root: ParentNode = document): void {
  const found = [...root.querySelectorAll<HTMLElement>(PLACEHOLDERS)];
  if (root instanceof HTMLElement && root.matches(PLACEHOLDERS)) found.unshift(root);
  for (const placeholder of found) {
    // Text that is being edited has to stay text.
    if (
      !placeholder.isConnected ||
      placeholder.isContentEditable ||
      placeholder.closest('[data-blunt-trauma-ignore]')
    )
      continue;
    if (placeholder.matches(DIV)) upgradeDiv(placeholder);
    else upgradeBlock(placeholder);
  }
}

/** Upgrades what is on the page once it has been parsed, and whatever arrives later. */
export function watchPlaceholders(): void {
  if (document.readyState === 'loading') {
    document.addEventListener('DOMContentLoaded', watchPlaceholders);
    return;
  }
  upgrade();
  new MutationObserver((records) => {
    for (const { addedNodes } of records)
      for (const node of addedNodes) if (node instanceof Element) upgrade(node);
  }).observe(document, { childList: true, subtree: true });
}
