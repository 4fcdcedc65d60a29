// Adding characters to a scene.
import { nothing } from 'lit';
import { apply } from '../../rules/api.js';
import type { Character } from '../../rules/rulesets.js';
import { fields, parse, whole } from '../../rules/schema.js';
import type { Roster } from '../../sheet/roster.js';
import { t } from '../../text/words.js';
import type { Member } from '../base/links.js';
import { button, line } from '../widgets/controls.js';
import type { Ui } from '../widgets/ui.js';

const countSchema = fields({ copies: whole(1, 50) });

/** Unhurt copies of a character, numbered on from those already there: Guard 1 to Guard 5. */
export function copiesOf(original: Character, copies: number, names: string[]): Character[] {
  parse(countSchema, { copies });
  const base = original.name.replace(/ \d+$/, '').slice(0, 190) || t('unnamed');
  const numbers = names.map((name) => (name.startsWith(`${base} `) && Number(name.slice(base.length))) || 0);
  const first = Math.max(0, ...numbers) + 1;
  const { character } = apply(original, { type: 'reset' });
  return Array.from({ length: copies }, (_, index) => ({ ...character, name: `${base} ${first + index}` }));
}

interface Mob {
  members: Member[];
  roster: Roster;
  /** What a new character in this scene starts as. */
  blank: Character;
  add: (original: Character, copies: number) => void;
}

export function mobPanel(ui: Ui, { members, roster, blank, add }: Mob) {
  const options = [...members.map(({ name }) => [name, name] as const), ['', t('new-character')] as const];
  const { original = members.at(-1)?.name ?? '' } = ui.draft;
  const chosen = members.find(({ name }) => name === original);
  const { select, text } = ui.form({ original });
  const enter = () =>
    ui.try('mob', () =>
      add(chosen?.monitor.sheet.state ?? { ...blank, name: ui.draft.name ?? '' }, ui.number('copies', 1)),
    );
  const removals = members.flatMap(({ monitor, name }) => {
    const added = roster.state.find(({ key }) => key === monitor.getAttribute('storage-key'));
    return added
      ? button(`${name} ×`, () => roster.remove(added.key, name), {
          look: 'chip',
          name: `${t('remove')}: ${name}`,
        })
      : [];
  });
  return [
    line(
      select('original', options, t('copy-of')),
      chosen ? nothing : text('name', { kind: 'short' }),
      text('copies', { hint: 1, enter }),
      button(t('add'), enter, { look: 'main' }),
    ),
    ui.errorIn('mob'),
    removals[0] ? line(removals) : nothing,
  ];
}
