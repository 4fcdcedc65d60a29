import { html } from 'lit';
import { note } from '../model/doings.js';
import { Form } from '../../ui/controllers/form.js';
import { button } from '../../ui/parts/button.js';
import { line } from '../../ui/parts/layout.js';
import { ScenePanel } from './scene-panel.js';
import { t } from '../english.js';

/** Anything else that a fighter does, for the log and the recap. */
export class NoteForm extends ScenePanel {
  /** The id of whose doing it is. */
  by?: string;
  done?: () => unknown;

  readonly #form = new Form(this, { noteText: '' });

  readonly #add = () => {
    const form = this.#form;
    const { scene, round } = this.view;
    // Outside a fight it is nobody's turn, and the note is the scene's.
    if (!form.try(() => note(scene, form.values.noteText, round ? this.by : this.view.own?.id))) return;
    form.reset();
    this.done?.();
  };

  protected override render() {
    const form = this.#form;
    return html`${form.text('noteText', t('what-happens'), { kind: 'long', hint: t('note-hint'), enter: this.#add })}
    ${line(button(t('add-note'), this.#add, { look: 'main', off: !form.values.noteText.trim() }))}
    ${form.alert()}`;
  }
}
