import { html, nothing } from 'lit';
import type { Attributes } from '../../../src/notation/notation.js';
import type { RulesetId } from '../../../src/rules/rulesets.js';
import { describeError } from '../../../src/text/sentences.js';
import { button, problem, textField } from '../controls.js';
import type { Fighter, Row } from '../model/campaign.js';
import { nameOf, rulesetOf, sheetOf, sheetToChange } from '../model/fighters.js';
import { hasFields, pickedRow, rowError, rowsOf, type ListKind } from '../model/lists.js';
import { titleFor } from '../words.js';
import type { Change, Work } from '../work.js';

/** One entry's fields, as its controls get them. */
export interface Entry {
  ruleset: RulesetId;
  /** The id of its first control, and the start of the others'. */
  id: string;
  fields: Attributes;
  /** `typedIn` is the id of the text field that changed, if it was one. */
  set: (fields: Attributes, typedIn?: string) => void;
}

export interface ListForm {
  kind: ListKind;
  /** What one entry is called, and the words of the button that adds one. */
  noun: string;
  add: string;
  max: number;
  /** The fields of an entry that is added after `rows`. */
  next(ruleset: RulesetId, rows: Row[]): Attributes;
  controls(entry: Entry): unknown;
}

/** A fighter's armor or attacks, with a row of controls for each. */
export function pickedList(work: Work, fighter: Fighter, form: ListForm) {
  const { campaign } = work;
  const { kind, noun } = form;
  const { attribute } = kind;
  const ruleset = rulesetOf(campaign, fighter);
  const rows = rowsOf(kind, ruleset, sheetOf(campaign, fighter)[attribute]);
  const save = (next: Row[], how: Partial<Change>) =>
    work.change({ label: `the change to ${nameOf(fighter)}’s ${attribute}`, ...how }, () => {
      sheetToChange(campaign, fighter)[attribute] = next;
    });

  const rowView = (row: Row, index: number) => {
    const id = `${attribute}-${index}`;
    const error = rowError(kind, ruleset, row);
    const set: Entry['set'] = (fields, field) =>
      save(rows.with(index, pickedRow(kind, ruleset, fields, row.text)), { field });
    const retype = (text: string) => save(rows.with(index, { fields: {}, text }), { field: id });
    const remove = () => save(rows.toSpliced(index, 1), { focus: `add-${attribute}` });
    return html`<li>
      <fieldset class="entry" aria-label="${noun} ${index + 1}">
        <div class="fields">
          ${
            hasFields(row)
              ? form.controls({ ruleset, id, fields: row.fields, set })
              : textField({ name: id, title: 'As typed' }, row.text, retype)
          }
          ${error ? problem(describeError(error)) : nothing}
        </div>
        ${button({ text: '×', label: `Remove ${noun.toLowerCase()} ${index + 1}`, look: 'remove' }, remove)}
      </fieldset>
    </li>`;
  };

  const add = () =>
    save([...rows, pickedRow(kind, ruleset, form.next(ruleset, rows))], {
      focus: `${attribute}-${rows.length}`,
    });
  return html`<div class="list">
    <h3>${titleFor(attribute)}</h3>
    <ul>
      ${rows.map(rowView)}
    </ul>
    ${
      rows.length < form.max
        ? button({ text: form.add, id: `add-${attribute}`, look: 'add' }, add)
        : html`<p class="hint">A character can have up to ${form.max}.</p>`
    }
  </div>`;
}

/** A text field for one of an entry's fields. */
export function entryField(
  { id, fields, set }: Entry,
  name: string,
  title = titleFor(name),
  placeholder = '',
) {
  const field = { name: `${id}-${name}`, title, placeholder };
  return textField(field, fields[name] ?? '', (text) => set({ ...fields, [name]: text }, field.name));
}
