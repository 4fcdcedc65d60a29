// An element that is written as lines, in a code block or a link.
import type { BluntElement } from '../elements/base/element.js';
import { MONITOR, TAGS, type Pair, type TagName } from '../notation/outline.js';
import { readLines } from '../notation/read-lines.js';
import { readSections } from '../notation/read-sections.js';
import { attempt, RulesError } from '../rules/errors.js';
import { buildOne, tagFor } from './build.js';
import { isUpgraded, MADE } from './placeholders.js';
import { blocksOf, highlighted, wrappersOf } from './selectors.js';

/** An element that is there only to say why the real one is not. */
const INERT: Pair[] = [['readonly'], ['compact'], ['storage', 'off']];

/** Makes an element and its children from a code block's lines and its tag, or from a link's parameters alone. */
export function build(pairs: Pair[], blockTag?: string): BluntElement {
  const tag = blockTag ?? MONITOR;
  const sections = attempt(() => readSections(pairs, tag));
  if (sections instanceof RulesError) return buildOne(tag, INERT, 'lines', sections);
  const all = sections.map((section) => buildOne(section.tag, section.pairs, 'lines'));
  for (const { placeholder } of all) placeholder!.isFromLink = !blockTag;
  const [element, ...children] = all as [BluntElement];
  element.append(...children);
  return element;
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

export function upgradeBlock(pre: HTMLElement): void {
  const tag = tagOfBlock(pre);
  if (pre.matches(highlighted(tag)) && pre.children.length) upgradeHighlighted(pre, tag);
  else pre.replaceWith(build(linesIn(pre), tag));
}

/** The tags that a code block will need. */
export function tagsOfBlock(pre: HTMLElement): TagName[] {
  const sections = attempt(() => readSections(linesIn(pre), tagOfBlock(pre)));
  return sections instanceof RulesError ? [tagOfBlock(pre)] : sections.map(({ tag }) => tagFor(tag));
}
