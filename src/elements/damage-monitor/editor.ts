import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { mergeLists } from '../../sheet/merge-lists.js';
import { fieldsOf, houseRuleAttributes, readField } from '../../notation/character.js';
import { NOTATIONS } from '../../notation/notations.js';
import { quote } from '../../notation/typed.js';
import { apply } from '../../rules/api.js';
import { RulesError } from '../../rules/errors.js';
import type { Weapon } from '../../rules/planning/matchup.js';
import { usualFor } from '../../rules/planning/usual.js';
import { statusOf, type Action, type Changes, type Character } from '../../rules/rulesets.js';
import { label } from '../../ui/text/words.js';
import { panel } from '../../ui/panel.js';
import { SheetPanel } from '../base/sheet-panel.js';
import { Edits } from '../../ui/controllers/edits.js';
import { Form } from '../../ui/controllers/form.js';
import { button } from '../../ui/parts/button.js';
import type { TextOptions } from '../../ui/parts/fields.js';
import { houseRuleFields } from '../../ui/parts/house-rules.js';
import { columns, line, note, section } from '../../ui/parts/layout.js';
import { featureStyles } from '../../ui/styles/features.js';
import { editorStyles } from './editor-styles.js';
import { PortraitEditor } from './portrait-editor.js';
import { VIEWS } from './views.js';
import { t } from './english.js';
import { gearOf, namesOfGear, pieceNamed } from '../../notation/gear.js';

/** The lists that can be added to from a catalog. */
const LISTS = {
  attacks: {
    catalog: ({ ruleset }: Character) => namesOfGear(ruleset, 'weapons'),
    item(character: Character, name: string) {
      const weapon = gearOf(character.ruleset).weapons.get(name) ?? name;
      const skill = usualFor(character, { weapon: weapon as Weapon })?.skill;
      return { weapon, skill: skill ?? NOTATIONS[character.ruleset].attackDefaults.skill };
    },
  },
  armor: {
    catalog: ({ ruleset }: Character) => namesOfGear(ruleset, 'armor'),
    item: ({ ruleset }: Character, name: string) => pieceNamed(ruleset, name),
  },
};

function changesIn({ ruleset }: Character, name: string, text: string): Changes {
  const changes = readField(ruleset, name, quote(text.trim()));
  if (changes instanceof RulesError) throw changes;
  return changes;
}

const written = (character: Character, name: string) =>
  fieldsOf(character.ruleset)[name]?.write(character) ?? '';

/** Where a list has changed since its field held `was`, only the items that were typed over are changed. */
function editOf(character: Character, name: string, text: string, was = written(character, name)): Action {
  const changes = changesIn(character, name, text);
  const isOvertaken = name in LISTS && was !== written(character, name);
  return {
    type: 'edit',
    changes: isOvertaken ? mergeLists(character, changesIn(character, name, was), changes) : changes,
  };
}

function costOf(before: Character, edit: Action): string | undefined {
  const { character: after } = apply(before, edit);
  const rows = VIEWS[before.ruleset].refitted?.(before, after) ?? [];
  return rows.length
    ? t('marks-would-change', { rows: rows.join('; '), status: t(statusOf(after)) })
    : undefined;
}

/** Edits any sheet's character in the words of its attributes, so that both read the same text the same way. */
export class CharacterEditor extends SheetPanel {
  static override styles = [editorStyles, featureStyles];

  /** Whether the house rules are the character's own to set. */
  @property({ attribute: false }) houseRules = true;
  /** Its drawer is closed, so it shows only what was typed and has not gone through. */
  @property({ attribute: false }) closed = false;

  readonly #edits = new Edits(this);
  readonly #picked = new Form(this, { newAttacks: '', newArmor: '' });

  protected override render() {
    if (this.closed) return this.#edits.leftOver();
    const { sheet } = this;
    const { character } = sheet;
    const { ruleset } = character;
    const { attacks, armor, ...hints } = NOTATIONS[ruleset].hints;
    const long = ['name', 'side', 'portrait', 'notes', 'injuries', 'attacks', 'armor', ...Object.keys(hints)];
    const apart = [...long, ...houseRuleAttributes(ruleset)];
    const stats = Object.keys(fieldsOf(ruleset)).filter((name) => !apart.includes(name));
    const setRule = (name: string, text: string) => sheet.act(editOf(sheet.character, name, text));
    return [
      columns(
        [
          html`<div class="line controls name-and-side">
            ${this.#text('name', { kind: 'long' })}${this.#text('side', { kind: 'long' })}
          </div>`,
          panel(PortraitEditor),
          line(stats.map((name) => this.#text(name, { kind: 'short' }))),
          note(VIEWS[ruleset].derived?.(character)),
          Object.entries(hints).map(([name, hint]) => line(this.#long(name, hint))),
        ],
        [
          this.#list('attacks', attacks),
          this.#list('armor', armor),
          this.#picked.alert(),
          line(this.#text('notes', { kind: 'lines' })),
        ],
      ),
      this.houseRules ? section(t('house-rules'), houseRuleFields(character, this.#edits, setRule)) : nothing,
    ];
  }

  #text(name: string, options: TextOptions) {
    const { sheet } = this;
    return this.#edits.text({
      ...options,
      name,
      label: label(name),
      value: written(sheet.character, name),
      change: (text, was) => text !== was && sheet.act(editOf(sheet.character, name, text, was)),
      cost: (text, was) => costOf(sheet.character, editOf(sheet.character, name, text, was)),
    });
  }

  #long(name: string, hint?: string) {
    return this.#text(name, { kind: 'long', hint: t('such-as', { hint }) });
  }

  #list(name: keyof typeof LISTS, hint?: string) {
    const key = name === 'armor' ? 'newArmor' : 'newAttacks';
    const catalog = LISTS[name].catalog(this.sheet.character);
    const picked = catalog.find((id) => id === this.#picked.values[key]) ?? catalog[0]!;
    const add = () => {
      const { character } = this.sheet;
      const changes = { [name]: [...character[name], LISTS[name].item(character, picked)] };
      this.#picked.try(() => this.sheet.act({ type: 'edit', changes }));
    };
    return html`<div class="line controls from-catalog">
      ${this.#long(name, hint)}${this.#picked.select(key, t(`catalog-of-${name}`), catalog, picked)}
      ${button(t('add'), add, { icon: 'add', name: t('named-action', { action: t('add'), name: label(picked) }) })}
    </div>`;
  }
}
