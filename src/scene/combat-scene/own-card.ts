import { html, nothing } from 'lit';
import type { Fighter } from '../model/fighters.js';
import { nameOf } from '../../ui/text/names.js';
import { glanceAt, statusBadge, strip } from '../../ui/parts/condition.js';
import type { SceneView } from './scene-view.js';
import { shortName } from './short-name.js';
import { tagsOn } from './tile.js';
import { whoseTurn } from './turn-order.js';
import { t } from '../english.js';
import { blowsIn } from '../../sheet/blows.js';
import type { Line } from '../../sheet/lines.js';
import type { AnyStep } from '../../sheet/steps.js';
import { describeOutcome } from '../../elements/called-shot-calc/describe-blow.js';
import { toneOf } from '../../elements/called-shot-calc/stage.js';
import { describe } from '../../ui/text/sentences.js';
import { capitalize, word } from '../../ui/text/words.js';

/** A player's own fighter: how they are, and whether it is their turn. */
export const ownCard = (view: SceneView, own: Fighter) =>
  html`<div
    class="own-card piece ${own === view.turn ? 'turn' : ''}"
    part="own"
    data-side=${view.lookOf(own.side)}
  >
    ${view.portraitOf(own)}
    <div class="line">${shortName(nameOf(own))}${statusBadge(own.character)}${tagsOn(own)}</div>
    ${strip(own.character)}<small>${glanceAt(own.character) || t('unhurt')}</small>${whoseTurn(view)}
  </div>`;

const TURNS: readonly AnyStep['code'][] = ['turn', 'acts-now', 'resumes'];

const givesTurn = ({ accounts }: Line, { name }: Fighter) =>
  accounts.some(({ steps }) =>
    steps.some(
      (step) =>
        step.code === 'fight-started' || (TURNS.includes(step.code) && 'name' in step && step.name === name),
    ),
  );

/** The last attack on a player's fighter since their turn. Other results come and go while they look away. */
export function lastAttack(view: SceneView, own: Fighter) {
  if (!view.isOffTurn) return nothing;
  const lines = view.lines.standing.filter(({ otherScene }) => !otherScene);
  const attack = lines
    .slice(lines.findLastIndex((line) => givesTurn(line, own)) + 1)
    .flatMap(({ accounts }) => accounts)
    .findLast((account) => account.id === own.id && blowsIn(account).length);
  if (!attack) return nothing;
  const { steps } = attack;
  const scores = blowsIn(attack).flatMap(({ score }) => score ?? []);
  const isHit = scores.some(({ code }) => code === 'attack-hit');
  return html`<div class="last-attack ${toneOf(steps)}">
    <span class="caps">${t('last-attack')}</span>
    <b class="display">${capitalize(describeOutcome(steps) || word(isHit ? 'no-harm' : 'miss'))}</b>
    <p>${describe(scores)}</p>
  </div>`;
}
