import type { ImportNote } from '../import/notes.js';
import type { RulesError } from '../rules/errors.js';
import type { Step } from '../rules/steps.js';
import type { LogStep } from '../campaign/steps.js';
import { duration } from './numbers.js';
import { capitalize, label, word, type Values } from './words.js';

/** Anything that can be told in a sentence. Each has a wording under `step-` and its code. */
export type Told = Step | LogStep | ImportNote;

export const keyOf = (field: string) =>
  field.replace(/[A-Z]|\./g, (letter) => `-${letter.replace('.', '').toLowerCase()}`);

/** The key of a step's wording, for the steps that have more than one. */
function wordingOf(step: Told): string {
  switch (step.code) {
    case 'hit':
      return step.location ? 'step-hit-at' : 'step-hit';
    case 'armor-stopped':
      if (!step.bruises) return 'step-armor-stopped';
      return step.bruises === step.amount ? 'step-armor-stopped-all' : 'step-armor-stopped-some';
    case 'status':
      return step.status === 'ok' ? 'step-status-ok' : 'step-status';
    case 'recovered':
      return step.care ? 'step-recovered-care' : 'step-recovered';
    default:
      return `step-${step.code}`;
  }
}

/** A field's new value. Text that a player typed is quoted, and never looked up as an id. */
function valueOf(field: string, value: string | number | boolean): string {
  if (field === 'name' || field === 'side') return `“${String(value)}”`;
  return typeof value === 'number' ? String(value) : word(String(value));
}

/** A step's details, and the phrases that are made of them. */
function valuesOf(step: Told): Values {
  const values: Values = { ...step };
  if ('piece' in step) values.piece = step.name || word(step.piece);
  if ('weapon' in step) {
    values.attack = step.by ? word('owned', { name: step.by, thing: step.weapon }) : word(step.weapon);
  }
  if ('source' in step) values.from = word(`from-${step.source}`);
  if ('kind' in step && 'amount' in step)
    values.counted = word(`count-${step.kind}`, { amount: step.amount });
  if ('hours' in step) values.time = duration(step.hours);
  if ('days' in step) values.time = word('count-days', { amount: step.days });
  if ('field' in step) values.field = keyOf(step.field);
  if ('value' in step) values.value = valueOf(step.field, step.value);
  return values;
}

const phrase = (step: Told) => word(wordingOf(step), valuesOf(step));

/** Steps that start a sentence, whatever came before. */
const OPENERS = ['hit', 'status', 'stun-save-due'];

/** Tells what happened, in sentences. */
export function describe(steps: readonly Told[]): string {
  const close = (text: string) => text.replace(/;$/, '.');
  return close(
    steps.reduce((told, step) => {
      const before = OPENERS.includes(step.code) ? close(told) : told;
      const next = /[:;]$/.test(before) ? phrase(step) : capitalize(phrase(step));
      return before ? `${before} ${next}` : next;
    }, ''),
  );
}

/** Says what was wrong and what is allowed. It starts with `subject`, which by default is the field. */
export function describeError({ code, path, detail }: RulesError, subject?: string): string {
  const { allowed, value } = detail;
  const values = {
    ...detail,
    allowed: allowed?.join(', '),
    value: (typeof value === 'string' ? value : JSON.stringify(value ?? '')).slice(0, 80),
  };
  const variant =
    code === 'unreadable' && allowed ? '-place' : code === 'out-of-range' && path === 'hours' ? '-hours' : '';
  const reason = word(`error-${code}${variant}`, values);
  // A field of ours is named by its label. A place in another tool's file is given as it is.
  const field = path.replace(/^(armor|attacks|injuries)\.\d+\.?/, '').replace(/^dice\.(\w+).*/, '$1Dice');
  const named = /\d|\..*\./.test(field) ? field : label(keyOf(field));
  // In a list, the attribute alone does not say which part of an entry is at fault.
  const about =
    subject === undefined ? [named || label(path.split('.')[0]!)] : [subject, field !== path && named];
  const start = about.filter(Boolean).join(': ');
  return start ? `${start}: ${reason}` : capitalize(reason);
}

const PAIRS = { arm: 'arms', leg: 'legs', hand: 'hands', foot: 'feet' };

/** Lists locations, with a left and right as one: "torso, arms, left leg". */
export function describePlaces(locations: readonly string[]): string {
  const names = locations.map((location) => {
    const part = location.split('-')[1] as keyof typeof PAIRS;
    return locations.includes(`right-${part}`) && locations.includes(`left-${part}`) ? PAIRS[part] : location;
  });
  return [...new Set(names)].map((name) => word(name)).join(', ');
}
