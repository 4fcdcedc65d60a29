// Five heroes and forty foes, all with pictures, in fights of five rounds against six.
import type { Campaign, Logs } from '../../src/campaign/model/campaign.js';
import { createCampaign, edit } from '../../src/campaign/model/edit.js';
import { addPerson } from '../../src/campaign/model/people.js';
import { addScene, partyParts, runScene } from '../../src/campaign/model/scenes.js';
import { seeded } from '../../src/rules/forecast/sampler.js';
import { createCharacter, type Spec } from '../../src/rules/index.js';
import { attack } from '../../src/scene/model/rolls.js';
import type { Scene } from '../../src/scene/model/scene.js';
import { endFight, nextTurn, startFight } from '../../src/scene/model/turns.js';
import { recapOf } from '../../src/scene/recap/describe.js';

const ROUNDS = 5;

/** As large as a portrait may be, and like no other. */
export const pictureOf = (number: number) => `data:image/webp;base64,${`p${number}q`.padEnd(8000, 'A')}`;

export function longCampaign(logs: Logs): Campaign {
  const campaign = createCampaign(logs, 'Years', 'mekton');
  for (let at = 0; at < 45; at++) {
    const isHero = at < 5;
    const spec = {
      name: `${isHero ? 'Hero' : 'Foe'} ${String.fromCharCode(65 + (at % 26), 97 + Math.floor(at / 26))}`,
      side: isHero ? 'Party' : 'Foes',
      body: 10,
      portrait: pictureOf(at),
      armor: ['flight-jacket'],
      attacks: [{ weapon: 'punch', skill: 12 }],
    };
    addPerson(campaign, createCharacter(spec as Spec), isHero ? 'party' : 'foe');
  }
  return campaign;
}

/** Prepares and runs the next scene, with three each of two foes. The party are well again. */
export function nextScene(campaign: Campaign): Scene {
  const { foes, party, state } = campaign;
  const number = state.scenes.length;
  const cast = [0, 1].map((at) => ({ id: foes[(2 * number + at) % foes.length]!.id, count: 3 }));
  const id = edit(campaign, (made) => {
    for (const { sheet } of party) made.gesture.act(sheet, { type: 'reset' });
    return addScene(made, { name: `Fight ${number + 1}`, cast: [...partyParts(state), ...cast] });
  });
  runScene(campaign, campaign.plan(id)!);
  return Object.assign(campaign.sceneOf(id)!, { random: seeded(number + 1) });
}

/** Whoever has the turn attacks one of the other side. */
export function strike(scene: Scene): void {
  const { cast, state } = scene;
  const own = cast.find(({ id }) => id === state.turn);
  const foes = cast.filter(({ side, able }) => able && side !== own?.side);
  if (own?.able && foes.length) attack(scene, own.id, foes[cast.indexOf(own) % foes.length]!.id);
}

export function playFight(campaign: Campaign, rounds = ROUNDS): Scene {
  const scene = nextScene(campaign);
  startFight(scene);
  while (scene.round <= rounds) {
    strike(scene);
    nextTurn(scene);
  }
  endFight(scene);
  return scene;
}

export const recapsOf = (campaign: Campaign) =>
  campaign.state.scenes.map(({ id }) => {
    const scene = campaign.sceneOf(id);
    return scene && recapOf(scene);
  });
