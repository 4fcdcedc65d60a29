// Whether two names are the same, or so near that one may be meant for the other.
import { unquote } from '../../notation/typed.js';

/** A name whatever its letter case, spacing and style of quotes. */
export const plainName = (name = '') =>
  unquote(name)
    .normalize()
    .replace(/[‘’′]/g, "'")
    .replace(/[“”„″]/g, '"')
    .replace(/\s+/g, ' ')
    .toLowerCase();

const withoutAccents = (name: string) => name.normalize('NFD').replace(/\p{M}/gu, '');

/** Whether a letter is missing, added or wrong, or two are swapped. */
function isOneSlip(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [x, y] = [a.slice(at), b.slice(at)];
  return (
    x.slice(1) === y.slice(1) ||
    x === y.slice(1) ||
    x.slice(1) === y ||
    x.charAt(1) + x.charAt(0) + x.slice(2) === y
  );
}

const bare = (name: string) => withoutAccents(plainName(name));

const digitsOf = (name: string) => name.replace(/\D/g, '');

/** Jef may be a slip for Jeff. Guard 1 is none for Guard 2. */
function isSlipFor(first: string, second: string): boolean {
  const [a, b] = [bare(first), bare(second)];
  return Math.min(a.length, b.length) >= 3 && digitsOf(a) === digitsOf(b) && isOneSlip(a, b);
}

/** Kei is near Kei Tanaka too. */
export function areNear(first: string, second: string): boolean {
  const [a, b] = [bare(first), bare(second)];
  return isSlipFor(a, b) || (!!a && !!b && (a.split(' ').includes(b) || b.split(' ').includes(a)));
}
