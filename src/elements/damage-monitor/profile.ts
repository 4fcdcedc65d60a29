// The top of a character sheet: the stats, the attacks, the armor and the notes.
import { html, nothing } from 'lit';
import { fieldsOf } from '../../notation/character.js';
import { NOTATIONS } from '../../notation/notations.js';
import type { UsualAttack } from '../../rules/planning/matchup.js';
import { sourceOf, isBlast } from '../../rules/weapons.js';
import type { Character, Piece } from '../../rules/rulesets.js';
import { weaponName } from '../../ui/text/names.js';
import { number, signed } from '../../ui/text/numbers.js';
import { capitalize, label } from '../../ui/text/words.js';
import { icon, weaponIcon, type IconName } from '../../ui/parts/icons.js';
import { VIEWS } from './views.js';
import { t } from './english.js';
import type { Sections } from '../../notation/sections.js';
import { isDrawn } from '../../ui/parts/layout.js';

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
    ? html`<dl class="kit">
        <dt class="caps">${t(key)}</dt>
        ${items}
      </dl>`
    : nothing;

function kit(character: Character) {
  const attacks: UsualAttack[] = character.attacks;
  const armor: Piece[] = character.armor;
  const attackItems = attacks.map((attack) => attackItem(character, attack));
  return html`<div class="carried" part="kit">
    ${list('attacks', attackItems)}${list('armor', armor.map(armorItem))}
  </div>`;
}

export function profile(character: Character, sections: Sections<'damage-monitor'>) {
  const shown = [
    sections.has('stats') ? stats(character) : nothing,
    sections.has('kit') ? kit(character) : nothing,
    sections.has('notes') ? html`<p class="notes" part="notes" dir="auto">${character.notes}</p>` : nothing,
  ];
  return isDrawn(shown) ? html`<div class="area measured profile">${shown}</div>` : nothing;
}
