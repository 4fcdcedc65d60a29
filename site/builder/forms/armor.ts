import { html, nothing } from 'lit';
import { NOTATIONS } from '../../../src/notation/notations.js';
import { LIMITS } from '../../../src/rules/limits.js';
import { RULESETS, type RulesetId } from '../../../src/rules/rulesets.js';
import { describePlaces } from '../../../src/text/sentences.js';
import { label } from '../../../src/text/words.js';
import { checkField, folded, selectField } from '../controls.js';
import { ARMOR_LIST, pieceFields, placesIn } from '../model/armor-list.js';
import { labelledIds } from '../words.js';
import { entryField, type Entry, type ListForm } from './picked-list.js';

/** As a source of damage, `ballistic` is "bullet". */
const kindLabel = (kind: string) => label(kind === 'ballistic' ? 'kind-ballistic' : kind);

const strengthLabel = (ruleset: RulesetId) => label(NOTATIONS[ruleset].strength);

function coverage({ ruleset, id, fields, set }: Entry) {
  const { locations } = RULESETS[ruleset];
  const covered = placesIn(fields.covers);
  const toggle = (location: string, on: boolean) => {
    const covers = locations.filter((each) => (each === location ? on : covered.includes(each)));
    set({ ...fields, covers: covers.join(' ') });
  };
  return html`<fieldset class="places">
    <legend>Covers</legend>
    ${locations.map((location) =>
      checkField({ name: `${id}-${location}`, title: label(location) }, covered.includes(location), (on) =>
        toggle(location, on),
      ),
    )}
  </fieldset>`;
}

function details(entry: Entry) {
  const { ruleset, id, fields, set } = entry;
  const kinds = RULESETS[ruleset].armorKinds.map((kind) => [kind, kindLabel(kind)] as const);
  return html`${entryField(entry, 'name', 'Called')}
    <div class="numbers">
      ${entryField(entry, 'strength', strengthLabel(ruleset))}
      ${selectField({ name: `${id}-kind`, title: 'Kind' }, kinds, fields.kind ?? '', (kind) =>
        set({ ...fields, kind }),
      )}
      ${ruleset === 'mekton' ? entryField(entry, 'mobility', 'Mobility', '0') : nothing}
    </div>
    ${coverage(entry)}`;
}

function controls(entry: Entry) {
  const { ruleset, id, fields, set } = entry;
  const { id: piece = '', strength = '', kind = '', covers } = fields;
  const pieces = [...labelledIds(Object.keys(RULESETS[ruleset].armor)), ['', 'Something else…'] as const];
  const summary = `${strengthLabel(ruleset)} ${strength}, ${kindLabel(kind).toLowerCase()}: ${describePlaces(placesIn(covers))}`;
  return html`<div class="lead">
      ${selectField({ name: id, title: 'Piece' }, pieces, piece, (chosen) => set(pieceFields(ruleset, chosen)))}
    </div>
    ${piece ? folded(summary, false, details(entry)) : details(entry)}`;
}

export const ARMOR_FORM: ListForm = {
  kind: ARMOR_LIST,
  noun: 'Piece',
  add: 'Add armor',
  max: LIMITS.armorPieces,
  controls,
  next(ruleset, rows) {
    const isWorn = (id: string) => rows.some(({ fields }) => fields.id === id);
    return pieceFields(ruleset, Object.keys(RULESETS[ruleset].armor).find((id) => !isWorn(id)) ?? '');
  },
};
