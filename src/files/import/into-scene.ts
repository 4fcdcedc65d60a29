// A scene, as a place to import into.
import type { Incoming } from '../../notation/incoming.js';
import { RulesError } from '../../rules/errors.js';
import type { Fighter } from '../../scene/model/fighters.js';
import { importFighters, type ImportMode } from '../../scene/model/importing.js';
import { Scene } from '../../scene/model/scene.js';
import { nameOf, tagName } from '../../ui/text/names.js';
import { t } from '../english.js';
import type { Copies } from './copies.js';
import { fateOf, preview, yesOrNo, type Place, type Subject, factsOfRules } from './preview.js';
import { recapIn } from '../../scene/model/recap.js';
import { word } from '../../ui/text/words.js';

export function copyOfScene(scene: Scene, copies: Copies): Scene {
  const cast = scene.given.cast?.map((named) => ({
    ...named,
    address: copies.address(named.address),
    options: named.options && copies.showing(named.options),
  }));
  return new Scene(copies.address(scene), { ...scene.given, cast }, copies.showing(scene.showing));
}

const nameIn = (cast: Fighter[], id?: string | null) =>
  cast.flatMap((fighter) => (fighter.id === id ? nameOf(fighter) : [])).join();

/** Where a scene's fight stands, and how much of it is told. */
export function factsOfFight(scene: Scene): Subject['facts'] {
  const { state, cast } = scene;
  const amount = new Set(recapIn(scene).passages.map(({ round }) => round)).size;
  return {
    'fight-round': String(state.round || ''),
    'fight-turn': nameIn(cast, state.turn),
    'fight-over': yesOrNo(state.ended),
    force: scene.force === 'as-listed' ? '' : word(scene.force),
    ambush: state.ambush ?? '',
    recap: amount ? word('rounds-told', { amount }) : '',
  };
}

const sheetOf = ({ id, name, character, out, reserve }: Fighter): Subject => ({
  id,
  name: nameOf({ name }),
  character,
  facts: { fate: fateOf(character, out), 'is-in-reserve': yesOrNo(reserve) },
});

const standingIn = (cast: Fighter[], fighter: Fighter): Subject => ({
  id: `${fighter.id} in the fight`,
  name: nameOf(fighter),
  facts: {
    'initiative-total': String(fighter.initiative ?? ''),
    'has-acted': yesOrNo(fighter.acted),
    'is-waiting': yesOrNo(fighter.waiting),
    tags: fighter.tags.map(tagName).join(', '),
    'shots-fired': String(fighter.spent.reduce((sum, [, shots]) => sum + shots, 0)),
    'last-target': nameIn(cast, fighter.target),
  },
});

function subjectsIn(scene: Scene): Subject[] {
  const { cast, key, blank } = scene;
  return [
    ...cast.map(sheetOf),
    { id: key, name: t('scene'), facts: { ...factsOfFight(scene), ...factsOfRules(blank) } },
    ...cast.map((fighter) => standingIn(cast, fighter)),
  ];
}

export const scenePlace = (scene: Scene): Place<Scene> => ({
  held: scene,
  copy: (copies) => copyOfScene(scene, copies),
  subjectsIn,
});

/** A scene whose page has mixed the rule sets must take its own export back. Any other keeps to one. */
function refuseOtherRuleset({ blank: { ruleset }, cast }: Scene, { characters }: Incoming): void {
  const stranger = characters.find((character) => character.ruleset !== ruleset);
  if (stranger && cast.every(({ character }) => character.ruleset === ruleset))
    throw new RulesError('wrong-ruleset', '', { value: stranger.ruleset, other: ruleset });
}

/** Its result is the id that each of the characters has in the scene. */
export function intoScene(scene: Scene, incoming: Incoming, mode: ImportMode) {
  const { random } = scene;
  // Whoever joins a fight rolls for initiative, and gets the dice that the preview showed.
  const rolls: number[] = [];
  return preview(scenePlace(scene), (held) => {
    refuseOtherRuleset(held, incoming);
    let rolled = 0;
    held.random = () => (rolls[rolled++] ??= (random ?? Math.random)());
    try {
      return importFighters(held, incoming, mode);
    } finally {
      held.random = random;
    }
  });
}
