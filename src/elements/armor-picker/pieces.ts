// The list of what is worn, where each piece opens for editing.
import { html, nothing } from 'lit';
import { rulesOf, type Character, type Piece } from '../../rules/rulesets.js';
import { NOTATIONS } from '../../notation/notations.js';
import { typedNumber } from '../../notation/typed.js';
import { describePlaces } from '../../text/sentences.js';
import { label, t, word } from '../../text/words.js';
import { button, line, note } from '../widgets/controls.js';
import type { Ui } from '../widgets/ui.js';
import { viewOf } from './views.js';

/** Puts on a new list of armor. The rules check it. */
export type Wear = (armor: unknown[]) => boolean;

const valuesOf = (piece: object) => piece as Record<string, string>;

/** `ballistic` is both a source and a kind of armor, and reads differently as each. */
const kindOf = (kind: string) => word(kind === 'ballistic' ? 'kind-ballistic' : kind);

export const candidateOf = (ui: Ui, character: Character) => {
  const ids = Object.keys(rulesOf(character).armor);
  return ids.find((id) => id === ui.draft.catalog) ?? ids[0]!;
};

function pieceEditor(ui: Ui, character: Character, piece: Piece, change: (changes: object) => void) {
  const { locations, armorKinds } = rulesOf(character);
  const numbers = [NOTATIONS[character.ruleset].strength, ...viewOf(character).extras];
  const set = (key: string, text: string) =>
    change({ [key]: numbers.includes(key) ? typedNumber(text || '0') : text });
  const { text, select } = ui.editForm('piece', valuesOf(piece), set);
  const covers: readonly string[] = piece.covers;
  const toggle = (location: string) =>
    change({ covers: locations.filter((each) => covers.includes(each) !== (each === location)) });
  return html`<div class="panel controls">
    ${line(
      text('name', { kind: 'long', hint: piece.id && label(piece.id) }),
      numbers.map((key) => text(key)),
      select(
        'kind',
        armorKinds.map((kind) => [kind, kindOf(kind)]),
      ),
    )}
    ${note(t('covers'))}
    ${line(locations.map((at) => button(label(at), () => toggle(at), { look: 'chip', pressed: covers.includes(at) })))}
  </div>`;
}

export function pieces(ui: Ui, character: Character, wear: Wear | false) {
  const armor: Piece[] = character.armor;
  const { armor: catalog, armorKinds } = rulesOf(character);
  const { strength } = NOTATIONS[character.ruleset];
  const stats = (piece: object) =>
    `${word(strength)} ${valuesOf(piece)[strength]!}, ${kindOf(valuesOf(piece).kind!)}`;
  const open = (index = -1) => ui.set('editing', String(index));

  const worn = armor.map((piece, index) => {
    const name = piece.name || label(piece.id ?? 'custom-piece');
    const editing = !!wear && ui.draft.editing === String(index);
    const replace = (next: unknown[]) =>
      wear && wear(armor.flatMap((each) => (each === piece ? next : each)));
    const buttons = line(
      button(t('edit'), () => open(editing ? -1 : index), {
        look: 'chip',
        expanded: editing,
        name: `${t('edit')}: ${name}`,
      }),
      button(t('remove'), () => replace([]) && open(), { look: 'chip', name: `${t('remove')}: ${name}` }),
    );
    return html`<div class="line" part="piece">
        <span><b>${name}</b><br /><small>${stats(piece)} · ${describePlaces(piece.covers)}</small></span>
        ${wear ? buttons : nothing}
      </div>
      ${editing ? pieceEditor(ui, character, piece, (changes) => replace([{ ...piece, ...changes }])) : nothing}`;
  });
  if (!wear) return worn[0] ? worn : note(t('no-armor'));

  const candidate = candidateOf(ui, character);
  const options = Object.entries(catalog).map(
    ([id, piece]) => [id, `${label(id)} (${stats(piece)})`] as const,
  );
  const custom = { [strength]: 10, kind: armorKinds[0], covers: ['torso'] };
  return [
    worn[0] ? worn : note(t('no-armor')),
    ui.errorIn('armor'),
    line(ui.form({ catalog: candidate }).select('catalog', options)),
    line(
      button(t('add'), () => wear([...armor, candidate]), { look: 'main' }),
      button(t('custom-piece'), () => wear([...armor, custom]) && open(armor.length)),
    ),
  ];
}
