// Reads another tool's JSON, which may be of any shape.
import * as v from 'valibot';
import { typedNumber } from '../../notation/typed.js';
import { isRecord, parse, whole } from '../../rules/schema.js';

/** What is at a path with dots, if anything is. */
export const valueAt = (json: unknown, path: string): unknown =>
  path.split('.').reduce<unknown>((node, key) => (isRecord(node) ? node[key] : undefined), json);

export function textAt(json: unknown, path: string): string {
  const value = valueAt(json, path);
  return typeof value === 'string' ? value.trim() : '';
}

/** The entries of a list, or of an object that stands for one. */
export const entriesOf = (json: unknown): [key: string, value: unknown][] =>
  typeof json === 'object' && json ? Object.entries(json) : [];

export type Range = [min: number, max: number];

/** A whole number, however it was typed, or nothing for a blank. `path` is what the file calls it. */
export function readNumber(path: string, typed: unknown, [min, max]: Range): number | undefined {
  const value = typeof typed === 'string' ? typedNumber(typed.trim().replace(/^[-–—]+$/, '')) : (typed ?? '');
  return value === ''
    ? undefined
    : parse(v.strictObject({ [path]: whole(min, max) }), { [path]: value })[path];
}
