// What the armor comes to: by location, and as a chance of going down.
import { html } from 'lit';
import { attempt, RulesError } from '../../rules/errors.js';
import { fightOdds } from '../../rules/odds.js';
import { rulesOf, type Character } from '../../rules/rulesets.js';
import { attributeAt, readAttack } from '../../notation/attack.js';
import { NOTATIONS } from '../../notation/notations.js';
import { percent } from '../../text/numbers.js';
import { describeError, describePlaces } from '../../text/sentences.js';
import { label, t, word } from '../../text/words.js';
import { alert, line, note, section, table } from '../widgets/controls.js';
import { figure } from '../widgets/figure.js';
import { wearNote } from '../widgets/odds-notes.js';
import type { Ui } from '../widgets/ui.js';
import { candidateOf } from './pieces.js';
import { viewOf } from './views.js';

const THREATS = ['ballistic', 'edged', 'beam', 'unarmed'];
const ATTACK_COUNTS = [1, 3, 10];

export function coverageFigure(character: Character) {
  const { locations } = rulesOf(character);
  const pointsAt = (location: string) => viewOf(character).against(character, location, 'beam')[0];
  const bare = locations.filter((location) => !pointsAt(location));
  return figure({
    locations,
    shade: (location) => ['armor', pointsAt(location) / 30],
    summary: t('bare-parts', { parts: describePlaces(bare) || word('none') }),
  });
}

export function protectionTable(character: Character) {
  const view = viewOf(character);
  const rows = rulesOf(character).locations.map((location) => [
    label(location),
    ...THREATS.map((source) => {
      const [points, remark] = view.against(character, location, source);
      const covered = view.against(character, location, 'beam')[0];
      // Armor that is there and does nothing is the surprise, so it stands out from bare skin.
      return html`<b class=${points ? '' : covered ? 'wound' : 'note'}>${points}</b>${remark}`;
    }),
  ]);
  const head = [t('location'), ...THREATS.map((source) => label(source === 'unarmed' ? 'fist' : source))];
  return section(t('real-protection'), note(t(view.hint)), table('protection', head, rows));
}

export function oddsTable(ui: Ui, character: Character, locked: boolean) {
  const { ruleset, armor } = character;
  const { weapons } = rulesOf(character);
  const { attackDefaults, typicalGun } = NOTATIONS[ruleset];
  const { weapon: chosen = '', skill = '', defense = '' } = ui.draft;
  const weapon = (ui.draft.weapon = chosen in weapons ? chosen : typicalGun);
  const usualDefense = character.defense ?? attackDefaults.defense;
  const candidate = candidateOf(ui, character);
  const outfits: [string, unknown[]][] = [[t('no-armor'), []]];
  if (armor[0]) outfits.push([t('as-worn'), armor]);
  if (!locked) outfits.push([t('with-piece', { piece: word(candidate) }), [...armor.slice(-49), candidate]]);

  const rows = attempt(() => {
    const attack = readAttack(ruleset, { weapon, skill, defense: defense || String(usualDefense) });
    return outfits.map(([name, worn]) => {
      const odds = fightOdds({ ...character, armor: worn } as Character, attack, {
        attacks: ATTACK_COUNTS.at(-1)!,
      });
      const cells = ATTACK_COUNTS.map((count) => {
        const { down, dead } = odds[count - 1]!;
        return html`<b>${percent(down)}</b
          ><small class="wound">${t('some-dead', { chance: percent(dead) })}</small>`;
      });
      return [name, ...cells];
    });
  });
  const { select, text } = ui.form();
  const head = [t('armor'), ...ATTACK_COUNTS.map((amount) => t('count-attacks', { amount }))];
  return section(
    t('chance-of-going-down'),
    locked
      ? note(label(weapon))
      : line(
          select('weapon', Object.keys(weapons)),
          text('skill', { hint: attackDefaults.skill }),
          text('defense', { hint: usualDefense }),
        ),
    rows instanceof RulesError
      ? alert(describeError(rows, label(attributeAt(rows.path))))
      : table('odds', head, rows),
    wearNote(character),
  );
}
