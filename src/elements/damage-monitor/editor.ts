import { RulesError } from '../../rules/errors.js';
import { rulesOf, type Character } from '../../rules/rulesets.js';
import { fieldsOf, readField } from '../../notation/character.js';
import { NOTATIONS } from '../../notation/notations.js';
import { kebab, quote } from '../../notation/typed.js';
import { t } from '../../text/words.js';
import { line, section } from '../widgets/controls.js';
import type { Desk } from './view.js';
import { viewOf } from './views.js';

/** Edits a character in the words of its attributes, so that both read the same text the same way. */
export function editor(desk: Desk, character: Character) {
  const { ui } = desk;
  const { ruleset, houseRules } = character;
  const { stats, hints } = NOTATIONS[ruleset];
  const values = Object.fromEntries(
    Object.entries(fieldsOf(ruleset)).map(([key, field]) => [key, field.write(character)]),
  );
  const set = (key: string, text: string) =>
    ui.try('edit', () => {
      const changes = readField(ruleset, key, quote(text.trim()));
      if (changes instanceof RulesError)
        throw new RulesError(changes.code, /\d/.test(changes.path) ? changes.path : key, changes.detail);
      desk.act({ type: 'edit', changes }, 'edit');
    });
  const { text, select, check } = ui.editForm('edit', values, set);
  const rules = Object.entries(houseRules).map(([key, value]) => {
    const name = kebab(key);
    const choices = rulesOf(character).houseRuleChoices[key];
    return typeof value === 'boolean'
      ? check(name)
      : choices
        ? select(name, choices)
        : text(name, { kind: 'short' });
  });
  return [
    line(
      text('name', { kind: 'long' }),
      [...stats, 'defense'].map((key) => text(key, { kind: 'short' })),
      Object.entries(hints).map(([key, hint]) => text(key, { kind: 'long', hint: t('such-as', { hint }) })),
    ),
    ui.errorIn('edit'),
    section(t('house-rules'), line(rules)),
    viewOf(character).editor?.(desk),
  ];
}
