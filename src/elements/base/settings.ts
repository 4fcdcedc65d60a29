// The attributes whose properties read back a value. Their text is read as people type it.
import { readCount } from '../../notation/count.js';
import { readOut, readReserve } from '../../notation/out.js';
import { typedFlag, typedId, unquote } from '../../notation/typed.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { THEMES, type Theme } from '../../ui/card.js';
import type { Out } from '../../rules/fight/outs.js';

export class Setting<T> {
  /** `parse` throws a `RulesError` for text that it cannot read. `bare` is the value of an attribute with no text. */
  constructor(
    private readonly parse: (text: string) => T,
    private readonly usual: T,
    private readonly bare = usual,
  ) {}

  read(typed: string): T | RulesError {
    const text = unquote(typed);
    return text ? attempt(() => this.parse(text)) : this.bare;
  }

  /** A value that cannot be read is the default. The element says why. */
  fromAttribute(typed?: string): T {
    const value = typed === undefined ? this.usual : this.read(typed);
    return value instanceof RulesError ? this.usual : value;
  }
}

function refuse(value: string, allowed: readonly string[]): never {
  throw new RulesError('unknown-value', '', { value, allowed });
}

function readFlag(text: string, allowed = ['true', 'false']): boolean {
  const flag = typedFlag(text);
  return typeof flag === 'boolean' ? flag : refuse(text, allowed);
}

/** As in HTML, it is on when it is bare or its value is its name. */
export const booleanSetting = (name: string) =>
  new Setting((text) => text === name || readFlag(text), false, true);

export const storageSetting = new Setting((text) => readFlag(text, ['on', 'off']), true);

export const textSetting = new Setting((text) => text, '');

/** A link to a table will do for its id. */
export const tableSetting = new Setting(
  (text) => /(?:^|[#&]table=)([\da-f]{32})\b/i.exec(text)?.[1]?.toLowerCase() ?? text,
  '',
);

export const themeSetting = new Setting<Theme>(
  (text) => THEMES.find((theme) => theme === typedId(text, THEMES)) ?? refuse(text, THEMES),
  'auto',
);

function orThrow<T>(read: T | RulesError): T {
  if (read instanceof RulesError) throw read;
  return read;
}

export const countSetting = new Setting((text) => orThrow(readCount(text)), 1);

export const outSetting = new Setting<Out | ''>((text) => orThrow(readOut(text)) ?? '', '');

export const reserveSetting = new Setting((text) => orThrow(readReserve(text)), false, true);
