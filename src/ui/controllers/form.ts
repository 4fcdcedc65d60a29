import type { ReactiveControllerHost } from 'lit';
import { kebab } from '../../notation/typed.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { describeError } from '../text/sentences.js';
import { checkField, selectField, textField, type SelectOption, type TextOptions } from '../parts/fields.js';
import { alert } from '../parts/layout.js';
import { isSame } from '../../rules/json.js';

type KeysOf<Values, Type> = keyof { [Key in keyof Values as Values[Key] extends Type ? Key : never]: Key } &
  keyof Values &
  string;

interface FormHost extends ReactiveControllerHost {
  /** What its forms act on. A refusal is no longer shown once that has changed. */
  readonly actedOn?: unknown;
}

/**
 * What has been typed, picked and ticked in one form, and why it was last refused. It lives outside the DOM,
 * so it outlasts a closed panel. A field's `name` is its key, with hyphens.
 */
export class Form<Values extends object> {
  values: Readonly<Values>;
  #refusal?: { error: RulesError; actedOn: unknown };

  constructor(
    protected readonly host: FormHost,
    private readonly initial: Values,
  ) {
    this.values = initial;
  }

  get error(): RulesError | undefined {
    if (this.#refusal && !isSame(this.#refusal.actedOn, this.host.actedOn)) this.#refusal = undefined;
    return this.#refusal?.error;
  }

  set(changes: Partial<Values>): void {
    this.values = { ...this.values, ...changes };
    this.#refusal = undefined;
    this.host.requestUpdate();
  }

  reset(): void {
    this.set(this.initial);
  }

  /** Does something that bad input can stop, and tells whether it went through. */
  try(work: () => unknown): boolean {
    const result = attempt(work);
    this.#refusal = result instanceof RulesError ? { error: result, actedOn: this.host.actedOn } : undefined;
    this.host.requestUpdate();
    return !this.error;
  }

  alert() {
    return alert(this.error && describeError(this.error));
  }

  text(key: KeysOf<Values, string>, label: string, options?: TextOptions) {
    return textField({ ...this.#bind<string>(key, label), ...options });
  }

  /** `value` stands in for a remembered choice that is not among today's options. */
  select(key: KeysOf<Values, string>, label: string, options: readonly SelectOption[], value?: string) {
    const bound = this.#bind<string>(key, label);
    return selectField({ ...bound, options, value: value ?? bound.value });
  }

  check(key: KeysOf<Values, boolean>, label: string) {
    return checkField(this.#bind<boolean>(key, label));
  }

  #bind<Value>(key: KeysOf<Values, Value>, label: string) {
    const change = (value: Value) => this.set({ [key]: value } as Partial<Values>);
    return { name: kebab(key), label, value: this.values[key] as Value, change };
  }
}
