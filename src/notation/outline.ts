import type { Attributes } from './notation.js';

export const MONITOR = 'damage-monitor';
export const SCENE = 'combat-scene';
export const TAGS = [MONITOR, 'armor-picker', 'called-shot-calc', SCENE] as const;

export type TagName = (typeof TAGS)[number];

/** An element and its children, as embed code describes them. Attribute names are in kebab case. */
export interface Outline {
  tag: TagName;
  attributes: Attributes;
  children: Outline[];
}

/** A key and its value. A line that is no `key: value` has no value. */
export type Pair = [key: string, value?: string];

/** In lines and links, this key starts a child. */
export const CHILD = '---';

/** The settings that are on or off. */
export const FLAGS = ['readonly', 'compact', 'reroll-initiative', 'group-initiative', 'reserve', 'complete'];

/** Whether an attribute is true when it stands bare. The other house rules are then at their defaults. */
export const isOnWhenBare = (name: string) => FLAGS.includes(name) || name === 'ammo';

/** The attributes of a monitor that are no part of its character. */
export const MONITOR_SETTINGS =
  'id count out reserve table readonly compact complete theme show hide locations href storage-key storage frame-url'.split(
    ' ',
  );

export const isTag = (name: string): name is TagName => TAGS.some((tag) => tag === name);
