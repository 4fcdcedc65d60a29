// Finds our elements in pasted text, in any form that the builder writes.
import { attackAttributes } from '../../notation/attack.js';
import { characterAttributes, RULESET_IDS } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import {
  FLAGS,
  isOnWhenBare,
  isTag,
  MONITOR,
  SCENE,
  TAGS,
  type Outline,
  type Pair,
} from '../../notation/outline.js';
import { readLines } from '../../notation/read-lines.js';
import { readPairs, readSections } from '../../notation/read-outline.js';
import { SETTINGS } from '../publish/settings.js';

/** No other attribute is taken from a snippet. */
const KNOWN_ATTRIBUTES = [
  ...characterAttributes(),
  ...RULESET_IDS.flatMap(attackAttributes),
  ...SETTINGS,
  ...FLAGS,
  'storage-key',
  'count',
  'table',
];

export interface Snippets {
  outlines: Outline[];
  /** The lines, attributes and elements that mean nothing to the builder. */
  unread: string[];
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
  const [{ tag, pairs: own }, ...sections] = readSections(pairs, language);
  // Lines that were copied without their fence do not say that they are a scene.
  const holdsMonitors = tag === MONITOR && sections.some((section) => section.tag === MONITOR);
  const children = sections.map((section) => ({ ...section, children: [] }));
  return { tag: holdsMonitors ? SCENE : tag, pairs: own, children };
}

function linksIn(candidates: string[]): Written[] {
  const fragments = candidates.flatMap((candidate) => LINK.exec(candidate)?.[1] ?? []);
  return fragments.map((fragment) => fromPairs([...new URLSearchParams(fragment)]));
}

function findWritten(text: string): Written[] {
  // A parsed document runs no script and loads nothing.
  const markup = text.replace(TIDDLYWIKI_FILTER, expandFilter).replace(TEMPLATE_CALL, expandCall);
  const { body } = new DOMParser().parseFromString(markup, 'text/html');
  const frames = Array.from(body.querySelectorAll('iframe'), (frame) => frame.getAttribute('src') ?? '');
  const found = [
    ...elementsIn(body),
    ...Array.from(text.matchAll(BLOCK), ([, language, lines = '']) => fromPairs(readLines(lines), language)),
    ...Array.from(text.matchAll(DIRECTIVE), ([, language, lines = '']) =>
      fromPairs(readLines(lines.replace(/^ {3}/gm, '')), language),
    ),
    ...linksIn([...frames, ...text.split('\n')]),
  ];
  if (found.length) return found;
  const [, firstKey = ''] = /^\s*([\w-]+):/.exec(text) ?? [];
  return [...KNOWN_ATTRIBUTES, 'element'].includes(firstKey.toLowerCase())
    ? [fromPairs(readLines(text))]
    : [];
}

/** A scene keeps its monitors, and a monitor outside a scene its picker and calculator. */
function fits(tag: string, ancestors: string[]): boolean {
  const [outermost] = ancestors;
  if (ancestors.length > 1) return false;
  if (outermost === SCENE) return tag === MONITOR;
  return !outermost || (outermost === MONITOR && tag !== MONITOR && tag !== SCENE);
}

/** @throws RulesError `too-many-elements` */
export function readSnippets(text: string): Snippets {
  const unread: string[] = [];
  const check = ({ tag, pairs, children }: Written, ancestors: string[]): Outline[] => {
    const isLinked = pairs.some(([name]) => name === 'for');
    if (!isTag(tag) || !fits(tag, ancestors) || isLinked) {
      unread.push(tag);
      return [];
    }
    const read = readPairs(pairs, KNOWN_ATTRIBUTES);
    unread.push(...read.unread);
    const inside = children.flatMap((child) => check(child, [...ancestors, tag]));
    return [{ tag, attributes: read.attributes, children: inside }];
  };
  return { outlines: findWritten(text.replace(/\r\n?/g, '\n')).flatMap((each) => check(each, [])), unread };
}
