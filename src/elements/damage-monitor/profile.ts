// The top of a character sheet: the stats, the attacks, the armor and the notes.
import { html, nothing } from 'lit';
import { fieldsOf } from '../../notation/character.js';
import { NOTATIONS } from '../../notation/notations.js';
import type { UsualAttack } from '../../rules/planning/matchup.js';
import { sourceOf } from '../../rules/planning/usual.js';
import type { Character, Piece } from '../../rules/rulesets.js';
import { isBlast } from '../../rules/weapons.js';
import { weaponName } from '../../ui/text/names.js';
import { number, signed } from '../../ui/text/numbers.js';
import { capitalize, label } from '../../ui/text/words.js';
import { icon, weaponIcon, type IconName } from '../../ui/parts/icons.js';
import { VIEWS } from './views.js';
import { t } from './english.js';

function stats(character: Character) {
  const { ruleset } = character;
  const written = (name: string) => fieldsOf(ruleset)[name]!.write(character).replace('-', '−');
  const defense = written('defense');
  const all = [
    ...Object.entries(VIEWS[ruleset].stats(character)).map(([key, value]) => [key, number(value)] as const),
    ['initiative', written('initiative')],
    [
      'defense',
      /^\d/.test(defense)
        ? defense
        : `${NOTATIONS[ruleset].attackDefaults.defense}${defense.replace('/', '')}`,
    ],
  ] as const;
  return html`<dl class="stats" part="stats">
    ${all.map(
      ([key, value]) =>
        html`<div>
          <dt class="caps">${label(key)}</dt>
          <dd class="numeral">${value}</dd>
        </div>`,
    )}
  </dl>`;
}

const item = (glyph: IconName, name: string, figure: string) =>
  html`<dd class="tag">${icon(glyph)}${name} <b>${figure}</b></dd>`;

function attackItem(character: Character, { weapon, skill, skillBonus }: UsualAttack) {
  const id = typeof weapon === 'string' ? weapon : undefined;
  const glyph = weaponIcon({
    id,
    source: sourceOf(character, weapon) ?? '',
    blast: isBlast(character, weapon),
  });
  return item(glyph, capitalize(weaponName(weapon)), `${skill}${skillBonus ? signed(skillBonus) : ''}`);
}

const armorItem = (piece: Piece) =>
  item('armor', piece.name || label(piece.id ?? 'armor'), number('sp' in piece ? piece.sp : piece.value));

const list = (key: 'attacks' | 'armor', items: unknown[]) =>
  items.length
    ? html`<dl class="kit" part="kit">
        <dt class="caps">${t(key)}</dt>
        ${items}
      </dl>`
    : nothing;

export function profile(character: Character) {
  const attacks: UsualAttack[] = character.attacks;
  const armor: Piece[] = character.armor;
  const { notes } = character;
  return html`<div class="profile">
    ${stats(character)}
    <div class="carried">
      ${list(
        'attacks',
        attacks.map((attack) => attackItem(character, attack)),
      )}${list('armor', armor.map(armorItem))}${notes ? html`<p class="notes" part="notes" dir="auto">${notes}</p>` : nothing}
    </div>
  </div>`;
}
