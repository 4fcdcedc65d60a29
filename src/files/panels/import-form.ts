import { nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { attempt, RulesError } from '../../rules/errors.js';
import type { Scene } from '../../scene/model/scene.js';
import { Sheet } from '../../sheet/sheet.js';
import { Form } from '../../ui/controllers/form.js';
import { Panel } from '../../ui/panel.js';
import { button } from '../../ui/parts/button.js';
import { line, note, section } from '../../ui/parts/layout.js';
import { featureStyles } from '../../ui/styles/features.js';
import { t } from '../english.js';
import { readImport, type BackupFile, type Imported } from '../import/read.js';
import { fileField } from './file-field.js';
import {
  changeList,
  offerToScene,
  offerToSheet,
  refusal,
  type ImportChoice,
  type ImportOffer,
} from './offers.js';
import { restoreChoice } from './restore-choice.js';

/** Reads a file or pasted text, and shows what it would do before anything changes. */
export class ImportForm extends Panel {
  static override styles = featureStyles;

  /** It is another object whenever what is shown has changed. */
  @property({ attribute: false }) into!: { shown: Sheet | Scene };
  /** Whether Saved sheets follows it. */
  @property({ attribute: false }) isAboveList = true;

  readonly #form = new Form<{ pasted: string; file?: string | RulesError; done?: ImportChoice['done'] }>(
    this,
    {
      pasted: '',
    },
  );

  #read?: { text: string; input: Imported | BackupFile | RulesError };

  protected override render() {
    const form = this.#form;
    const { pasted, file, done } = form.values;
    return section(
      t('import'),
      line(fileField(t('open-file'), ({ content }) => form.set({ file: content }))),
      file === undefined ? form.text('pasted', t('import-text'), { kind: 'lines' }) : nothing,
      form.alert(),
      file !== undefined || pasted.trim() ? this.#show(this.#offerFor(file ?? pasted)) : done?.(),
    );
  }

  #offerFor(text: string | RulesError): ImportOffer {
    if (text instanceof RulesError) return refusal(text);
    if (this.#read?.text !== text) this.#read = { text, input: attempt(() => readImport(text)) };
    const { input } = this.#read;
    const { shown } = this.into;
    if (input instanceof RulesError) return refusal(input);
    if ('backup' in input)
      return { choices: [restoreChoice(input.backup, { isAboveList: this.isAboveList })] };
    return shown instanceof Sheet ? offerToSheet(shown, input) : offerToScene(shown, input);
  }

  #show({ shown, choices }: ImportOffer) {
    const form = this.#form;
    const accept = (choice: ImportChoice) =>
      form.try(() => choice.run()) && form.set({ pasted: '', file: undefined, done: choice.done });
    // What every choice would change is listed once.
    const common =
      choices[0]?.changes?.filter((change) => choices.every(({ changes }) => changes?.includes(change))) ??
      [];
    return [
      shown,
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
