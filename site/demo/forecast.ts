import { html, render } from 'lit';
import type { Forecast } from '../../src/rules/forecast/index.js';
import { describeForecast, sampledBriefly } from '../../src/forecast/describe.js';

const FATES = ['standing', 'unconscious', 'dead'] as const;
const PARTY = 'Party';

function row(name: string, fates: Forecast['fighters'][number]) {
  const { standing, unconscious } = fates;
  return html`<tr>
    <th scope="row" translate="no">${name}</th>
    <td>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <rect class="dead" width="1" height="1"></rect>
        <rect class="unconscious" width=${standing + unconscious} height="1"></rect>
        <rect class="standing" width=${standing} height="1"></rect>
      </svg>
    </td>
    ${FATES.map((fate) => html`<td>${sampledBriefly(fates[fate])}</td>`)}
  </tr>`;
}

/** Forecasts the scene that is in `fight`, while the section is in view. */
export function showForecast(section: HTMLElement, fight: HTMLElement): void {
  const [over, figures] = section.querySelectorAll<HTMLElement>('.over, .figures');
  const [word, sentence] = section.querySelectorAll<HTMLElement>('.verdict > *');
  let isInView = false;
  let running: AbortController | undefined;

  async function update(): Promise<void> {
    running?.abort();
    if (!isInView) return;
    const { signal } = (running = new AbortController());
    const scene = fight.querySelector('combat-scene')!;
    const { characters, round } = scene;
    // With fewer than two sides there is no forecast, and the scene refuses.
    const forecast = round ? await scene.forecast({ signal }).catch(() => undefined) : undefined;
    if (signal.aborted) return;
    const isOpen = forecast !== undefined && PARTY in forecast.wins;
    over!.hidden = isOpen;
    figures!.hidden = !isOpen;
    if (!isOpen) return;
    const told = describeForecast(forecast, PARTY, round);
    word!.textContent = told.word;
    word!.dataset.danger = told.danger;
    sentence!.textContent = told.sentence;
    const rows = characters.map(({ name }, place) => row(name, forecast.fighters[place]!));
    render(rows, section.querySelector('tbody')!);
  }

  new IntersectionObserver(
    (entries) => {
      isInView = entries.at(-1)!.isIntersecting;
      void update();
    },
    { rootMargin: '200px' },
  ).observe(section);
  // A tag and a new scene fire no event, but take a click.
  for (const type of ['click', 'character-change', 'turn-change', 'scene-change'])
    fight.addEventListener(type, () => void update());
}
