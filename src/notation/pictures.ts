// Many sheets can show one picture. Where JSON is stored or sent, each picture is kept once, and named by its hash.
import { digest } from '../rules/digest.js';
import { LIMITS } from '../rules/limits.js';
import { isPicture } from '../rules/portrait.js';
import { isRecord } from '../rules/schema.js';

/** What stands in for a picture is an object, so that no text of a user's can be taken for it. */
const STAND_IN = /\{"\$picture":"(\w+)"\}/g;

const fitsPortrait = (json: unknown): json is string =>
  typeof json === 'string' && json.length <= LIMITS.portrait && isPicture(json);

/** Whether some JSON has anything that would be taken for one. */
export const isPacked = (text: string) => text.includes('"$picture":');

/** The hashes of the pictures that some packed text names. */
export const hashesIn = (text: string) => Array.from(text.matchAll(STAND_IN), ([, hash]) => hash!);

export class Pictures {
  readonly byHash: Map<string, string>;

  constructor(byHash: Iterable<[hash: string, picture: string]> = []) {
    this.byHash = new Map(byHash);
  }

  /** Takes the pictures out of some JSON, and gives the text of what is left. */
  pack(json: unknown): string {
    return JSON.stringify(json, (_, value: unknown) => {
      if (!fitsPortrait(value)) return value;
      const hash = digest(value);
      // Somebody can make a picture with the hash of another. It then stays where it is.
      if ((this.byHash.get(hash) ?? value) !== value) return value;
      this.byHash.set(hash, value);
      return { $picture: hash };
    });
  }

  /** Parses packed text, and puts its pictures back. A sheet whose picture is lost or damaged has none. */
  unpack(text: string): unknown {
    if (!isPacked(text)) return JSON.parse(text);
    return JSON.parse(text, (_, value: unknown) => {
      if (!isRecord(value) || typeof value.$picture !== 'string') return value;
      const picture = this.byHash.get(value.$picture);
      return fitsPortrait(picture) ? picture : '';
    });
  }
}

/** The contents of a file, with each of their pictures once, under `pictures`. */
export function withPicturesOnce(contents: object): object {
  const pictures = new Pictures();
  const packed = JSON.parse(pictures.pack(contents)) as object;
  return pictures.byHash.size ? { ...packed, pictures: Object.fromEntries(pictures.byHash) } : packed;
}

/** The same contents, with each picture wherever it is shown. */
export function withPicturesInPlace(file: Record<string, unknown>): Record<string, unknown> {
  const { pictures, ...contents } = file;
  if (!isRecord(pictures)) return contents;
  const listed = Object.entries(pictures).filter((each): each is [string, string] => fitsPortrait(each[1]));
  return new Pictures(listed).unpack(JSON.stringify(contents)) as Record<string, unknown>;
}
