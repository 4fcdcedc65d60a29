import { html, nothing } from 'lit';
import { readImport, refuseIfTooLarge } from '../../import/read.js';
import { attempt, RulesError } from '../../rules/errors.js';
import type { Character } from '../../rules/rulesets.js';
import { describe, describeError } from '../../text/sentences.js';
import { t } from '../../text/words.js';
import type { Host } from '../base/element.js';
import { Form } from '../controllers/form.js';
import { button } from '../parts/button.js';
import { alert, line, note, section } from '../parts/layout.js';
import { summary } from './summary.js';

/** One thing that can be done with what was read. */
export interface ImportChoice {
  label: string;
  /** Who it affects. */
  note?: string;
  /** It may throw a `RulesError`. */
  run(): unknown;
}

export interface Importing {
  /** Whose house rules a character from another tool takes. */
  usual: Character;
  /** Only the first character is taken. */
  single?: boolean;
  choices(characters: Character[], text: string): ImportChoice[];
}

/** Reads a file or pasted text, and shows what it understood before anything changes. */
export class ImportForm extends Form<{ pasted: string; file: string }> {
  constructor(host: Host) {
    super(host, { pasted: '', file: '' });
  }

  render(importing: Importing) {
    const text = this.values.file || this.values.pasted;
    return section(
      t('import'),
      html`<label class="long">${t('file')}<input type="file" @change=${this.#open} /></label>`,
      this.values.file ? nothing : this.text('pasted', t('import-text'), { kind: 'lines' }),
      this.alert(),
      text.trim() ? this.#preview(text, importing) : nothing,
    );
  }

  readonly #open = async ({ target }: Event & { target: HTMLInputElement }) => {
    const file = target.files?.[0];
    if (file && this.try(() => refuseIfTooLarge(file.size))) {
      const text = await file.text();
      this.set({ file: text.trim() });
      if (!text.trim()) this.error = new RulesError('not-a-sheet', '');
    }
    // The same file can then be chosen again.
    target.value = '';
  };

  #preview(text: string, importing: Importing) {
    const read = attempt(() => readImport(text, importing.usual));
    const cancel = button(t('cancel'), () => this.reset());
    if (read instanceof RulesError) return [alert(describeError(read)), line(cancel)];
    const characters = importing.single ? read.characters.slice(0, 1) : read.characters;
    const skipped = read.characters.slice(characters.length).map(({ name }) => name);
    const notes = skipped.length
      ? [...read.notes, { code: 'left-out' as const, amount: skipped.length, names: skipped.join(', ') }]
      : read.notes;
    const choices = importing.choices(characters, text);
    const accept = (choice: ImportChoice) => this.try(() => choice.run()) && this.reset();
    return [
      html`<pre>${characters.map((character) => summary(character)).join('\n\n')}</pre>`,
      note(describe(notes)),
      choices.map((choice) => note(choice.note)),
      line(
        choices.map((choice) => button(choice.label, () => accept(choice), { look: 'main' })),
        cancel,
      ),
    ];
  }
}
