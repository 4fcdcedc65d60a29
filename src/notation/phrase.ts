import { RulesError } from '../rules/errors.js';
import { excerpt } from './limits.js';
import { QUOTED_TEXT } from './lists.js';
import { oneSpaced, typedId } from './typed.js';

/** A whole number that is not the tail of a negative one or of a fraction. */
export const COUNT = String.raw`(?<![\d.−–-])(\d+)`;

const FILLER = /\b(?:and|plus|with|an?|the|to|on|in|at|for)\b|[:=().&+/]/gi;

export const unreadable = (value: string, example: string, allowed?: readonly string[]) =>
  new RulesError('unreadable', '', { value: excerpt(value), example, ...(allowed && { allowed }) });

/**
 * A few words that are read by taking known parts out of them, in any order, until none is left. Words are one space
 * apart, so no pattern has to search through a run of spaces.
 */
export class Phrase {
  readonly text: string;
  #rest: string;

  constructor(text: string) {
    this.text = text;
    this.#rest = oneSpaced(text);
  }

  get rest(): string {
    return this.#rest;
  }

  /** Takes out the first match of a pattern, and gives its groups. */
  take(pattern: string): (string | undefined)[] | undefined {
    const expression = new RegExp(pattern, 'i');
    const match = expression.exec(this.#rest);
    if (match) this.#rest = oneSpaced(this.#rest.replace(expression, ' '));
    return match?.slice(1);
  }

  /** Takes out every match of a pattern, and gives the groups of each. */
  takeAll(pattern: string): string[][] {
    const expression = new RegExp(pattern, 'gi');
    const matches = Array.from(this.#rest.matchAll(expression), (match) => match.slice(1));
    this.#rest = oneSpaced(this.#rest.replace(expression, ' '));
    return matches;
  }

  takeWord(pattern: string): boolean {
    return this.take(`\\b(?:${pattern})\\b`) !== undefined;
  }

  takeQuoted(): string | undefined {
    const [quoted] = this.take(`(${QUOTED_TEXT})`) ?? [];
    const inside = quoted?.slice(1, -1);
    return quoted?.startsWith('"') ? inside?.replace(/\\(.)/g, '$1') : inside;
  }

  /** The location that is all that is left, if anything but filler is. */
  location<L extends string>(locations: readonly L[], example: string): L | undefined {
    const words = this.#rest.replace(FILLER, ' ').trim();
    if (!words) return undefined;
    const id = typedId(oneSpaced(words), locations);
    const location = locations.find((each) => each === id);
    if (!location) throw unreadable(this.text, example, locations);
    return location;
  }
}
