// The last thing that happened in a scene.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Account, Line, Lines } from '../../campaign/lines.js';
import { blowsIn, byHit, dealtIn, placesIn, turnedIn, type Blow } from '../../campaign/scene/blows.js';
import { asTold, isOnly } from '../../campaign/scene/story.js';
import { describeAlike, describeLine } from '../../text/log.js';
import { duration, hoursIn } from '../../text/numbers.js';
import { namesOf } from '../../text/names.js';
import { describeBlow, describeEvents, describeOutcome, subjectOf } from '../../text/recap.js';
import { tellLine } from '../../text/scene-log.js';
import { describe, describePlaces } from '../../text/sentences.js';
import { capitalize, t, word } from '../../text/words.js';
import { attackStory, diceFaces, hitList } from '../called-shot-calc/result.js';
import { boxesAt } from '../parts/boxes.js';
import { note } from '../parts/layout.js';
import type { Fight } from './fight.js';

/** A result stays while the turn moves on, an author edits the page or another scene is played. */
const isResult = (line: Line) =>
  !line.otherScene &&
  !isOnly(line, 'turn', 'round', 'late-next') &&
  !line.accounts.some(({ steps }) => steps.some(({ code }) => code === 'page-edit'));

/** What its fighters went through before anything was done in the scene is none of its results. */
function resultsIn({ standing }: Lines): Line[] {
  const first = standing.findIndex(({ round }) => round !== undefined);
  return first < 0 ? [] : standing.slice(first).filter(isResult);
}

export const lastResult = (lines: Lines) => (lines.last?.travel ? lines.last : resultsIn(lines).at(-1));

/** The few results before that one, the newest first, for a screen with room to spare. */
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

/** How bad it was, for the colour. */
function toneOf({ steps }: Account): string {
  const has = (kind: 'wound' | 'bruise') =>
    dealtIn(steps, kind) > 0 || steps.some((step) => step.code === 'injured' && step.kind === kind);
  if (has('wound') || turnedIn(steps) || steps.some(({ code }) => code === 'killed')) return 'wounding';
  return has('bruise') ? 'bruising' : '';
}

function mobLine(blow: Blow) {
  const { score, steps } = blow;
  const places = describePlaces(placesIn(steps));
  const rolled = score && word('score', { ...score });
  return html`<li title=${describe(steps)}>
    ${score?.by}: <b>${describeBlow(blow)}</b> <small>${[places, rolled].filter(Boolean).join(', ')}</small>
  </li>`;
}

function blowsOn(name: string, account: Account, blows: Blow[]) {
  const [only, ...others] = blows;
  if (only && !others.length) {
    const { code, by } = only.score ?? {};
    const headline =
      code === 'attack-missed' && by ? t('missed', { by, name }) : `${name}: ${describeBlow(only)}`;
    const [roll, ...hits] = byHit(account.steps);
    if (hits.length < 2) return { headline, story: attackStory(account.steps), dice: diceOf(account) };
    // A phone has room for a burst's boxes, and not for each of its hits as well.
    const story = html`<p>${describe(roll)}</p>
      <details class="burst">
        <summary>${t('each-hit', { amount: hits.length })}</summary>
        ${hitList(hits)}${diceOf(account)}
      </details>`;
    return { headline, story };
  }
  const hits = blows.filter(({ score }) => score?.code === 'attack-hit').length;
  const outcome = describeOutcome(account.steps) || word(hits ? 'no-harm' : 'all-miss');
  return {
    headline: `${name}: ${outcome}`,
    story: html`<ol class="blows">
      ${blows.map(mobLine)}
    </ol>`,
  };
}

/** Heads a change that was made to several at once, from what it did to the first. */
function forMany({ steps }: Account, amount: number): string {
  const hours = steps
    .filter((step) => step.code === 'rested' || step.code === 'recovered')
    .reduce((sum, step) => sum + hoursIn(step), 0);
  return hours ? t('time-passes', { time: duration(hours) }) : t('many-changed', { amount });
}

/** Heads a change to the scene. It leaves out whose turn that made it, which would not stay true. */
function forScene({ steps }: Account): string {
  if (steps.some(({ code }) => code === 'new-fight')) return describe([{ code: 'new-fight' }]);
  const rules = steps.filter(({ code }) => code === 'set');
  if (rules.length) return describe(rules);
  const outs = steps.filter((step) => step.code === 'out');
  if (outs.length > 1) return t('recap-fate', { fate: outs[0]!.out, names: namesOf(outs) });
  return describe(steps.filter(({ code }) => code !== 'turn' && code !== 'round'));
}

/** The rolls that are no attacks. */
const ROLLS = ['broke-free', 'still-held', 'stun-save-passed', 'stun-save-failed'];

/** The rules keep a Stun save's die among the defense's. */
function diceOf({ steps, dice }: Account) {
  const isSave = steps.some(({ code }) => code === 'stun-save-passed' || code === 'stun-save-failed');
  return dice.map((rolled) => diceFaces(isSave ? { 'stun-save': rolled.defense ?? [] } : rolled));
}

const isCastChange = ({ code }: Account['steps'][number]) => code === 'joined' || code === 'left';

/** About two lines on a phone. */
const LONGEST_HEADLINE = 60;

function told(line: Line, { cast }: Fight): { headline: string; story?: unknown; dice?: unknown } {
  const whole = describeLine({ ...line, travel: undefined }, true);
  if (line.travel) return { headline: t(`${line.travel}-done`), story: html`<p>${whole}</p>` };
  const [first, ...others] = line.accounts.filter(({ id }) => id);
  const attacked = line.accounts.find((account) => blowsIn(account).length);
  if (attacked) {
    const { story, ...rest } = blowsOn(subjectOf(attacked, cast), attacked, blowsIn(attacked));
    const besides = line.accounts.filter((account) => account.id && account !== attacked);
    return {
      ...rest,
      story: [story, note(describeLine({ ...line, accounts: besides, who: undefined }, true))],
    };
  }
  const outcome = first && !others.length && describeOutcome(first.steps);
  const dice = first && diceOf(first);
  if (first?.steps.some(({ code }) => ROLLS.includes(code))) {
    const headline = describeEvents(subjectOf(first, cast), first.steps).join(' ');
    return { headline, story: html`<p>${describeLine(line)}</p>`, dice };
  }
  if (outcome)
    return { headline: `${subjectOf(first, cast)}: ${outcome}`, story: html`<p>${whole}</p>`, dice };
  const ofScene = line.accounts.find(({ id }) => !id);
  if (!ofScene && first && others.length)
    return {
      headline: forMany(first, others.length + 1),
      story: [
        describeAlike(line.accounts, true).map(note),
        note(line.who && word('made-by', { who: line.who })),
      ],
    };
  if (ofScene?.steps.some(isCastChange) && forScene(ofScene).length > LONGEST_HEADLINE)
    return { headline: t('cast-changed'), story: note(whole) };
  return {
    headline: ofScene ? forScene(ofScene) : describeLine({ ...line, who: undefined }, true),
    story: note(
      describeLine({ ...line, accounts: ofScene ? line.accounts.filter(({ id }) => id) : [] }, true),
    ),
    dice,
  };
}

/** A line of the log in bold, with its dice and with the boxes of whoever it hurt. `tools` stand beside the headline. */
export function result(line: Line | undefined, fight: Fight, tools?: unknown) {
  if (!line) return html`<div class="outcome blank" part="result">${note(t('no-result'))}</div>`;
  const { headline, story, dice } = told(asTold(line), fight);
  const hurt = line.accounts.find((account) => blowsIn(account).length || describeOutcome(account.steps));
  // After an undo, the boxes are those that it has given back.
  const character = line.travel ? fight.cast.find(({ id }) => id === hurt?.id)?.character : hurt?.character;
  return keyed(
    line.id,
    html`<div class="outcome ${hurt && !line.travel ? toneOf(hurt) : ''}" part="result">
      <div class="headline">
        <b class=${headline.length > LONGEST_HEADLINE ? 'long' : ''}>${capitalize(headline)}</b>${tools}
      </div>
      ${hurt && character ? html`<div class="marks">${boxesAt(character, placesIn(hurt.steps))}</div>` : nothing}
      ${story} ${dice}
    </div>`,
  );
}
