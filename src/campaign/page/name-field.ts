import { property } from 'lit/decorators.js';
import { Panel, panel } from '../../ui/panel.js';
import { Edits } from '../../ui/controllers/edits.js';
import { line } from '../../ui/parts/layout.js';
import { RulesError } from '../../rules/errors.js';
import { LIMITS } from '../../rules/limits.js';

/** The name of a campaign or a scene. Typing in it draws nothing else. */
class NameField extends Panel {
  @property({ attribute: false }) label = '';
  @property({ attribute: false }) value = '';
  @property({ attribute: false }) rename!: (name: string) => void;

  readonly #edits = new Edits(this);

  protected override render() {
    const change = (typed: string) => {
      const name = typed.trim();
      if (name.length > LIMITS.name) throw new RulesError('too-long', '', { max: LIMITS.name });
      if (name !== this.value) this.rename(name);
    };
    return line(
      this.#edits.text({ name: 'title', label: this.label, kind: 'long', value: this.value, change }),
    );
  }
}

export const nameField = (label: string, value: string, rename: (name: string) => void) =>
  panel(NameField, { label, value, rename });
