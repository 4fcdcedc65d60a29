import { gearOf } from '../../notation/gear.js';
import { excerpt } from '../../notation/limits.js';
import type { RulesError } from '../../rules/errors.js';
import { RULESETS } from '../../rules/rulesets.js';
import type { Step } from '../../rules/steps.js';
import { turnedIn } from '../../sheet/blows.js';
import type { AnyStep, LogStep, ImportNote } from '../../sheet/steps.js';
import { attackName, nameOf as personName, tagName } from './names.js';
import { nearestNames } from './nearest-names.js';
import { duration, hoursIn, number, signed } from './numbers.js';
import { capitalize, word, type Values, isWorded } from './words.js';

/** Anything that can be told in a sentence. Each has a wording under `step-` and its code. */
export type Told =
  | Step
  | LogStep
  | ImportNote
  | { code: 'wrapped-wounds'; amount: number }
  | { code: 'wears'; names: string }
  | { code: 'wears-nothing' }
  | { code: 'items-changed'; changes: string };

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
    case 'rested':
      return step.amount ? 'step-rested' : 'step-rested-in-vain';
    case 'note':
      return step.name ? 'step-note-of' : 'step-note';
    case 'reloaded':
      return step.weaponName ? 'step-reloaded-named' : 'step-reloaded';
    case 'recovered':
      return step.care ? 'step-recovered-care' : 'step-recovered';
    case 'wound-left':
      return `step-${step.severity}-wound-left`;
    default:
      return `step-${step.code}`;
  }
}

/** A field's new value. Text that a player typed is quoted, and never looked up as an id. */
function valueOf(field: string, value: string | number | boolean): string {
  if (field === 'name' || field === 'side') return `“${String(value)}”`;
  return typeof value === 'number' ? String(value) : word(String(value));
}

/** ": 3 bruises healed". A wound that has only eased is told of next. */
function healedIn({ bruises, wounds }: { bruises: number; wounds: number }): string {
  const first = bruises && word('count-bruise', { amount: bruises });
  const second = wounds && word('count-wound', { amount: wounds });
  const healed = first && second ? word('count-both', { first, second }) : first || second;
  return healed ? word('recovered-healed', { healed }) : '';
}

/** " (−5 for the hold, −1 for injuries)" */
function countedIn({ modifier, hold, injuries, holder }: Extract<Step, { hold: number }>): string {
  const terms = Object.entries({ hold, injuries, other: modifier - hold - injuries, holder }).flatMap(
    ([key, amount]) => (amount ? word(`counting-${key}`, { amount: signed(amount) }) : []),
  );
  return terms.length ? ` (${terms.join(', ')})` : '';
}

export const holdName = (name?: string) =>
  name ? word('owned', { name, thing: 'hold' }) : word('earlier-hold');

/** A step's details, and the phrases that are made of them. */
function valuesOf(step: Told): Values {
  const values: Values = { ...step };
  if ('piece' in step) values.piece = step.name || word(step.piece);
  if (step.code === 'attack-hit' || step.code === 'attack-missed') values.attack = attackName(step);
  if (step.code === 'reloaded') values.weapon = attackName(step);
  if ('tag' in step) values.tag = tagName({ name: step.tag });
  if (step.code === 'aimed')
    Object.assign(values, { target: personName({ name: step.target }), amount: signed(step.amount) });
  if (step.code === 'hold-stands' || step.code === 'hold-taken') values.hold = holdName(step.by);
  if ('source' in step) values.from = word(`from-${step.source}`);
  if ('kind' in step && 'amount' in step)
    values.counted = word(`count-${step.kind}`, { amount: step.amount });
  if ('days' in step || 'hours' in step) values.time = duration(hoursIn(step));
  if (step.code === 'broke-free' || step.code === 'still-held') values.counting = countedIn(step);
  if (step.code === 'recovered') values.healed = healedIn(step);
  if ('field' in step) values.field = keyOf(step.field);
  if ('value' in step) values.value = valueOf(step.field, step.value);
  return values;
}

/** A blast has the source that says how armor meets it, such as a bullet's, which is not what it is called. */
function phrase(step: Told, isBlast: boolean): string {
  return word(wordingOf(step), { ...valuesOf(step), ...(isBlast && { from: word('from-blast') }) });
}

/** Wounds that wrap around have been counted already, so they are told apart from Bruises that make new Wounds. */
function byWhatWrapped(step: Told, at: number, steps: readonly Told[]): Told[] {
  if (step.code !== 'wrapped') return [step];
  const start = steps.slice(0, at).findLastIndex(({ code }) => code === 'hit' || code === 'by-hand');
  // What went below zero is the next step.
  const bruises = turnedIn(steps.slice(Math.max(0, start), at + 2) as AnyStep[]);
  const wounds = { code: 'wrapped-wounds', amount: step.amount - bruises } as const;
  return [wounds, { ...step, amount: bruises }].filter(({ amount }) => amount);
}

/** Steps that start a sentence, whatever came before. */
const OPENERS = ['attack-hit', 'attack-missed', 'fumble', 'hit', 'status', 'stun-save-due'];

/** Tells what happened, in sentences. */
export function describe(steps: readonly Told[]): string {
  const close = (text: string) => text.replace(/;$/, '.');
  let isBlast = false;
  return close(
    steps.flatMap(byWhatWrapped).reduce((told, step) => {
      if (step.code === 'attack-hit') isBlast = !!step.blast;
      const before = OPENERS.includes(step.code) ? close(told) : told;
      const text = phrase(step, isBlast);
      const next = /[:;]$/.test(before) ? text : capitalize(text);
      return before ? `${before} ${next}` : next;
    }, ''),
  );
}

const commas = new Intl.ListFormat('en', { type: 'unit' });
const alternatives = new Intl.ListFormat('en', { type: 'disjunction' });

/** Fields that only hold others, and are not worth naming when one of those is at fault. */
const HOLDERS = ['armor', 'attacks', 'injuries', 'weapon', 'house-rules', 'marks'];

/** The keys of the words for a path: `armor.0.covers.1` is `covers`, and `dice.attack.0` is `attack-dice`. */
function keysOf(path: string): string[] {
  const keys = path
    .split('.')
    .filter((part) => !/^\d*$/.test(part))
    .map(keyOf);
  const [first, second] = keys;
  if (second && first === 'dice') return [`${second}-dice`];
  if (second && first === 'hits') return [`hits-${second}`];
  if (second && first === 'totals') return [`${second}-total`];
  return keys.filter((key, index) => index === keys.length - 1 || !HOLDERS.includes(key));
}

/** A field of the rules by its label. A place in another tool's file is given as it is. */
function nameOf(path: string): string {
  const keys = keysOf(path);
  if (keys.every(isWorded)) return capitalize(keys.map((key) => word(key)).join(' '));
  return excerpt(path);
}

/** The key of an error's wording, for the codes that have more than one. */
function reasonOf({ code, path, detail: { allowed, min, other, value } }: RulesError): string {
  const field = keysOf(path).at(-1) ?? '';
  if (path.startsWith('dice.') && (code === 'out-of-range' || code === 'missing')) {
    return min ? 'error-no-such-face' : 'error-not-a-face';
  }
  if (code === 'missing' && (field === 'covers' || field === 'source')) return `error-missing-${field}`;
  if (code === 'missing' && (field === 'sp' || field === 'value') && path.startsWith('armor.'))
    return 'error-missing-strength';
  if (code === 'missing' && allowed) return 'error-missing-choice';
  if (code === 'out-of-range' && ['hours', 'knockout', 'gives-up'].includes(field))
    return 'error-out-of-range-hours';
  if (code === 'unknown-key' && other) return 'error-mistyped-key';
  if (code === 'conflict' && allowed) return 'error-conflict-custom';
  if (code === 'unknown-value' && /^attacks\.\d+\.weapon$/.test(path)) return 'error-unknown-weapon';
  if (code === 'conflict' && other === 'blast') return 'error-conflict-blast';
  if (code === 'conflict' && path === 'targets') return 'error-conflict-targets';
  if (code === 'conflict' && (other === 'forecast' || other === 'round')) return `error-conflict-${other}`;
  if (code === 'odds-too-large' && path === 'fights') return 'error-forecast-too-large';
  if (code === 'no-ammo' && value) return 'error-no-ammo-for-power';
  if (code === 'too-few-dice' && min) return 'error-dice-due';
  if (code === 'too-few-dice' && value && /^dice\.(attack|defense)$/.test(path)) return 'error-rolls-again';
  if (code === 'too-many-dice' && field === 'defense-total') return 'error-too-many-defenses';
  if (code === 'too-few-dice' && field === 'damage-total') return 'error-too-few-totals';
  if (code === 'too-many-dice' && field === 'damage-total') return 'error-too-many-totals';
  return code === 'unreadable' && allowed ? 'error-unreadable-place' : `error-${code}`;
}

/** Errors whose sentence is whole without the name of a field. */
const FIELDLESS = ['not-held', 'no-such-injury', 'no-ammo', 'no-reload', 'needs-sides', 'in-reserve'];

export const didYouMean = (names: string[]) => word('did-you-mean', { names: alternatives.format(names) });

/** Says what was wrong and what is allowed. It starts with `subject`, which by default is the field. */
export function describeError(error: RulesError, subject?: string): string {
  const { code, path, detail } = error;
  const { allowed = [], value = '', min = 0, max = 0 } = detail;
  /** It means something only where `allowed` is a catalog of weapons. */
  const ruleset = allowed.every((id) => id in RULESETS.mekton.weapons) ? 'mekton' : 'heavy-gear';
  const known = path.endsWith('weapon') ? [...gearOf(ruleset).weapons.keys(), ...allowed] : allowed;
  const reason = word(reasonOf(error), {
    ...detail,
    field: keysOf(path).at(-1),
    allowed: commas.format(known),
    details: word(`own-weapon-${ruleset}`),
    choices: alternatives.format(allowed),
    value: excerpt(typeof value === 'string' ? value : JSON.stringify(value)),
    min: number(min),
    max: number(max),
  });
  // In a list, the subject alone does not say which part of an entry is at fault.
  const isPart = /^(armor|attacks|injuries)\.\d+\.|^dice\./.test(path);
  const isAboutField = !FIELDLESS.includes(code);
  const field = isAboutField && (subject === undefined || isPart) && nameOf(path);
  const start = [detail.whose, subject, field !== subject && field].filter(Boolean).join(': ');
  const near = code === 'unknown-value' && typeof value === 'string' ? nearestNames(value, known) : [];
  const told = near.length ? `${didYouMean(near)} ${capitalize(reason)}` : reason;
  return start ? `${start}: ${told}` : capitalize(told);
}

const PAIRS = { arm: 'arms', leg: 'legs', hand: 'hands', foot: 'feet' };

/** Lists locations, with a left and right as one: "torso, arms, left leg". */
export function describePlaces(locations: readonly string[]): string {
  const pairs = Object.entries(PAIRS).filter(
    ([part]) => locations.includes(`right-${part}`) && locations.includes(`left-${part}`),
  );
  const names = locations.map((location) => pairs.find(([part]) => location.endsWith(part))?.[1] ?? location);
  return commas.format([...new Set(names)].map((name) => word(name)));
}
