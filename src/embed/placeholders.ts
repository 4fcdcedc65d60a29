// Most wikis and blogs strip unknown tags, so a div or a code block can stand in for an element.
import { belongsToHost, isPositionalId } from '../notation/aliases.js';
import { isOnWhenBare, TAGS, type Pair, type Tag } from '../notation/outline.js';
import { readLines } from '../notation/read-lines.js';
import { build, buildOne, tagFor, tagsFor } from './build.js';
import { blocksOf, DIV, highlighted, IGNORED, OURS, PLACEHOLDERS, wrappersOf } from './selectors.js';

const MADE = 'data-blunt-trauma-made';

/** Docusaurus keeps this attribute `false` until React has taken the page over, and redraws a page changed before then. */
const HYDRATED = 'data-has-hydrated';

const isUpgraded = (holder: Element) => !!holder.querySelector(`:scope > [${MADE}]`);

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

function linesIn(pre: HTMLElement): Pair[] {
  const copy = document.importNode(pre.querySelector('code') ?? pre, true);
  for (const lineBreak of copy.querySelectorAll('br')) lineBreak.replaceWith('\n');
  // Starlight has a div for each line, and nothing between them.
  for (const line of copy.querySelectorAll('.ec-line')) line.append('\n');
  return readLines(copy.textContent);
}

/** A highlighted block may belong to a framework such as React, so none of it is removed: it is hidden. */
function upgradeHighlighted(pre: HTMLElement, tag: string): void {
  const holder = pre.closest<HTMLElement>(`${wrappersOf(tag)}, div.expressive-code`) ?? pre;
  if (isUpgraded(holder)) return;
  const element = build(linesIn(pre), tag);
  element.toggleAttribute(MADE);
  for (const child of holder.querySelectorAll<HTMLElement>(':scope > *')) child.style.display = 'none';
  Object.assign(holder.style, { all: 'unset', display: 'block' });
  holder.append(element);
}

const tagOfBlock = (pre: HTMLElement) => TAGS.find((each) => pre.matches(blocksOf(each)))!;

function upgradeBlock(pre: HTMLElement): void {
  const tag = tagOfBlock(pre);
  if (pre.matches(highlighted(tag)) && pre.children.length) upgradeHighlighted(pre, tag);
  else pre.replaceWith(build(linesIn(pre), tag));
}

/** Text that is being edited has to stay text. */
const isWanted = (placeholder: HTMLElement) =>
  placeholder.isConnected &&
  !placeholder.isContentEditable &&
  !placeholder.closest(`${IGNORED}, [${HYDRATED}=false]`);

function placeholdersIn(root: ParentNode): HTMLElement[] {
  const found = [...root.querySelectorAll<HTMLElement>(PLACEHOLDERS)];
  // A block's `code` can arrive after its `pre`.
  const own = root instanceof HTMLElement && (root.closest('pre') ?? root);
  return own && own.matches(PLACEHOLDERS) ? [own, ...found] : found;
}

/** The tags that are in and under a node, or will be once its placeholders are upgraded. */
export function tagsIn(root: ParentNode): Tag[] {
  const written = TAGS.filter(
    (tag) => (root instanceof Element && root.matches(tag)) || root.querySelector(tag),
  );
  const named = placeholdersIn(root)
    .filter(isWanted)
    .flatMap((each) =>
      each.matches(DIV) ? tagFor(each.dataset.bluntTrauma ?? '') : tagsFor(linesIn(each), tagOfBlock(each)),
    );
  return [...written, ...named];
}

/** Upgrades the placeholders in and under a node. The script does this for the document, but cannot see into shadow roots. */
export function upgrade(root: ParentNode = document): void {
  for (const placeholder of placeholdersIn(root)) {
    if (!isWanted(placeholder)) continue;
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
