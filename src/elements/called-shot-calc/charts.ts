// Charts are drawn with SVG attributes, because a strict Content Security Policy forbids inline styles.
import { html, svg } from 'lit';
import { HORIZONS } from '../../rules/advice.js';
import { RulesError } from '../../rules/errors.js';
import type { FightOdds } from '../../rules/odds.js';
import type { Outcomes } from '../../rules/outlook.js';
import { percent } from '../../ui/text/numbers.js';
import { describeError } from '../../ui/text/sentences.js';
import { label } from '../../ui/text/words.js';
import { alert, section, table } from '../../ui/parts/layout.js';
import { t } from './english.js';

const TONES: [keyof Outcomes, string][] = [
  ['miss', 'note'],
  ['harmless', 'note'],
  ['hurt', 'armor'],
  ['unconscious', 'bruise'],
  ['dead', 'wound'],
];

export function outcomeChart(outcomes: Outcomes) {
  const bars = TONES.map(([key, tone]) => {
    const chance = outcomes[key];
    return html`<span>${label(key)}</span>
      <svg class=${tone} aria-hidden="true"><rect width="${chance * 100}%" height="100%" rx="3" /></svg>
      <span>${percent(chance)}</span>`;
  });
  return section(t('one-attack'), html`<div class="bars">${bars}</div>`);
}

export function fightChart(fight: FightOdds[] | RulesError) {
  if (fight instanceof RulesError) return section(t('repeated-attacks'), alert(describeError(fight, '')));
  const series = [
    ['down', 'bruise'],
    ['dead', 'wound'],
  ] as const;
  const columns = fight.map(
    (odds, index) =>
      svg`${series.map(
        ([key, tone]) =>
          svg`<rect class=${tone} x="${index * 10 + 1.5}%" width="7%" rx="2" y=${72 - odds[key] * 70} height=${odds[key] * 70} />`,
      )}<text x="${index * 10 + 5}%" y="86">${index + 1}</text>`,
  );
  return section(
    t('repeated-attacks'),
    html`<svg class="fight" aria-hidden="true">
      <path d="M0 2h2e3M0 37h2e3M0 72h2e3" />
      ${columns}
    </svg>`,
    table(
      'fight-table',
      [t('attacks'), ...HORIZONS],
      series.map(([key, tone]) => [
        html`<b class=${tone}>${label(key)}</b>`,
        ...HORIZONS.map((count) => percent(fight[count - 1]![key])),
      ]),
    ),
  );
}
