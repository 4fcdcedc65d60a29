import { oneSpaced } from '../../notation/typed.js';
import { entriesOf, readNumber, textAt, valueAt, type Range } from './json.js';

/** Sheets spell a name in any case, and with `-`, `_` or nothing between its words. */
const keyOf = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');

/** A field is free text, which may hold a maximum and a remark: `8/12`, `8 of 12`, `10 SP (hard)`. */
const TYPED =
  /^([+−–-]? ?\d+)(?: ?(?:\/|of) ?(\d+))?(?: ?(?:sp|hits))?(?: ?\(\D*\)| (?:hard|padded|soft))?$/i;

function textOf(attribute: unknown): string {
  const current = valueAt(attribute, 'current');
  return typeof current === 'number' ? String(current) : oneSpaced(textAt(attribute, 'current'));
}

/** The attributes of a Roll20 character. It keeps track of those that were read. */
export class Roll20Attributes {
  readonly #all: unknown[];
  readonly #byKey: Map<string, unknown>;
  readonly #used = new Set<unknown>();

  constructor(attribs: unknown) {
    this.#all = entriesOf(attribs).map(([, attribute]) => attribute);
    // Of two with one name, Roll20 shows the first.
    this.#byKey = new Map([...this.#all].reverse().map((each) => [keyOf(textAt(each, 'name')), each]));
  }

  get unused(): string[] {
    return this.#all.filter((each) => !this.#used.has(each)).map((each) => textAt(each, 'name'));
  }

  has(names: readonly string[]): boolean {
    return this.#find(names) !== undefined;
  }

  isNumber(name: string): boolean {
    return /^\d+$/.test(textOf(this.#find([name])));
  }

  /** The first of the named attributes that the sheet has. Its numbers are checked as they are asked for. */
  read(names: readonly string[]) {
    const attribute = this.#find(names);
    this.#used.add(attribute);
    const name = textAt(attribute, 'name');
    const text = textOf(attribute);
    const [, current = valueAt(attribute, 'current'), max = valueAt(attribute, 'max')] =
      TYPED.exec(text) ?? [];
    return {
      text,
      current: (range: Range) => readNumber(name, current, range),
      max: (range: Range) => readNumber(name, max, range),
    };
  }

  #find(names: readonly string[]): unknown {
    return names.map((name) => this.#byKey.get(keyOf(name))).find(Boolean);
  }
}
