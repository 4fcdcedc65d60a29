// The log, in sentences.
import type { Account, Line } from '../../sheet/lines.js';
import type { Where } from '../../sheet/schemas.js';
import { countMarks } from '../../rules/harm.js';
import { statusOf, type Character } from '../../rules/rulesets.js';
import { describeField } from './changes.js';
import { armorOf, nameOf } from './names.js';
import { describe, type Told } from './sentences.js';
import { t, word, isolated } from './words.js';

/** The rules say only that a list changed. The log has the sheet as well, so it can say how. */
function tell(account: Account): string {
  const { steps, character, undone } = account;
  return describe(
    steps.map((step): Told => {
      if (!character || undone || step.code !== 'changed' || !['armor', 'attacks'].includes(step.field))
        return step;
      const { before } = account;
      if (step.field === 'attacks' || (before && armorOf(before) === armorOf(character))) {
        const changes = before && describeField(step.field, before, character).join('; ');
        return changes ? { code: 'items-changed', changes } : step;
      }
      return character.armor.length
        ? { code: 'wears', names: armorOf(character) }
        : { code: 'wears-nothing' };
    }),
  );
}

/** A sentence for each account, which those to whom the same thing happened share. */
export function describeAlike(accounts: readonly Account[], named: boolean): string[] {
  return [...Map.groupBy(accounts, tell)].map(([told, alike]) => {
    const names = alike.flatMap(({ character, name }) =>
      named && character ? (name ?? nameOf(character)) : [],
    );
    return names.length ? `${names.map(isolated).join(', ')}: ${told}` : told;
  });
}

/** Tells one change. `named` says whose sheet each part was on, as a scene's log has to. */
export function describeLine({ accounts, travel, who, otherScene }: Line, named = false): string {
  const told = describeAlike(accounts, named);
  const start = travel ? [describe([{ code: travel === 'undo' ? 'undone' : 'redone' }])] : [];
  const where = otherScene ? [t(otherScene.name ? 'made-in' : 'made-in-another', otherScene)] : [];
  return [...start, ...where, ...told, ...(who ? [word('made-by', { who })] : [])].join(' ');
}

/** "7 wounds, 2 bruises", or "unhurt". */
export function describeHarm(character: Character): string {
  const [status, { wounds, bruises }] = [statusOf(character), countMarks(character)];
  const parts = [
    status !== 'ok' && word(status),
    wounds && word('count-wound', { amount: wounds }),
    bruises && word('count-bruise', { amount: bruises }),
  ];
  return parts.filter(Boolean).join(', ') || word('unhurt');
}

/** A page by its title, without the name of the site that titles usually end in. */
export const describeWhere = (where?: Where) =>
  where?.title.split(/ [-–—|·‹] /)[0] || where?.url.split('#')[0] || word('another-page');
