// What an import can do to a scene.
import type { Incoming } from '../../notation/incoming.js';
import { importFighters, planImport, type ImportMode } from '../../scene/model/importing.js';
import type { Scene } from '../../scene/model/scene.js';
import { namesOf } from '../../ui/text/names.js';
import { word } from '../../ui/text/words.js';
import { t } from '../english.js';
import { describeImport } from './import-changes.js';
import type { ImportChoice, Importing } from './import-form.js';
import { restoreChoice } from './restore-choice.js';

const LABELS = { same: 'make-same', add: 'bring-in' } as const;

function importChoice(scene: Scene, incoming: Incoming, mode: ImportMode): ImportChoice {
  const plan = planImport(scene, incoming, mode);
  const affected = {
    replaces: plan.arrivals.flatMap(({ fighter }) => (fighter && !fighter.sheet.readonly ? fighter : [])),
    adds: plan.arrivals.filter(({ fighter }) => !fighter),
    removes: plan.leaving,
  };
  const effects = Object.entries(affected)
    .filter(([, who]) => who.length)
    .map(([how, who]) => word(`import-${how}`, { names: namesOf(who) }));
  const choice = t(LABELS[mode]);
  return {
    label: choice,
    note: t('import-effect', { choice, effects: effects.join('; ') || word('import-idle') }),
    changes: describeImport(scene, plan),
    run: () => importFighters(scene, incoming, mode),
  };
}

/** The scene's rule set, unless its page has mixed the two: such a scene must take its own export back. */
const onlyRulesetOf = ({ blank: { ruleset }, cast }: Scene) =>
  cast.every(({ character }) => character.ruleset === ruleset) ? ruleset : undefined;

export const importingInto = (scene: Scene): Importing => ({
  usual: scene.blank,
  ruleset: onlyRulesetOf(scene),
  choices: (imported) => [importChoice(scene, imported, 'same'), importChoice(scene, imported, 'add')],
  restore: restoreChoice,
});
