import { word } from './words.js';

const plain = new Intl.NumberFormat('en', { useGrouping: 'min2', signDisplay: 'negative' });
const share = new Intl.NumberFormat('en', { style: 'percent', maximumFractionDigits: 1 });
const parts = new Intl.ListFormat('en', { type: 'unit', style: 'narrow' });

/** With a true minus sign. */
export const number = (n: number) => plain.format(n).replace('-', '−');

export const signed = (n: number) => (n < 0 ? number(n) : `+${number(n)}`);

const LEAST_SHOWN = 0.001;

/** Never 0% or 100% for what is not certain. */
export function percent(chance: number): string {
  if (chance > 0 && chance < LEAST_SHOWN) return `<${share.format(LEAST_SHOWN)}`;
  if (chance > 1 - LEAST_SHOWN && chance < 1) return `>${share.format(1 - LEAST_SHOWN)}`;
  return share.format(chance);
}

export function duration(hours: number): string {
  const rounded = (n: number) => Math.round(n * 100) / 100;
  const days = Math.floor(rounded(hours) / 24);
  const rest = rounded(hours - days * 24);
  return parts.format([
    ...(days ? [word('count-days', { amount: days })] : []),
    ...(rest || !days ? [word('count-hours', { amount: rest })] : []),
  ]);
}

export const hoursIn = ({ days = 0, hours = 0 }: { days?: number; hours?: number }) => days * 24 + hours;
