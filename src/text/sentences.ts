import type { RulesError } from '../rules/errors.js';
import type { Step } from '../rules/ruleset.js';
import { duration } from './numbers.js';
import { capitalize, label, word, type Values } from './words.js';

export const keyOf = (field: string) =>
  field.replace(/[A-Z]|\./g, (letter) => `-${letter.replace('.', '').toLowerCase()}`);

/** The ending of the key, for steps that have more than one wording. */
function variantOf({ code, location, bruises, amount, status }: Step): string {
  if (code === 'hit' && location) return '-at';
  if (code === 'armor-stopped' && bruises) return bruises === amount ? '-all' : '-some';
  return status === 'ok' ? '-ok' : '';
}

function phrase(step: Step): string {
  const {
    code,
    name,
    by,
    weapon,
    piece,
    source,
    kind,
    hours,
    field = '',
    value,
  } = step as Record<string, string | undefined>;
  const values: Values = {
    ...step,
    piece: name || word(String(piece)),
    attack: by ? word('owned', { name: by, thing: weapon }) : word(String(weapon)),
    from: word(`from-${source!}`),
    counted: word(`count-${kind!}`, step),
    time: duration(Number(hours)),
    field: keyOf(field),
    value: field === 'name' ? `“${value!}”` : word(String(value), {}, String(value)),
  };
  return word(`step-${code}${variantOf(step)}`, values, `${code!.replace(/-/g, ' ')}.`);
}

/** Steps that start a sentence, whatever came before. */
const OPENERS = ['hit', 'status', 'stun-save-due'];

/** Tells what happened, in sentences. */
export function describe(steps: readonly Step[]): string {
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
