import { percent } from '../../src/ui/text/numbers.js';

/** Shows how often the calculator's attack kills, and marks a box for each time in a hundred that it drops him. */
export function showKick(card: HTMLElement): void {
  const { down, dead } = card.querySelector('called-shot-calc')!.odds!;
  const numeral = card.querySelector<HTMLElement>('.numeral')!;
  numeral.textContent = dead ? percent(dead) : card.dataset.never!;
  card.querySelector('.down')!.textContent = percent(down);
  const markOf = (place: number) =>
    place < Math.round(dead * 100) ? 'wound' : place < Math.round(down * 100) ? 'bruise' : '';
  const boxes = Array.from({ length: 100 }, (_, place) =>
    Object.assign(document.createElement('span'), { className: `box ${markOf(place)}` }),
  );
  card.querySelector('.hundred')!.replaceChildren(...boxes);
  card.classList.toggle('kills', dead > 0);
}
