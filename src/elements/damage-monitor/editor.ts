import { fieldsOf, houseRuleAttributes, readField } from '../../notation/character.js';
import { NOTATIONS } from '../../notation/notations.js';
import { quote } from '../../notation/typed.js';
import { apply } from '../../rules/api.js';
import { RulesError } from '../../rules/errors.js';
import { rowAt } from '../../rules/mekton/character.js';
import { refitted } from '../../rules/mekton/pen.js';
import { statusOf, type Action, type Character } from '../../rules/rulesets.js';
import { label, t, word } from '../../text/words.js';
import type { MonitorHost } from './host.js';
import { Edits } from '../controllers/edits.js';
import type { TextOptions } from '../parts/fields.js';
import { houseRuleFields } from '../parts/house-rules.js';
import { line, note, section } from '../parts/layout.js';

/** Edits a character in the words of its attributes, so that both read the same text the same way. */
export class Editor {
  readonly #edits: Edits;

  constructor(private readonly host: MonitorHost) {
    this.#edits = new Edits(host);
  }

  render(character: Character, derived?: string) {
    const { ruleset } = character;
    const { hints } = NOTATIONS[ruleset];
    const apart = ['name', 'notes', 'injuries', ...Object.keys(hints), ...houseRuleAttributes(ruleset)];
    const stats = Object.keys(fieldsOf(ruleset)).filter((name) => !apart.includes(name));
    return [
      line(
        this.#text(character, 'name', { kind: 'long' }),
        stats.map((name) => this.#text(character, name, { kind: 'short' })),
      ),
      note(derived),
      line(
        Object.entries(hints).map(([name, hint]) =>
          this.#text(character, name, { kind: 'long', hint: t('such-as', { hint }) }),
        ),
        this.#text(character, 'notes', { kind: 'lines' }),
      ),
      section(
        t('house-rules'),
        houseRuleFields(character, this.#edits, (name, text) => this.host.sheet.act(this.#edit(name, text))),
      ),
    ];
  }

  leftOver() {
    return this.#edits.leftOver();
  }

  #text(character: Character, name: string, options: TextOptions) {
    return this.#edits.text({
      ...options,
      name,
      label: label(name),
      value: fieldsOf(character.ruleset)[name]?.write(character) ?? '',
      change: (text) => this.host.sheet.act(this.#edit(name, text)),
      cost: (text) => this.#costOf(this.#edit(name, text)),
    });
  }

  #edit(name: string, text: string): Action {
    const changes = readField(this.host.sheet.character.ruleset, name, quote(text.trim()));
    if (changes instanceof RulesError) throw changes;
    return { type: 'edit', changes };
  }

  #costOf(edit: Action): string | undefined {
    const before = this.host.sheet.character;
    const { character: after } = apply(before, edit);
    if (before.ruleset !== 'mekton' || after.ruleset !== 'mekton') return undefined;
    const rows = refitted(before, after).map((location) =>
      word('row-summary', { location, ...rowAt(after, location) }),
    );
    return rows.length
      ? t('marks-would-change', { rows: rows.join('; '), status: t(statusOf(after)) })
      : undefined;
  }
}
