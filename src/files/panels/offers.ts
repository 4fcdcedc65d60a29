// What can be done with something that was read, each with what it would do.
import { html, nothing } from 'lit';
import { toOutline, writePreview } from '../../notation/write-outline.js';
import { attempt, RulesError } from '../../rules/errors.js';
import type { ImportMode } from '../../scene/model/importing.js';
import type { Scene } from '../../scene/model/scene.js';
import type { Sheet } from '../../sheet/sheet.js';
import { alert, note } from '../../ui/parts/layout.js';
import { namesOf, nameOf } from '../../ui/text/names.js';
import { describe, describeError } from '../../ui/text/sentences.js';
import { word } from '../../ui/text/words.js';
import { t } from '../english.js';
import { leftOut, type Imported } from '../import/imported.js';
import { intoScene } from '../import/into-scene.js';
import { intoSheet } from '../import/into-sheet.js';
import { linesFor, type Difference, type Preview, yesOrNo } from '../import/preview.js';
import { statusLine } from './status-line.js';
import { revealNote } from '../../scene/combat-scene/reveal-note.js';

/** One thing that can be done with what was read. */
export interface ImportChoice {
  label: string;
  /** Who it affects. */
  note?: string;
  /** Each thing that it would change. */
  changes?: string[];
  /** What to say afterwards, where nothing on the card would show it. */
  done?: () => unknown;
  /** Controls in which the user says how to do it. */
  options?: unknown;
  /** It may throw a `RulesError`. */
  run(): unknown;
}

export interface ImportOffer {
  /** What stands above the choices. */
  shown?: unknown;
  choices: ImportChoice[];
}

export const refusal = (error: RulesError): ImportOffer => ({
  shown: alert(describeError(error)),
  choices: [],
});

/** People as an import leaves them. */
function sheetsAfter(differences: (Difference | undefined)[]) {
  const characters = differences.flatMap((each) => each?.after?.character ?? []);
  return html`<pre>${writePreview(toOutline(characters, {}, statusLine))}</pre>`;
}

/** A monitor takes only the first character. */
export function offerToSheet(sheet: Sheet, imported: Imported): ImportOffer {
  const seen = attempt(() => intoSheet(sheet, imported));
  if (seen instanceof RulesError) return refusal(seen);
  const others = leftOut(imported.characters.slice(1).map(nameOf));
  const changes = seen.differences.flatMap((each) => each.changes);
  return {
    shown: [sheetsAfter(seen.differences), note(describe([...imported.notes, ...others]))],
    choices: [{ label: t('replace-sheet'), changes, run: seen.run }],
  };
}

const LABELS = { same: 'make-same', add: 'bring-in' } as const;

/** "Guard 3 (captured)", for a newcomer of whom their sheet does not say it all. */
function withPart({ name, after }: Difference) {
  const { fate, 'is-in-reserve': reserve } = after!.facts;
  const part = [fate ?? '', reserve === yesOrNo(true) ? word('is-in-reserve') : ''].flat().filter(Boolean);
  return { name: part.length ? `${name} (${part.join(', ')})` : name };
}

function choiceIn(
  scene: Scene,
  mode: ImportMode,
  { differences, result: ids, run }: Preview<string[]>,
): ImportChoice {
  const people = differences.filter(({ before, after }) => (before ?? after)?.character);
  const affected = {
    replaces: people.filter(({ id, before }) => before && ids.includes(id) && !scene.sheetOf(id).readonly),
    adds: people.filter(({ before }) => !before).map(withPart),
    removes: people.filter(({ after }) => !after),
  };
  const effects = Object.entries(affected)
    .filter(([, who]) => who.length)
    .map(([how, who]) => word(`import-${how}`, { names: namesOf(who) }));
  const choice = t(LABELS[mode]);
  return {
    label: choice,
    note: t('import-effect', { choice, effects: effects.join('; ') || word('import-idle') }),
    changes: linesFor(differences),
    run,
  };
}

/** A scene that is too full to add people to can still be made the same. */
export function offerToScene(scene: Scene, imported: Imported): ImportOffer {
  const tried = (['same', 'add'] as const).map((mode) => ({
    mode,
    seen: attempt(() => intoScene(scene, imported, mode)),
  }));
  const error = tried.map(({ seen }) => seen).find((seen) => seen instanceof RulesError);
  const possible = tried.flatMap(({ mode, seen }) => (seen instanceof RulesError ? [] : { mode, seen }));
  if (!possible.length) return refusal(error!);
  const { differences, result: ids } = possible[0]!.seen;
  return {
    shown: [
      sheetsAfter(ids.map((id) => differences.find((each) => each.id === id))),
      note(describe(imported.notes)),
      revealNote(scene),
      error ? alert(describeError(error)) : nothing,
    ],
    choices: possible.map(({ mode, seen }) => choiceIn(scene, mode, seen)),
  };
}

export const changeList = (changes: readonly string[] = [], label?: string) =>
  changes.length
    ? html`<ul class="changes" aria-label=${label ?? nothing}>
        ${changes.map((change) => html`<li>${change}</li>`)}
      </ul>`
    : nothing;
