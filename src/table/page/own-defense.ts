// "I roll my own defense": the switch, and the question that a player who has it on is asked.
import { html, nothing } from 'lit';
import { readRoll, type TypedRoll } from '../../notation/roll.js';
import { readCup } from '../../rules/cup.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { defenseFaces } from '../../rules/planning/defense-roll.js';
import type { DiceWanted } from '../../rules/planning/planner.js';
import type { Character } from '../../rules/rulesets.js';
import { checkField, textField } from '../../ui/parts/fields.js';
import { describeError } from '../../ui/text/sentences.js';
import { site } from '../../storage/site.js';
import type { Table } from '../connection/table.js';
import { t } from '../english.js';
import { defenderOf, type AskedDefense } from '../model/questions.js';
import type { TableContents } from './contents.js';
import { buzz } from './turn-alert.js';
import { readingOf } from '../../elements/called-shot-calc/dice-fields.js';

/** What has been typed, or else a roll. It throws here whatever the attacker's device would refuse. */
function rollOf(character: Character, dice: DiceWanted, text: string): TypedRoll {
  const typed = readRoll(text, dice);
  if (!typed || 'faces' in typed) return { faces: defenseFaces(character, dice, typed?.faces) };
  readCup({ totals: { defense: typed.totals[0] } });
  return typed;
}

export class OwnDefense {
  #character?: Character;
  #asked?: AskedDefense;
  #typed = '';
  #error?: RulesError;

  constructor(
    private readonly table: Table,
    private readonly changed: () => void,
  ) {}

  follow({ scene, own }: TableContents): void {
    const { sync, pass, state } = this.table;
    const defends = scene && own?.isInScene && pass.rollsDefense && state === 'live';
    sync?.defenses.offer(defends ? defenderOf(scene.id, own.id) : null);
    this.#character = own?.state.character;
    const asked = defends ? sync?.defenses.question : undefined;
    if (asked === this.#asked) return;
    this.#asked = asked;
    this.#typed = '';
    this.#error = undefined;
    if (asked) buzz();
  }

  /** The switch. */
  choice() {
    const { table } = this;
    if (site().isAlone(table.id)) return nothing;
    return checkField({
      name: 'own-defense',
      label: t('own-defense'),
      value: !!table.pass.rollsDefense,
      change: (rollsDefense) => table.change({ rollsDefense }),
    });
  }

  question() {
    if (!this.#asked) return nothing;
    const { by: name, isShot, dice } = this.#asked;
    const defend = () => this.#answer(dice);
    const field = textField({
      name: 'own-dice',
      label: t('own-dice'),
      kind: 'dice',
      hint: `${dice.count}d${dice.sides}`,
      value: this.#typed,
      invalid: !!this.#error,
      change: (text) => {
        this.#typed = text;
        this.#error = undefined;
        this.changed();
      },
      enter: defend,
    });
    const told = this.#error
      ? describeError(this.#error)
      : readingOf(attempt(() => readRoll(this.#typed, dice)));
    return html`<section class="question" aria-labelledby="question">
      <h2 id="question">
        <span role="alert">${t(isShot ? 'shoots-at-you' : 'attacks-you', { name })}</span>
      </h2>
      <p aria-live="polite">${told || nothing}</p>
      ${field}<button @click=${defend}>${t('defend')}</button>
    </section>`;
  }

  #answer(dice: DiceWanted): void {
    const character = this.#character;
    const roll = character && attempt(() => rollOf(character, dice, this.#typed));
    if (roll instanceof RulesError) this.#error = roll;
    else if (roll) this.table.sync?.defenses.answer(roll);
    this.changed();
  }
}
