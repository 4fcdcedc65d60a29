// What a scene's log says between its lines.
import type { Account, Line } from '../../sheet/lines.js';
import type { AnyStep } from '../../sheet/steps.js';
import { blowsIn } from '../../sheet/blows.js';

export const stepsIn = ({ accounts }: Pick<Line, 'accounts'>) => accounts.flatMap(({ steps }) => steps);

export const isOnly = (line: Pick<Line, 'accounts'>, ...codes: AnyStep['code'][]) =>
  stepsIn(line).every(({ code }) => codes.includes(code));

/** The steps of a plain press of Next. */
const PASSING = ['turn', 'round', 'tag-ended'] as const;

const DEEDS: readonly AnyStep['code'][] = ['out', 'aimed', 'reloaded', 'note'];

/** Whether a fighter may have spent their turn on it. A mark by hand does not say who dealt it. */
function isDeedOf(name: string, account: Account): boolean {
  const blows = blowsIn(account);
  if (blows.length) return blows.some(({ score }) => (score?.by ?? name) === name);
  return account.steps.some((step) =>
    account.id
      ? !step.code.startsWith('stun-save')
      : DEEDS.includes(step.code) && 'name' in step && step.name === name,
  );
}

/** The lines that passed on a turn with nothing done, with whose it was, and whether the present turn is idle so far. */
export function idleTurns(lines: readonly Line[]) {
  const passed = new Map<Line, string>();
  let idle: string | undefined;
  /** `idle`, for each turn that somebody has cut into. */
  const interrupted: (string | undefined)[] = [];
  for (const line of lines.filter(({ otherScene }) => !otherScene)) {
    const steps = stepsIn(line);
    const turn = steps
      .flatMap((step) => (step.code === 'turn' || step.code === 'acts-now' ? step.name : []))
      .at(-1);
    if (turn !== undefined && idle !== undefined && isOnly(line, ...PASSING)) passed.set(line, idle);
    const name = idle;
    if (steps.some(({ code }) => code === 'acts-now')) interrupted.push(idle);
    if (steps.some(({ code }) => code === 'resumes')) idle = interrupted.pop();
    else if (turn !== undefined) idle = turn;
    else if (name !== undefined && line.accounts.some((account) => isDeedOf(name, account))) idle = undefined;
  }
  return { passed, isIdle: idle !== undefined };
}

/** A house rule is set on every sheet, and is told once, with the scene. */
function withRulesOnce(accounts: Account[]): Account[] {
  if (!stepsIn({ accounts }).some(({ code }) => code === 'house-rules-changed')) return accounts;
  const sets = stepsIn({ accounts }).filter((step) => step.code === 'set');
  const rules = new Map(sets.map((step) => [step.field, step]));
  const sheets = accounts
    .filter(({ id }) => id)
    .map((account) => ({ ...account, steps: account.steps.filter(({ code }) => code !== 'set') }));
  const ofScene: Account = { steps: [{ code: 'house-rules-changed' }, ...rules.values()], dice: [] };
  return [ofScene, ...sheets.filter(({ steps }) => steps.length)];
}

function rankOf(account: Account): number {
  if (isOnly({ accounts: [account] }, ...PASSING)) return 2;
  return isOnly({ accounts: [account] }, 'released') ? 1 : 0;
}

/** A line in the order that it is told: what was done, the holds that ended with it, and then whose turn it is. */
export const asTold = (line: Line): Line => ({
  ...line,
  accounts: withRulesOnce(line.accounts).toSorted((a, b) => rankOf(a) - rankOf(b)),
});
