// Where a result is shown: who hit whom, the dice, and the boxes that it marked.
import { html, nothing } from 'lit';
import { byHit, dealtIn, placesIn, turnedIn, type Blow } from '../../sheet/blows.js';
import type { AnyStep } from '../../sheet/steps.js';
import type { TableDice } from '../../rules/cup.js';
import type { DieSides } from '../../rules/die-sides.js';
import type { Character } from '../../rules/rulesets.js';
import { number } from '../../ui/text/numbers.js';
import { describe } from '../../ui/text/sentences.js';
import { capitalize, isolated } from '../../ui/text/words.js';
import { boxesAt } from './result-boxes.js';
import { icon, type IconName } from '../../ui/parts/icons.js';
import { handful, labelledDice } from './die.js';
import { t } from './english.js';
import { describeBlow } from './describe-blow.js';
import { VIEWS } from './views.js';

/** About two lines on a phone. */
export const LONGEST_HEADLINE = 60;

export interface StageContents {
  headline: string;
  /** The two rolls of an attack, face to face. */
  clash?: unknown;
  /** The boxes, and the other dice. */
  marks?: unknown;
  story?: unknown;
  /** What it did to anyone, which sets the colour. */
  steps?: readonly AnyStep[];
}

/** How bad it was. */
export function toneOf(steps: readonly AnyStep[]): string {
  const has = (kind: 'wound' | 'bruise') =>
    dealtIn(steps, kind) > 0 || steps.some((step) => step.code === 'injured' && step.kind === kind);
  if (has('wound') || turnedIn(steps) || steps.some(({ code }) => code === 'killed')) return 'wounding';
  return has('bruise') ? 'bruising' : '';
}

/** The boxes that some steps marked. */
export function markedBoxes(character: Character, steps: readonly AnyStep[], before?: Character) {
  const isMarked = VIEWS[character.ruleset].showsBoxes(steps);
  return isMarked ? boxesAt(character, placesIn(steps), before) : nothing;
}

const fallIn = (steps: readonly AnyStep[]) =>
  (['dead', 'unconscious'] as const).find((fall) =>
    steps.some((step) => step.code === 'status' && step.status === fall),
  );

function lengthOf({ length }: string): string {
  if (length > LONGEST_HEADLINE) return 'wordy';
  return length > LONGEST_HEADLINE / 2 ? 'long' : '';
}

/** `tools` stand beside the headline. */
export function stage({ headline, clash, marks, story, steps }: StageContents, tools?: unknown) {
  const fall = steps && fallIn(steps);
  const looks = [steps ? toneOf(steps) : 'quiet', fall, lengthOf(headline)];
  return html`<div class="stage ${looks.filter(Boolean).join(' ')}" part="result">
    <div class="headline">${fall ? icon(fall) : nothing}<b>${capitalize(headline)}</b>${tools}</div>
    ${clash} ${marks ? html`<div class="marks">${marks}</div>` : nothing}
    <div class="story">${story}</div>
  </div>`;
}

export const emptyStage = () =>
  html`<div class="stage blank" part="result">
    ${icon('dice')}
    <p>${t('no-result')}</p>
  </div>`;

/** One side of an attack. */
export interface Corner {
  name: string;
  portrait?: unknown;
  /** The name for where it may be cut short. */
  short?: unknown;
}

interface Attacked {
  blow: Blow;
  dice: TableDice;
  sides: DieSides;
  weapon: IconName;
  attacker: Corner;
  target: Corner;
  /** The target's boxes, where it hit. */
  boxes: unknown;
}

function clashOf({ blow: { score }, dice, sides, weapon, attacker, target }: Attacked) {
  if (!score) return nothing;
  const hits = score.code === 'attack-hit';
  const corner = (
    group: 'attack' | 'defense',
    { name, portrait, short = name }: Corner,
    total: number,
    wins: boolean,
  ) =>
    html`<div class="corner rolls-${group} ${wins ? 'wins' : ''}">
      ${portrait}<span class="caps">${short}</span>${handful(group, dice[group], sides)}
      <b class="numeral">${number(total)}</b>
    </div>`;
  return html`<div class="clash">
    ${corner('attack', attacker, score.total, hits)}
    <b class="call ${hits ? 'lands' : ''}">${icon(weapon)}${t(hits ? 'chance-hit' : 'miss')}</b>
    ${corner('defense', target, score.against, !hits)}
  </div>`;
}

/** One attack on one target. */
export function toldAttack(attacked: Attacked, steps: readonly AnyStep[]): StageContents {
  const { blow, dice, sides, target, boxes } = attacked;
  const { code, by } = blow.score ?? {};
  const { name } = target;
  const { attack, defense, ...others } = dice;
  const told = {
    headline:
      code === 'attack-missed' && by ? t('missed', { by, name }) : `${isolated(name)}: ${describeBlow(blow)}`,
    clash: clashOf(attacked),
    steps,
  };
  const [roll, ...hits] = byHit(steps);
  if (hits.length < 2) {
    const marks = code === 'attack-hit' && [boxes, labelledDice(others, sides)];
    return { ...told, marks, story: html`<p>${describe(steps)}</p>` };
  }
  // A phone has room for a burst's boxes, and not for each of its hits as well.
  const story = html`<p>${describe(roll)}</p>
    <details class="burst">
      <summary>${t('each-hit', { amount: hits.length })}</summary>
      <div class="marks">${labelledDice(others, sides)}</div>
      <ol class="hits">
        ${hits.map((hit) => html`<li>${describe(hit)}</li> `)}
      </ol>
    </details>`;
  return { ...told, marks: boxes, story };
}
