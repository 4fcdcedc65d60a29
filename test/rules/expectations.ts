import { expect } from '@open-wc/testing';
import { attempt } from '../../src/rules/errors.js';
import { type Action, apply, type Character, type ErrorCode, RulesError } from '../../src/rules/index.js';

/** The character after some actions. Every die shows its highest face. */
export const after = <C extends Character>(character: C, ...actions: Action[]) =>
  actions.reduce((now, action) => apply(now, action, { random: () => 0.9 }).character, character);

export const codesOf = ({ steps }: { steps: { code: string }[] }) => steps.map(({ code }) => code);

export function expectError(work: () => unknown, code: ErrorCode, path: string) {
  const error = attempt(work);
  expect(error).to.be.instanceOf(RulesError);
  expect(error).to.include({ code, path });
}

/** Each chance that is listed is right to 1e-9. */
export function expectChances(actual: object, expected: object) {
  for (const [key, chance] of Object.entries(expected)) {
    expect(actual[key as keyof object], key).to.be.closeTo(chance, 1e-9);
  }
}

/** Options for what must not roll anything. */
export const noDice = { random: () => expect.fail('A die was rolled.') };
