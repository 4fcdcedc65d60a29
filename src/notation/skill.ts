// A skill with what is added to it: `3+2`, or `3/+2` as the Heavy Gear books print it.
import { oneSpaced, typedNumber } from './typed.js';

const BONUS = String.raw`(?:\/ ?[+−–-]?|[+−–-]) ?\d+`;

export const SKILL = String.raw`\d+(?: ?${BONUS})?`;

/** A bonus with no level starts with the stroke, since `+2` is the number 2. */
const WITH_BONUS = new RegExp(String.raw`^(?:(\d+) ?|(?=\/))(${BONUS})$`);

/** A level that cannot be read is passed on as it came. */
export function readSkill(text: string): { level?: number | string; bonus?: number } {
  const [, level, bonus] = WITH_BONUS.exec(oneSpaced(text)) ?? [];
  if (bonus === undefined) return text ? { level: typedNumber(text) } : {};
  return { ...(level && { level: Number(level) }), bonus: Number(typedNumber(bonus.replace('/', ''))) };
}

export function writeSkill(level?: number | null, bonus?: number | null): string {
  if (typeof bonus !== 'number') return String(level ?? '');
  return `${level ?? '/'}${bonus < 0 ? '' : '+'}${bonus}`;
}
