// A line of the log, as the stage shows it.
import { html, nothing } from 'lit';
import type { Account, Line } from '../../sheet/lines.js';
import { blowsIn, placesIn, type Blow } from '../../sheet/blows.js';
import { dieSides } from '../../rules/die-sides.js';
import type { Character } from '../../rules/rulesets.js';
import { describeAlike, describeLine } from '../../ui/text/log.js';
import { attackName, namesOf } from '../../ui/text/names.js';
import { duration, hoursIn } from '../../ui/text/numbers.js';
import { describeEvents, subjectOf } from '../recap/describe.js';
import { describe, describePlaces } from '../../ui/text/sentences.js';
import { word, isolated } from '../../ui/text/words.js';
import { handful, labelledDice } from '../../elements/called-shot-calc/die.js';
import { iconOfWielded } from '../../elements/called-shot-calc/names.js';
import {
  LONGEST_HEADLINE,
  markedBoxes,
  toldAttack,
  toneOf,
  type Corner,
  type StageContents,
} from '../../elements/called-shot-calc/stage.js';
import { boxesAt } from '../../elements/called-shot-calc/result-boxes.js';
import { note } from '../../ui/parts/layout.js';
import type { SceneView } from './scene-view.js';
import { t } from '../english.js';
import { describeBlow, describeOutcome } from '../../elements/called-shot-calc/describe-blow.js';
import { shortName } from './short-name.js';

/** An account of what happened to one sheet. */
type Harm = Account & { character: Character };

const isHarm = (account: Account): account is Harm => !!account.character;

const boxesOf = ({ character, steps, before }: Harm) => markedBoxes(character, steps, before);

const sidesIn = ({ character, actions }: Harm, roll = 0) => dieSides(character.ruleset, actions?.[roll]);

const cornerOf = (name: string, portrait: unknown): Corner => ({ name, portrait, short: shortName(name) });

const targetIn = (view: SceneView, account: Harm) =>
  cornerOf(subjectOf(account, view.cast), view.portraitOf(view.find(account.id) ?? account.character));

function attackerIn({ score }: Blow, view: SceneView) {
  const name = score?.by;
  if (!name) return { name: t('attack') };
  return cornerOf(name, view.portraitOf(view.cast.find((each) => each.name === name) ?? { name }));
}

/** One of several attacks: a mob's by its attacker, or a blast's by its target. */
function row({ name, portrait }: Corner, blow: Blow, more: unknown) {
  const { score, steps } = blow;
  // A limb that is out is already named in the outcome.
  const named = steps.flatMap((step): string[] =>
    step.code.startsWith('limb-') && 'location' in step ? [step.location ?? ''] : [],
  );
  const places = placesIn(steps).filter((place) => !named.includes(place));
  const details = [describePlaces(places), score && word('score', { ...score })].filter(Boolean);
  return html`<li class=${toneOf(steps)} title=${describe(steps)}>
    ${portrait}<span
      >${name}: <b>${describeBlow(blow)}</b>
      <small>${details.length ? `(${details.join(', ')})` : ''}</small></span
    >${more}
  </li>`;
}

const rows = (all: unknown) =>
  html`<ol class="blows">
    ${all}
  </ol>`;

const hitsAmong = (blows: Blow[]) => blows.filter(({ score }) => score?.code === 'attack-hit').length;

function toldBlows(account: Harm, view: SceneView): StageContents {
  const { steps, dice, character } = account;
  const blows = blowsIn(account);
  const target = targetIn(view, account);
  const [blow] = blows as [Blow];
  if (blows.length === 1) {
    const weapon = blow.score ? iconOfWielded(character, blow.score) : 'attack';
    const attacker = attackerIn(blow, view);
    const boxes = boxesOf(account);
    return toldAttack(
      { blow, dice: dice[0] ?? {}, sides: sidesIn(account), weapon, attacker, target, boxes },
      steps,
    );
  }
  const hits = hitsAmong(blows);
  return {
    steps,
    headline: `${isolated(target.name)}: ${describeOutcome(steps) || word(hits ? 'no-harm' : 'all-miss')}`,
    marks: hits ? boxesOf(account) : undefined,
    story: rows(
      blows.map((each, at) =>
        row(attackerIn(each, view), each, handful('attack', dice[at]?.attack, sidesIn(account))),
      ),
    ),
  };
}

function toldBlast(accounts: [Harm, ...Harm[]], view: SceneView): StageContents {
  const blows = accounts.map((account) => blowsIn(account)[0]!);
  const [first] = accounts;
  const { attack, damage } = first.dice[0] ?? {};
  const { score } = blows[0]!;
  const amount = hitsAmong(blows);
  const name = score ? attackName(score) : word('blast');
  const boxes = (account: Harm, blow: Blow) =>
    hitsAmong([blow]) ? html`<div class="marks">${boxesOf(account)}</div>` : nothing;
  return {
    steps: accounts.flatMap(({ steps }) => steps),
    headline: amount ? t('blast-hits', { name, amount }) : t('blast-misses', { name }),
    marks: labelledDice({ attack, damage }, sidesIn(first)),
    story: rows(accounts.map((each, at) => row(targetIn(view, each), blows[at]!, boxes(each, blows[at]!)))),
  };
}

/** Heads a change that was made to several at once, from what it did to the first. */
function forMany({ steps }: Account, amount: number): string {
  const hours = steps
    .filter((step) => step.code === 'rested' || step.code === 'recovered')
    .reduce((sum, step) => sum + hoursIn(step), 0);
  return hours ? t('time-passes', { time: duration(hours) }) : t('many-changed', { amount });
}

/** The steps that tell of the turn moving on, which would not stay true. */
export const TURN_STEPS = ['turn', 'round', 'resumes', 'tag-ended'] as const;

function forScene({ steps }: Account): string {
  if (steps.some(({ code }) => code === 'new-fight')) return describe([{ code: 'new-fight' }]);
  const rules = steps.filter(({ code }) => code === 'set');
  if (rules.length) return describe(rules);
  const outs = steps.filter((step) => step.code === 'out');
  if (outs.length > 1) return t('recap-fate', { fate: outs[0]!.out, names: namesOf(outs) });
  return describe(steps.filter(({ code }) => !TURN_STEPS.some((each) => each === code)));
}

/** The rolls that are no attacks. */
const ROLLS = ['broke-free', 'still-held', 'stun-save-passed', 'stun-save-failed'];

/** The rules keep a Stun save's die among the defense's. */
function diceOf(account: Harm) {
  const isSave = account.steps.some(({ code }) => code === 'stun-save-passed' || code === 'stun-save-failed');
  return account.dice.map((rolled, at) =>
    labelledDice(isSave ? { 'stun-save': rolled.defense } : rolled, sidesIn(account, at)),
  );
}

const isCastChange = ({ code }: Account['steps'][number]) => code === 'joined' || code === 'left';

/** After an undo, the boxes are those that it has given back. */
function toldTravel(line: Line, direction: 'undo' | 'redo', view: SceneView): StageContents {
  const hurt = line.accounts.find((account) => describeOutcome(account.steps));
  const character = view.find(hurt?.id)?.character;
  return {
    headline: t(`${direction}-done`),
    marks: hurt && character && boxesAt(character, placesIn(hurt.steps)),
    story: html`<p>${describeLine({ ...line, travel: undefined }, true)}</p>`,
  };
}

export function told(line: Line, view: SceneView): StageContents {
  if (line.travel) return toldTravel(line, line.travel, view);
  const sheets = line.accounts.filter(isHarm);
  const [struck, ...caught] = sheets.filter((account) => blowsIn(account).length);
  if (struck) {
    const attack = caught.length ? toldBlast([struck, ...caught], view) : toldBlows(struck, view);
    const besides = sheets.filter((account) => !blowsIn(account).length);
    return {
      ...attack,
      story: [attack.story, note(describeLine({ ...line, accounts: besides, who: undefined }, true))],
    };
  }
  const whole = describeLine(line, true);
  const [first, ...others] = sheets;
  if (first?.steps.some(({ code }) => ROLLS.includes(code))) {
    const headline = describeEvents(subjectOf(first, view.cast), first.steps).join(' ');
    return { headline, marks: diceOf(first), story: html`<p>${describeLine(line)}</p>` };
  }
  const outcome = first && !others.length && describeOutcome(first.steps);
  if (outcome) {
    const headline = `${subjectOf(first, view.cast)}: ${outcome}`;
    return {
      headline,
      steps: first.steps,
      marks: [boxesOf(first), diceOf(first)],
      story: html`<p>${whole}</p>`,
    };
  }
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
    marks: first?.dice.length ? diceOf(first) : undefined,
    story: note(describeLine({ ...line, accounts: ofScene ? sheets : [] }, true)),
  };
}
