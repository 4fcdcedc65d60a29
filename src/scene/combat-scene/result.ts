import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Line, Lines } from '../../sheet/lines.js';
import { rollOf } from '../model/corrections.js';
import { asTold, isOnly } from '../model/story.js';
import { tellLine } from '../recap/scene-log.js';
import { word } from '../../ui/text/words.js';
import { emptyStage, stage } from '../../elements/called-shot-calc/stage.js';
import { button } from '../../ui/parts/button.js';
import { ScenePanel } from './scene-panel.js';
import { told, TURN_STEPS } from './told.js';
import { t } from '../english.js';

/** What the tiles already show, or only the log needs to. */
const ASIDES = [
  'late-next',
  'left',
  'joined-reserve',
  'tagged',
  'untagged',
  'waits',
  'acts-now',
  'initiative',
] as const;

/** A result stays while the turn moves on, an author edits the page or another scene is played. */
const isResult = (line: Line) =>
  !line.otherScene &&
  !isOnly(line, ...TURN_STEPS, ...ASIDES) &&
  !line.accounts.some(({ steps }) => steps.some(({ code }) => code === 'page-edit'));

/** What its fighters went through before anything was done in the scene is none of its results. */
function resultsIn({ standing }: Lines): Line[] {
  const first = standing.findIndex(({ round }) => round !== undefined);
  return first < 0 ? [] : standing.slice(first).filter(isResult);
}

const lastResult = (lines: Lines) => (lines.last?.travel ? lines.last : resultsIn(lines).at(-1));

/** The few results before the one that is shown, the newest first, for a screen with room to spare. */
export function earlierResults(lines: Lines) {
  const shown = lastResult(lines);
  const earlier = resultsIn(lines).filter((line) => line !== shown);
  return html`<div class="earlier">
    ${earlier
      .slice(-3)
      .reverse()
      .map((line) => html`<p>${tellLine(line)}</p>`)}
  </div>`;
}

/** The last thing that happened. */
export class Result extends ScenePanel {
  /** Takes back the roll of a log entry. Without it, nothing is offered. */
  @property({ attribute: false }) correct?: (entry: string) => unknown;

  protected override render() {
    const { view, correct } = this;
    const line = lastResult(view.lines);
    if (!line) return emptyStage();
    // The aftermath has its own heading.
    if (
      view.ended &&
      !line.travel &&
      line.accounts.some(({ steps }) => steps.some(({ code }) => code === 'fight-ended'))
    )
      return nothing;
    const roll = correct && rollOf(view.scene, line.id);
    const cost = roll?.later ? html`<small>${word('undoes-later', { amount: roll.later })}</small>` : nothing;
    const tools = roll
      ? button(html`${t('correct')}${cost}`, () => correct(line.id), { look: 'chip controls correct' })
      : nothing;
    // New elements for each result, so that its dice land and its boxes are marked once.
    return keyed(line.id, stage(told(asTold(line), view), tools));
  }
}
