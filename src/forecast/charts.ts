// Charts are drawn with SVG attributes, because a strict Content Security Policy forbids inline styles.
import { html, nothing, svg } from 'lit';
import { usualRounds, type Fates, type Forecast } from '../rules/forecast/index.js';
import { groupsIn } from '../rules/forecast/what-if.js';
import { countOf, sampled, sampledBriefly } from './describe.js';
import { nameOf } from '../ui/text/names.js';
import { label, word } from '../ui/text/words.js';
import { icon } from '../ui/parts/icons.js';
import { note, section } from '../ui/parts/layout.js';
import type { Question } from './question.js';
import { t } from './english.js';

/** Shares that add up to 1, side by side. */
function stacked(parts: { share: number; look?: string; side?: unknown }[]) {
  let end = 0;
  const rects = parts.map(({ share, look = nothing, side = nothing }) => {
    const start = end;
    end += share;
    return svg`<rect class=${look} data-side=${side} x="${start * 100}%" width="${share * 100}%" height="100%" />`;
  });
  return html`<svg class="stacked" aria-hidden="true">${rects}</svg>`;
}

/** Each side's chance to win, the party's first. */
export function winBar({ view, job, party }: Question, { wins, undecided, fights }: Forecast) {
  const sides = job.teams
    .filter(({ name }) => Object.hasOwn(wins, name))
    .toSorted((a, b) => Number(b.name === party) - Number(a.name === party))
    .map(({ name }) => ({ name, share: wins[name]!, side: view.lookOf(name) }));
  const rest = undecided >= 0.01 ? [{ name: t('undecided'), share: undecided, side: nothing }] : [];
  const parts = sides.toSpliced(1, 0, ...rest);
  return html`<div class="win-bar">
    ${stacked(parts)}
    <ul>
      ${parts.map(
        ({ name, share, side }) =>
          html`<li data-side=${side}><i class="side-mark"></i>${name} <b>${sampled(share, fights)}</b></li>`,
      )}
    </ul>
  </div>`;
}

const FATES = ['standing', 'unconscious', 'dead'] as const;

/** A bar for each fighter. A mob's is the average of its members'. */
export function fateBars({ view }: Question, { fighters, fights }: Forecast) {
  const { fight } = view;
  const rows = groupsIn(fight).map(({ name, members }) => {
    const shareOf = (fate: keyof Fates) =>
      members.reduce((sum, { id }) => sum + fighters[fight.places.get(id)!]![fate], 0) / members.length;
    const parts = FATES.map((look) => ({ look, share: shareOf(look) }));
    const who = nameOf({ name });
    return html`<tr>
      <th scope="row">
        <div class="fighter-bar">
          ${view.portraitOf({ ...members[0]!, name })}
          <span>${members.length > 1 ? word('forecast-mob', { size: members.length, name: who }) : who}</span>
          ${stacked(parts)}
        </div>
      </th>
      ${parts.map(({ look, share }) => html`<td class=${share ? look : 'never'}>${sampledBriefly(share)}</td>`)}
    </tr>`;
  });
  const named = FATES.map((fate) => ({
    fate,
    glyph: icon(fate === 'standing' ? 'ok' : fate),
    text: label(fate === 'standing' ? 'fate-standing' : fate),
  }));
  const heads = named.map(
    ({ fate, glyph, text }) =>
      html`<th scope="col" class=${fate}>${glyph}<span class="word">${text}</span></th>`,
  );
  return section(
    t('how-they-end'),
    html`<ul class="fate-key" aria-hidden="true">
      ${named.map(({ fate, glyph, text }) => html`<li class=${fate}>${glyph} ${text}</li>`)}
    </ul>`,
    html`<table class="fate-bars">
      <tr>
        <th scope="col"><span class="unseen">${t('who')}</span></th>
        ${heads}
      </tr>
      ${rows}
    </table>`,
    note(t('how-they-end-note', { fights: countOf(fights) })),
  );
}

const FEWEST_COLUMNS = 6;
const MOST_LABELS = 10;
/** In pixels. The labels of the rounds go below, and the figure of the usual one above. */
const [TOP, FLOOR] = [18, 112];

/** The chance that it ends in each round. */
export function endingChart({ job }: Question, forecast: Forecast) {
  const { endsBy, fights } = forecast;
  const usual = usualRounds(forecast);
  if (!usual) return nothing;
  const decided = endsBy.at(-1)!;
  const roundsFor = (share: number) => endsBy.findIndex((chance) => chance >= decided * share) + 1;
  const before = Math.max(0, job.fight.round - 1);
  const shares = endsBy
    .slice(0, Math.max(FEWEST_COLUMNS, roundsFor(0.98)))
    .map((chance, at) => chance - (endsBy[at - 1] ?? 0));
  const [width, tallest] = [100 / shares.length, Math.max(...shares)];
  const every = Math.ceil(shares.length / MOST_LABELS);
  const columns = shares.map((share, at) => {
    const height = (share / tallest) * (FLOOR - TOP);
    const [middle, isUsual] = [`${(at + 0.5) * width}%`, at + 1 === usual];
    return svg`<rect class=${isUsual ? 'usual' : nothing} x="${(at + 0.1) * width}%" width="${width * 0.8}%" y=${FLOOR - height} height=${height} rx="2" />
      ${share && (every === 1 || (share === tallest && at === shares.indexOf(tallest))) ? svg`<text x=${middle} y=${FLOOR - height - 5}>${sampledBriefly(share)}</text>` : nothing}
      ${(at + 1 - usual) % every ? nothing : svg`<text class=${isUsual ? 'usual' : nothing} x=${middle} y=${FLOOR + 15}>${before + at + 1}</text>`}`;
  });
  const told = shares.map((share, at) =>
    t('ends-in-round', { round: before + at + 1, chance: sampled(share, fights) }),
  );
  return [
    html`<svg class="chart endings" role="img" aria-label=${told.join('. ')}>
      ${columns}
      <line x2="100%" y1=${FLOOR} y2=${FLOOR} />
    </svg>`,
    note(t('ends-half', { half: before + usual, most: before + roundsFor(0.9) })),
  ];
}
