import { word } from './words.js';

/** With a true minus sign. */
export const number = (n: number) => String(n).replace('-', '−');

export const signed = (n: number) => (n < 0 ? number(n) : `+${n}`);

/** Never 0% or 100% for what is not certain. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return '<0.1%';
  if (chance > 0.999 && chance < 1) return '>99.9%';
  return `${Math.round(chance * 1000) / 10}%`;
}

export function duration(hours: number): string {
  const days = Math.floor(hours / 24);
  const rest = Math.round((hours % 24) * 100) / 100;
  const parts = [
    days && word('count-days', { amount: days }),
    (rest || !days) && word('count-hours', { amount: rest }),
  ];
  return parts.filter(Boolean).join(' ');
}
