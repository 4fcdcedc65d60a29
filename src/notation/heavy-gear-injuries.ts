// `left-arm deep wound treated; 2 light bruises 4h; knocked down; right-arm held 3 by "Soren"`
import { RulesError } from '../rules/errors.js';
import { LIMBS, LOCATIONS, type Location } from '../rules/heavy-gear/catalog.js';
import { heavyGear } from '../rules/heavy-gear/index.js';
import type { Character, Injury } from '../rules/heavy-gear/schema.js';
import { LIMITS } from '../rules/limits.js';
import { DURATION, readDuration } from './duration.js';
import { clausesOf, groupsOf } from './lists.js';
import { counted, joined, type Field } from './notation.js';
import { COUNT, Phrase, unreadable } from './phrase.js';

const EXAMPLE = 'left-arm deep wound treated; 2 light bruises 4h; knocked down';
const HOLD_EXAMPLE = 'right-arm held 3';

/** The longest that a knockout can roll. */
const KNOCKOUT_HOURS = 6;

const SUBJECT = /wound|bruise|knocked|killed|dead|held/i;

/** `deep wound and treated` is one clause, since its second half says nothing by itself. */
const isBoundary = (before: string, after: string) => SUBJECT.test(before) && SUBJECT.test(after);

function takeHours(phrase: Phrase): number | undefined {
  const [time] = phrase.take(`(${DURATION})(?: left(?![ -]?(?:arm|leg|hand|foot)))?`) ?? [];
  return time === undefined ? undefined : readDuration(time);
}

function takeInjury(phrase: Phrase) {
  const [count = '1', severity, kind] =
    phrase.take(`(?:${COUNT} ?[x×]? ?)?(light|flesh|deep)[ -]{0,3}(wound|bruise)s?`) ?? [];
  if (!severity || !kind) return undefined;
  return {
    count: Number(count),
    kind: kind.toLowerCase(),
    severity: /deep/i.test(severity) ? 'deep' : 'light',
  };
}

/** One clause: its injuries, and the other fields of a character that it sets. `carried` is the last location. */
function readClause(clause: string, carried?: Location) {
  const phrase = new Phrase(clause);
  const by = phrase.takeQuoted();
  const hours = takeHours(phrase);
  const injury = takeInjury(phrase);
  // Any other number is a hold's margin or a knockout's hours.
  const [amount] = injury ? [] : (phrase.take(COUNT) ?? []);
  const treated = phrase.takeWord('treated');
  const bonus = phrase.takeWord('with bonus');
  const held = phrase.takeWord('held');
  phrase.takeWord('by');
  const state = {
    ...(phrase.takeWord('knocked[ -]?down') && { knockedDown: true }),
    ...(phrase.takeWord('knocked[ -]?out') && { knockout: hours ?? Number(amount ?? KNOCKOUT_HOURS) }),
    ...(phrase.takeWord('killed|dead') && { killed: true }),
  };
  if (!injury && !held && !Object.keys(state).length) throw unreadable(clause, EXAMPLE);

  const location = phrase.location(LOCATIONS, EXAMPLE) ?? carried;
  if (held && !LIMBS.some((limb) => limb === location)) throw unreadable(clause, HOLD_EXAMPLE, LIMBS);
  const hold = { location, margin: Number(amount ?? 1), by, bonus };
  const { count = 0, ...sort } = injury ?? {};
  return {
    location,
    count,
    injury: { ...sort, location, hours, treated },
    state: held ? { ...state, hold } : state,
  };
}

function readInjuries(text: string): object {
  const injuries: object[] = [];
  let others = {};
  for (const group of clausesOf(text, isBoundary)) {
    let carried: Location | undefined;
    for (const clause of group) {
      const { location, count, injury, state } = readClause(clause, carried);
      if (injuries.length + count > LIMITS.stat) throw new RulesError('too-long', '', { max: LIMITS.stat });
      injuries.push(...Array<object>(count).fill(injury));
      others = { ...others, ...state };
      carried = location;
    }
  }
  return { ...heavyGear.unhurt, ...others, injuries };
}

function writeInjury({ location, severity, kind, hours, treated }: Injury): string {
  const inDays = kind === 'wound' && hours && hours % 24 === 0 ? counted(hours / 24, 'day') : undefined;
  return joined(
    [location, severity, kind, hours !== undefined && (inDays ?? `${hours}h`), treated && 'treated'],
    ' ',
  );
}

const writeHold = ({ location, margin, by, bonus }: NonNullable<Character['hold']>) =>
  joined([location, 'held', margin, by && `by ${JSON.stringify(by)}`, bonus && 'with bonus'], ' ');

export const injuriesField: Field<Character> = {
  split: groupsOf,
  read: readInjuries,
  write: ({ injuries, killed, knockout, knockedDown, hold }) =>
    joined(
      [
        ...injuries.map(writeInjury),
        killed && 'killed',
        knockout && `knocked out ${knockout}h`,
        knockedDown && 'knocked down',
        hold && writeHold(hold),
      ],
      '; ',
    ),
};
