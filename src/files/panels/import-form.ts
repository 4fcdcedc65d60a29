import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { readImport, refuseIfTooLarge, type Imported, type ImportOptions } from '../import/read.js';
import { toOutline } from '../../notation/share.js';
import { writePreview } from '../../notation/write-outline.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { describe, describeError } from '../../ui/text/sentences.js';
import { Panel } from '../../ui/panel.js';
import { Form } from '../../ui/controllers/form.js';
import { button } from '../../ui/parts/button.js';
import { icon } from '../../ui/parts/icons.js';
import { alert, line, note, section } from '../../ui/parts/layout.js';
import { statusLine } from './status-line.js';
import { t } from '../english.js';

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

export interface Importing extends ImportOptions {
  /** Only the first character is taken. */
  single?: boolean;
  choices(imported: Imported): ImportChoice[];
  /** What to do with a backup of everything. */
  restore?(backup: unknown): ImportChoice;
}

function firstOnly({ characters, given, notes }: Imported): Imported {
  const names = characters.slice(1).map(({ name }) => name);
  const leftOut = { code: 'left-out', amount: names.length, names: names.join(', ') } as const;
  return { characters: characters.slice(0, 1), given, notes: names.length ? [...notes, leftOut] : notes };
}

const changeList = (changes: string[] = []) =>
  changes.length
    ? html`<ul class="changes">
        ${changes.map((change) => html`<li>${change}</li>`)}
      </ul>`
    : nothing;

/** Reads a file or pasted text, and shows what it understood before anything changes. */
export class ImportForm extends Panel {
  @property({ attribute: false }) importing!: Importing;

  readonly #form = new Form<{ pasted: string; file?: string; done?: ImportChoice['done'] }>(this, {
    pasted: '',
  });

  protected override render() {
    const form = this.#form;
    const { pasted, file, done } = form.values;
    return section(
      t('import'),
      line(
        html`<label class="file" part="button"
          >${icon('upload')}${t('open-file')}<input type="file" @change=${this.#open}
        /></label>`,
      ),
      file === undefined ? form.text('pasted', t('import-text'), { kind: 'lines' }) : nothing,
      form.alert(),
      file !== undefined || pasted.trim() ? this.#preview(file ?? pasted, this.importing) : done?.(),
    );
  }

  readonly #open = async ({ target }: Event & { target: HTMLInputElement }) => {
    const file = target.files?.[0];
    if (file && this.#form.try(() => refuseIfTooLarge(file.size)))
      this.#form.set({ file: await file.text() });
    // The same file can then be chosen again.
    target.value = '';
  };

  #preview(text: string, importing: Importing) {
    const read = attempt(() => readImport(text, importing));
    if (read instanceof RulesError) return [alert(describeError(read)), this.#offer([])];
    if ('backup' in read) return this.#offer(importing.restore ? [importing.restore(read.backup)] : []);
    const imported = importing.single ? firstOnly(read) : read;
    const { characters, outs, reserves, notes } = imported;
    return [
      html`<pre>${writePreview(toOutline(characters, {}, statusLine, outs, reserves))}</pre>`,
      note(describe(notes)),
      this.#offer(importing.choices(imported)),
    ];
  }

  #offer(choices: ImportChoice[]) {
    const form = this.#form;
    const accept = (choice: ImportChoice) =>
      form.try(() => choice.run()) && form.set({ pasted: '', file: undefined, done: choice.done });
    // What every choice would change is listed once.
    const common =
      choices[0]?.changes?.filter((change) => choices.every(({ changes }) => changes?.includes(change))) ??
      [];
    return [
      changeList(common),
      choices.map((choice) => [
        note(choice.note),
        changeList(choice.changes?.filter((change) => !common.includes(change))),
      ]),
      choices.map((choice) => choice.options),
      line(
        choices.map((choice) => button(choice.label, () => accept(choice), { look: 'main' })),
        button(t('cancel'), () =>
          form.set(form.values.file === undefined ? { pasted: '' } : { file: undefined }),
        ),
      ),
    ];
  }
}
