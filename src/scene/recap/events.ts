// A recap's sentences for all that is no attack: marks by hand, healing, tags, comings and goings, and notes.
import type { AnyStep } from '../../sheet/steps.js';
import { RULESETS, type RulesetId } from '../../rules/rulesets.js';
import { lastingNamed } from '../../rules/tags.js';
import { RECAP } from './english.js';
import { nameOf, tagName } from '../../ui/text/names.js';
import { capitalize, label } from '../../ui/text/words.js';
import { counts, harmIn, injuries, listed, listNames, ofCode } from './phrases.js';
import { t } from '../english.js';

/** The steps of a sheet that are a sentence each. */
const SIMPLE = [
  'reset',
  'knocked-down',
  'held',
  'released',
  'broke-free',
  'still-held',
  'stood',
  'stun-save-passed',
  'stun-save-failed',
] as const;

function healedIn(steps: readonly AnyStep[]): string {
  const amounts = { wound: 0, bruise: 0 };
  for (const step of steps) {
    if (step.code === 'healed') amounts[step.kind] += step.amount;
    if (step.code === 'rested') amounts.bruise += step.amount;
    if (step.code !== 'recovered') continue;
    amounts.bruise += step.bruises;
    amounts.wound += step.wounds;
  }
  return listed([...counts((kind) => amounts[kind]), ...injuries(ofCode(steps, 'injury-healed'))]);
}

function tellMarks(name: string, harm: string, healed: string, first?: AnyStep): string {
  if (!healed) return harm && t('recap-takes', { name, outcome: harm });
  if (!harm) return t('recap-heals', { name, outcome: healed });
  return t(first?.code.endsWith('healed') ? 'recap-heals-takes' : 'recap-takes-heals', {
    name,
    harm,
    healed,
  });
}

/** What was done to one sheet by hand, with the marks added up. */
export function tellByHand(who: string, steps: readonly AnyStep[]): string[] {
  const name = nameOf({ name: who });
  // Healing names its location too, which is no place that was hit.
  const dealing = steps.filter((step, at) => step.code !== 'by-hand' || steps[at + 1]?.code !== 'healed');
  const [harm, healed, treated] = [
    harmIn(dealing, true),
    healedIn(steps),
    listed(injuries(ofCode(steps, 'treated'))),
  ];
  const statuses = ofCode(steps, 'status').map(({ status }) => status);
  // Only the dead become unconscious by being healed.
  const isRevived = (at: number) =>
    statuses[at] === 'unconscious' && (at ? statuses[at - 1] === 'dead' : !!healed && !harm);
  const isHarmless = !harm && !statuses.length && ofCode(steps, 'hit').length > 0;
  return [
    tellMarks(name, harm, healed, ofCode(steps, 'marked', 'injured', 'healed', 'injury-healed')[0]),
    isHarmless ? t('recap-takes-nothing', { name }) : '',
    treated && t('recap-treated', { name, outcome: treated }),
    ...ofCode(steps, ...SIMPLE).map(({ code }) => label(`recap-${code}`, { name })),
    ...statuses.map((status, at) => label(`recap-status-${isRevived(at) ? 'alive' : status}`, { name })),
  ];
}

/** A sentence whose subject is still open, so that several people can share it. */
interface Event {
  key: string;
  names: string[];
  values?: Record<string, string>;
}

/** The sentence of each standing situation, by its name or else its group. Any other is told by its word. */
const TAGS: Partial<Record<string, string>> = {
  crouched: 'crouched',
  prone: 'prone',
  silhouetted: 'is',
  blinded: 'blinded',
  'full-defense': 'full-defense',
  target: 'cover',
  cover: 'cover',
  actions: 'actions',
};

function tagEvent({ code, name, tag: typed }: Extract<AnyStep, { tag: string }>): Event | undefined {
  const [standing] = (Object.keys(RULESETS) as RulesetId[]).flatMap(
    (ruleset) => lastingNamed({ ruleset }, typed) ?? [],
  );
  const event = { names: [name], values: { tag: tagName(standing ?? { name: typed }) } };
  if (!standing) return { ...event, key: code === 'tagged' ? 'tag' : 'tag-ends' };
  const key = TAGS[standing.name] ?? TAGS[standing.group ?? ''] ?? 'is';
  if (code === 'tagged') return standing.group === 'aim' ? undefined : { ...event, key };
  // That somebody has stopped running is not worth a sentence.
  return `recap-${key}-ends` in RECAP ? { ...event, key: `${key}-ends` } : undefined;
}

function eventOf(step: AnyStep): Event | undefined {
  switch (step.code) {
    case 'joined':
    case 'brought-in':
    case 'left':
      return { key: step.code === 'left' ? 'left' : 'joined', names: step.names.split(', ') };
    case 'out':
      return { key: step.out, names: [step.name] };
    case 'back-in':
    case 'reloaded':
    case 'waits':
    case 'acts-now':
      return { key: step.code, names: [step.name] };
    case 'aimed':
      return {
        key: step.amount > 1 ? 'aims-on' : 'aims',
        names: [step.name],
        values: { target: nameOf({ name: step.target }) },
      };
    case 'tagged':
    case 'untagged':
    case 'tag-ended':
      return tagEvent(step);
    case 'ambush':
      return { key: 'ambush', names: [step.side] };
    case 'note':
      return { key: 'note', names: [], values: { text: step.text } };
    default:
      return undefined;
  }
}

/** A note, with a full stop if it has none. */
const asSentence = (text = '') => (/[\p{STerm}…:][\p{Pe}\p{Pf}"']*$/u.test(text) ? text : `${text}.`);

/** The scene's own steps. Those who do the same thing one after another share a sentence. */
export function tellEvents(steps: readonly AnyStep[]): string[] {
  const events: Event[] = [];
  for (const event of steps.flatMap((step) => eventOf(step) ?? [])) {
    const last = events.at(-1);
    if (last?.key === event.key && `recap-${event.key}-many` in RECAP) last.names.push(...event.names);
    else events.push(event);
  }
  return events.map(({ key, names, values }) =>
    key === 'note'
      ? capitalize(asSentence(values?.text))
      : label(`recap-${key}${new Set(names).size > 1 ? '-many' : ''}`, { ...values, name: listNames(names) }),
  );
}
