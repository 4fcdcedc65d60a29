// `show`, `hide`, `locations` and `href`: what a page asks of a card, which no sheet keeps.
import { RulesError } from '../rules/errors.js';
import { LOCATIONS } from '../rules/mekton/catalog.js';
import type { RulesetId } from '../rules/rulesets.js';
import type { Problem } from './character.js';
import { splitJoined, splitList } from './lists.js';
import type { Attributes } from './notation.js';
import { unreadable } from './phrase.js';
import { typedId, unquote } from './typed.js';

/** Each element's sections, in the order in which it draws them. */
export const SECTIONS = {
  'damage-monitor': [
    'header',
    'stats',
    'kit',
    'notes',
    'figure',
    'injuries',
    'hit',
    'recovery',
    'by-hand',
    'edit',
    'log',
    'share',
  ],
  'armor-picker': ['header', 'figure', 'pieces', 'odds', 'protection'],
  'called-shot-calc': ['header', 'figure', 'attack', 'verdict', 'roll', 'choices', 'outcomes', 'fight'],
} as const;

export type SectionedTag = keyof typeof SECTIONS;
export type Section<Tag extends SectionedTag = SectionedTag> = (typeof SECTIONS)[Tag][number];
export type Sections<Tag extends SectionedTag> = ReadonlySet<Section<Tag>>;

/** The ids in a list whose items may also be parted by spaces alone. What is none of `ids` stays as it was typed. */
function idsIn(typed: string, ids: readonly string[]): string[] {
  const items = splitList(unquote(typed)).flatMap((item) => splitJoined(item));
  return items.flatMap((item) => {
    const words = unquote(item).split(/\s+/);
    const found: string[] = [];
    while (words.length) {
      // No id has more than two words.
      const pair = typedId(words.slice(0, 2).join(' '), ids);
      found.push(ids.includes(pair) ? pair : typedId(words[0]!, ids));
      words.splice(0, ids.includes(pair) ? 2 : 1);
    }
    return found;
  });
}

/** The ones of `allowed` that a list names, and why anything else in it cannot be read. A group's word stands for several. */
function readList<Id extends string>(
  typed: string,
  allowed: readonly Id[],
  groups: Record<string, readonly Id[]>,
) {
  const meanings = new Map<string, readonly Id[]>([
    ...allowed.map((id) => [id, [id]] as const),
    ...Object.entries(groups),
  ]);
  const ids = idsIn(typed, [...meanings.keys()]);
  const named = ids.flatMap((id) => meanings.get(id) ?? []);
  const value = ids.find((id) => !meanings.has(id));
  return {
    /** It is not there if nothing in the list can be read. */
    named: ids.some((id) => meanings.has(id)) ? allowed.filter((id) => named.includes(id)) : undefined,
    error: value === undefined ? undefined : new RulesError('unknown-value', '', { value, allowed }),
  };
}

const problemOf = (attribute: string, attributes: Attributes, error?: RulesError): Problem[] =>
  error ? [{ attribute, value: attributes[attribute] ?? '', error }] : [];

function readSections<Tag extends SectionedTag>(tag: Tag, typed = '') {
  const all: readonly Section<Tag>[] = SECTIONS[tag];
  return readList(typed, all, { all, none: [] });
}

/** The sections to draw. Words that are no section of this element count for nothing, as in a site's defaults. */
export function sectionsOf<Tag extends SectionedTag>(tag: Tag, { show, hide }: Attributes): Section<Tag>[] {
  const shown: readonly Section<Tag>[] = readSections(tag, show).named ?? SECTIONS[tag];
  const hidden = readSections(tag, hide).named ?? [];
  return shown.filter((section) => !hidden.includes(section));
}

export const sectionProblems = (tag: SectionedTag, own: Attributes): Problem[] =>
  ['show', 'hide'].flatMap((name) => problemOf(name, own, readSections(tag, own[name]).error));

/** The locations that have a row each, where a rule set has rows. */
const ROWS: Record<RulesetId, readonly string[] | undefined> = { mekton: LOCATIONS, 'heavy-gear': undefined };

/** The rows that `locations` limits a monitor to, if it does. */
export function readLocations(
  ruleset: RulesetId,
  given: Attributes,
): { locations?: string[]; problems: Problem[] } {
  const [all, typed] = [ROWS[ruleset], given.locations];
  if (!typed) return { problems: [] };
  if (!all)
    return {
      problems: problemOf('locations', given, new RulesError('other-ruleset', '', { other: ruleset })),
    };
  const limbs = (limb: string) => all.filter((location) => location.endsWith(limb));
  const { named, error } = readList(typed, all, { all, arms: limbs('arm'), legs: limbs('leg') });
  return {
    locations: named && named.length < all.length ? named : undefined,
    problems: problemOf('locations', given, error),
  };
}

/** An address with no scheme of its own takes that of the page, and any page on the web will do to try it. */
const SOME_PAGE = 'https://example.org/';

/** The address in `href`, if it is relative, `http` or `https`. */
export function readHref(own: Attributes): { href?: string; problems: Problem[] } {
  const href = unquote(own.href ?? '');
  if (!href) return { problems: [] };
  const isWeb = URL.canParse(href, SOME_PAGE) && /^https?:$/.test(new URL(href, SOME_PAGE).protocol);
  return isWeb
    ? { href, problems: [] }
    : { problems: problemOf('href', own, unreadable(href, 'people/kade.html')) };
}
