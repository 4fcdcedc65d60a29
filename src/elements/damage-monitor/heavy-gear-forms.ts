import { attempt, RulesError } from '../../rules/errors.js';
import { deriveStats } from '../../rules/heavy-gear/stats.js';
import { kebab } from '../../notation/typed.js';
import { describeError } from '../../text/sentences.js';
import { t } from '../../text/words.js';
import { alert, button, line, note, section } from '../widgets/controls.js';
import { tableDice } from '../widgets/table-dice.js';
import type { Desk } from './view.js';

/** The opposed roll to get out of a hold. */
export function holdPrompt(desk: Desk) {
  const { ui } = desk;
  const { text } = ui.form();
  const dice = tableDice(ui, ['attack', 'defense'], true);
  const side = (prefix: string) => ({
    skill: ui.number(`${prefix}skill`, 2),
    modifier: ui.number(`${prefix}modifier`, 0),
  });
  const enter = () =>
    desk.act({ type: 'break-free', ...side(''), holder: side('holder-') }, 'prompt', { dice: dice.read() }) &&
    dice.clear();
  const [own, holders] = dice.fields(enter, [t('dice-rolled'), t('holder-rolled')]);
  const fields = (prefix: string) => [
    text(`${prefix}skill`, { hint: 2, enter }),
    text(`${prefix}modifier`, { kind: 'short', hint: 0, enter }),
  ];
  return [
    note(t('break-free-hint')),
    line(fields(''), own),
    line(fields('holder-'), holders),
    line(
      button(t('break-free'), enter, { look: 'main' }),
      button(t('release'), () => desk.act({ type: 'release' })),
    ),
  ];
}

const TRAITS = ['build', 'fitness', 'psyche', 'willpower', 'handToHand', 'melee'];

/** Works out Stamina and Health from the primary traits. */
export function deriveEditor(desk: Desk) {
  const { ui } = desk;
  const stats = attempt(() =>
    deriveStats(Object.fromEntries(TRAITS.map((key) => [key, ui.number(kebab(key), 0)]))),
  );
  const use = ({ stamina, health }: { stamina: number; health: number }) =>
    desk.act({ type: 'edit', changes: { stamina, health } }, 'edit');
  return section(
    t('from-traits'),
    line(TRAITS.map((key) => ui.form().text(kebab(key), { kind: 'short', hint: 0 }))),
    stats instanceof RulesError
      ? alert(describeError(stats))
      : [note(t('derived', stats)), line(button(t('use-these'), () => use(stats)))],
  );
}
