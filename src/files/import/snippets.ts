// Finds our elements in text, in any form that Share or a campaign writes.
import { attackAttributes } from '../../notation/attack.js';
import { characterAttributes, ruleAttributes, RULESET_IDS } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import {
  FLAGS,
  isOnWhenBare,
  isTag,
  MONITOR,
  MONITOR_SETTINGS,
  SCENE,
  TAGS,
  type Outline,
  type Pair,
  type TagName,
} from '../../notation/outline.js';
import { readLines } from '../../notation/read-lines.js';
import { readPairs } from '../../notation/read-outline.js';
import { readSections } from '../../notation/read-sections.js';

export interface Snippets {
  outlines: Outline[];
  /** The lines, attributes and elements that mean nothing to an import. */
  unread: string[];
  /** Whether it is what Share's Copy link or Copy summary gave, and not something that was published. */
  sent?: 'link' | 'summary';
}

/** The attributes that are read on an element. Only a summary has a `status`. */
function attributesOf(tag: TagName): string[] {
  const settings = [...MONITOR_SETTINGS, ...FLAGS, 'field', 'status'];
  if (tag === SCENE) return ['name', 'force', ...ruleAttributes(), ...settings];
  const attack = tag === 'called-shot-calc' ? RULESET_IDS.flatMap(attackAttributes) : [];
  return [...characterAttributes(), ...attack, ...settings];
}

/** An element as it was written, before its tag and its attributes are checked. */
interface Written {
  tag: string;
  pairs: Pair[];
  children: Written[];
}

const ELEMENTS = `[data-blunt-trauma],${TAGS.join()}`;
const TAG = `(${TAGS.join('|')})`;

/** A Markdown fence, or DokuWiki's `<code>`. */
const BLOCK = new RegExp(
  String.raw`^[ \t]*(?:[\x60~]{3,}|<code )[ \t]*${TAG}>?[ \t]*$([^]*?)(?:^[ \t]*(?:[\x60~]{3}|</code>)|$(?![^]))`,
  'gm',
);
/** reStructuredText's, whose lines are indented under it. */
const DIRECTIVE = new RegExp(String.raw`^\.\. code(?:-block)?:: *${TAG} *$((?:\n(?:[ \t].*)?$)*)`, 'gm');
const MARKUP = new RegExp(`<(?:${TAG}|iframe)|data-blunt-trauma`, 'i');
const LINK = /^\s*[^\s#]*#(element=\S+)\s*$/;
const TEMPLATE_CALL = /\{\{\s*(?:Template:)?Damage[ _]monitor\s*(\|[^{}]*)?\}\}/gi;
const TIDDLYWIKI_FILTER = /\{\{\{ \[\[([^[\]]*)\]decodeuricomponent\[\]\] \}\}\}/g;

const inQuotes = (markup: string) => `"${markup.replaceAll('"', '&quot;')}"`;

/** The div that MediaWiki makes of a call of the template. */
function expandCall(_call: string, parameters = ''): string {
  const values: Attributes = {};
  for (const [, name = '', value = ''] of parameters.matchAll(/\|\s*([\w-]+)\s*=([^|]*)/g))
    values[name] = value.trim();
  const { inside = '', ...attributes } = values;
  const data = Object.entries(attributes).map(([name, value]) => ` data-${name}=${inQuotes(value)}`);
  return `<div data-blunt-trauma="${MONITOR}"${data.join('')}>${inside}</div>`;
}

function expandFilter(_filter: string, encoded: string): string {
  const value = new URLSearchParams(`value=${encoded}`).get('value') ?? '';
  return inQuotes(value.replaceAll('&', '&amp;'));
}

function pairsOf(element: Element): Pair[] {
  const attributes = Array.from(element.attributes, ({ name, value }) => [name, value] as const);
  if (!element.hasAttribute('data-blunt-trauma'))
    return attributes.map(([name, value]) => [name, !value && isOnWhenBare(name) ? 'true' : value]);
  return attributes
    .filter(([name]) => name !== 'data-blunt-trauma')
    .map(([name, value]) => [name.replace(/^data-/, ''), value]);
}

/** Our outermost elements under a node. */
const elementsIn = (parent: ParentNode): Written[] =>
  [...parent.children].flatMap((element) =>
    element.matches(ELEMENTS)
      ? {
          tag: element.getAttribute('data-blunt-trauma') ?? element.localName,
          pairs: pairsOf(element),
          children: elementsIn(element),
        }
      : elementsIn(element),
  );

function fromPairs(pairs: Pair[], language?: string): Written {
  const [first, ...sections] = readSections(pairs, language);
  const children = sections.map((section) => ({ ...section, children: [] }));
  if (first.tag !== MONITOR || !sections.some(({ tag }) => tag === MONITOR)) return { ...first, children };
  // Lines that were copied without their fence do not say that they are a scene. A scene's own have its key, and no numbers.
  const { attributes, faults } = readPairs(first.pairs, attributesOf(SCENE));
  const isScene = 'storage-key' in attributes && !faults.some(({ cause }) => cause === 'no-rule');
  if (isScene) return { ...first, tag: SCENE, children };
  return { tag: SCENE, pairs: [], children: [{ ...first, children: [] }, ...children] };
}

function linksIn(candidates: string[]): Written[] {
  const fragments = candidates.flatMap((candidate) => LINK.exec(candidate)?.[1] ?? []);
  return fragments.map((fragment) => fromPairs([...new URLSearchParams(fragment)]));
}

function writtenInMarkup(text: string): Written[] {
  const markup = text.replace(TIDDLYWIKI_FILTER, expandFilter).replace(TEMPLATE_CALL, expandCall);
  if (!MARKUP.test(markup)) return [];
  // A parsed document runs no script and loads nothing.
  const { body } = new DOMParser().parseFromString(markup, 'text/html');
  const frames = Array.from(body.querySelectorAll('iframe'), (frame) => frame.getAttribute('src') ?? '');
  return [...elementsIn(body), ...linksIn(frames)];
}

/** A scene keeps its monitors, and a monitor outside a scene its picker and calculator. */
function fits(tag: string, ancestors: string[]): boolean {
  const [outermost] = ancestors;
  if (ancestors.length > 1) return false;
  if (outermost === SCENE) return tag === MONITOR;
  return !outermost || (outermost === MONITOR && tag !== MONITOR && tag !== SCENE);
}

/** A link from Share has a key of its own, which no campaign has. */
const LINK_KEY = /^link-\d+$/;

function howSent(outlines: Outline[]): Snippets['sent'] {
  const all = outlines.flatMap((outline) => [outline, ...outline.children]);
  const keys = all.flatMap(({ attributes }) => attributes['storage-key'] ?? []);
  if (keys.length) return keys.every((key) => LINK_KEY.test(key)) ? 'link' : undefined;
  return all.some(({ attributes }) => attributes.status) ? 'summary' : undefined;
}

function checked(written: Written[]): Snippets {
  const unread: string[][] = [];
  const check = ({ tag, pairs, children }: Written, ancestors: string[]): Outline[] => {
    const isLinked = pairs.some(([name]) => name === 'for');
    if (!isTag(tag) || !fits(tag, ancestors) || isLinked) {
      unread.push([tag]);
      return [];
    }
    const read = readPairs(pairs, attributesOf(tag));
    unread.push(read.unread);
    const inside = children.flatMap((child) => check(child, [...ancestors, tag]));
    return [{ tag, attributes: read.attributes, children: inside }];
  };
  const outlines = written.flatMap((each) => check(each, []));
  return { outlines, unread: unread.flat(), sent: howSent(outlines) };
}

/**
 * The tags, divs, code blocks and links in a text.
 * @throws RulesError `too-many-elements`
 */
export const findSnippets = (text: string): Snippets =>
  checked([
    ...writtenInMarkup(text),
    ...Array.from(text.matchAll(BLOCK), ([, language, lines = '']) => fromPairs(readLines(lines), language)),
    ...Array.from(text.matchAll(DIRECTIVE), ([, language, lines = '']) =>
      fromPairs(readLines(lines.replace(/^ {3}/gm, '')), language),
    ),
    ...linksIn(text.split('\n')),
  ]);

/** Whether a text with no fence is `key: value` lines all the same. A remark may stand above a summary. */
export function isLines(text: string): boolean {
  const [, firstKey = ''] = /^\s*([\w-]+):/.exec(text) ?? [];
  return [...attributesOf(MONITOR), 'element'].includes(firstKey.toLowerCase()) || /^status:/m.test(text);
}

/** @throws RulesError `too-many-elements` */
export const readUnfenced = (lines: string): Snippets => checked([fromPairs(readLines(lines))]);
