// What an import would change in a scene, a line for each fighter.
import type { Arrival, ImportPlan } from '../../scene/model/importing.js';
import { withHouseRules } from '../../scene/model/fighters.js';
import type { Scene } from '../../scene/model/scene.js';
import type { Shots } from '../../rules/fight/shots.js';
import { describeChange, describeChanges } from '../../ui/text/changes.js';
import { nameOf, tagName } from '../../ui/text/names.js';
import { word } from '../../ui/text/words.js';
import { t } from '../english.js';

const ifChanged = (field: string, before = '', after = '') =>
  before === after ? [] : [describeChange(field, before, after)];

const lineOf = (name: string, changes: string[]) =>
  changes.length ? [word('changes-of', { changes: changes.join('; '), name })] : [];

const yesOrNo = (is = false) => word(is ? 'answer-yes' : 'answer-no');

const firedIn = (spent: Shots) => String(spent.reduce((sum, [, shots]) => sum + shots, 0));

function describeSheet({ fighter, character, out, reserve }: Arrival): string[] {
  if (!fighter) return [];
  const [was, is] = [fighter.out, out].map((how) => (how ? word(how) : ''));
  return lineOf(nameOf(fighter), [
    ...describeChanges(fighter.character, character),
    ...ifChanged('fate', was, is),
    ...ifChanged('is-in-reserve', yesOrNo(fighter.reserve), yesOrNo(reserve)),
  ]);
}

function describeFight(scene: Scene, { arrivals, fight }: ImportPlan): string[] {
  if (!fight) return [];
  const { state, blank, cast } = scene;
  const nameIfAny = (who?: { name: string }) => who && nameOf(who);
  const here = (id?: string | null) => nameIfAny(cast.find((fighter) => fighter.id === id));
  const there = (at: number | null) => nameIfAny(arrivals[at ?? -1]);
  const ofScene = [
    ...ifChanged('fight-round', String(state.round || ''), String(fight.round || '')),
    ...ifChanged('fight-turn', here(state.turn), there(fight.turn)),
    ...ifChanged('fight-over', yesOrNo(state.ended), yesOrNo(fight.ended)),
    ...describeChanges(blank, withHouseRules(blank, fight.houseRules)),
  ];
  const ofFighters = arrivals.flatMap(({ fighter }, at) => {
    if (!fighter) return [];
    const { initiative, acted, target, waiting, tags, spent } = fight.fighters[at]!;
    return lineOf(nameOf(fighter), [
      ...ifChanged('initiative-total', String(fighter.initiative ?? ''), String(initiative ?? '')),
      ...ifChanged('has-acted', yesOrNo(fighter.acted), yesOrNo(acted)),
      ...ifChanged('is-waiting', yesOrNo(fighter.waiting), yesOrNo(waiting)),
      ...ifChanged('tags', fighter.tags.map(tagName).join(', '), tags.map(tagName).join(', ')),
      ...ifChanged('shots-fired', firedIn(fighter.spent), firedIn(spent)),
      ...ifChanged('last-target', here(fighter.target), there(target)),
    ]);
  });
  return [...lineOf(t('scene'), ofScene), ...ofFighters];
}

export const describeImport = (scene: Scene, plan: ImportPlan): string[] => [
  ...plan.arrivals.flatMap(describeSheet),
  ...describeFight(scene, plan),
];
