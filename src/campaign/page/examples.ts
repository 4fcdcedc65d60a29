// Stock foes, and a sample campaign made with them. The numbers are this project's own.
import type { Campaign } from '../model/campaign.js';
import { edit, type Edit } from '../model/edit.js';
import { enlist } from '../model/people.js';
import { addScene, setPart } from '../model/scenes.js';
import { fromAttributes } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import type { Character, RulesetId } from '../../rules/rulesets.js';
import { say } from './words.js';
import type { Force } from '../../rules/fight/fight.js';

const PORTRAITS = {
  drunk: '🍺',
  thug: '👊',
  bouncer: '🕶️',
  guard: '🔦',
  police: '🚨',
  'martial-artist': '🥋',
  bodyguard: '💼',
  trooper: '🪖',
  sniper: '🎯',
  commando: '🥷',
};

export type Example = keyof typeof PORTRAITS;

export const EXAMPLES = Object.keys(PORTRAITS) as Example[];

const mekton = (body: number, initiative: number, defense: number, attacks: string, armor = '') => ({
  body: String(body),
  initiative: String(initiative),
  defense: String(defense),
  attacks,
  armor,
});

const heavyGear = (
  [agility, build, fitness]: number[],
  initiative: number,
  defense: number,
  attacks: string,
  armor = '',
) => ({
  agility: String(agility),
  build: String(build),
  fitness: String(fitness),
  initiative: String(initiative),
  defense: String(defense),
  attacks,
  armor,
});

const FOES: Record<RulesetId, Record<Example, Attributes>> = {
  mekton: {
    drunk: mekton(6, 3, 5, 'bottle 6; punch 6'),
    thug: mekton(6, 5, 8, 'club 9; combat knife 8'),
    bouncer: mekton(9, 5, 9, 'punch 12; sap 11', 'padded vest'),
    guard: mekton(6, 6, 9, 'tonfa 10; hideout pistol 9', 'light mesh (torso)'),
    police: mekton(7, 6, 10, 'combat pistol 11; tonfa 11', 'medium mesh (torso)'),
    'martial-artist': mekton(7, 9, 15, 'wheel kick 16; staff 14'),
    bodyguard: mekton(8, 8, 12, 'automag 13; punch 13', 'medium mesh'),
    trooper: mekton(7, 6, 10, 'assault rifle 11; combat knife 10', 'flak mesh, standard helmet'),
    sniper: mekton(5, 8, 10, 'sniper rifle 15; hideout pistol 12', 'light mesh'),
    commando: mekton(9, 9, 14, 'submachine gun 15; combat knife 15', 'heavy mesh, light helmet'),
  },
  'heavy-gear': {
    drunk: heavyGear([-1, 0, -1], 0, 1, 'fist 1'),
    thug: heavyGear([0, 0, 0], 1, 1, 'club 1; knife 1'),
    bouncer: heavyGear([0, 2, 1], 1, 1, 'brass knuckles 2; fist 2'),
    guard: heavyGear([0, 0, 0], 1, 1, 'nightstick 2; 6mm pistol 1', 'duster'),
    police: heavyGear([0, 0, 1], 1, 2, '9mm pistol 2; nightstick 2', 'light flak vest'),
    'martial-artist': heavyGear([2, 0, 1], 2, 3, 'fist 3; staff 3'),
    bodyguard: heavyGear([1, 1, 1], 2, 2, '11mm pistol 2; fist 2', 'medium flak vest'),
    trooper: heavyGear([0, 1, 1], 2, 2, '7mm rifle 2; knife 1', 'light flak suit, helmet'),
    sniper: heavyGear([1, 0, 0], 2, 1, '15mm sniper rifle 3; 9mm pistol 2', 'duster'),
    commando: heavyGear([2, 1, 2], 3, 3, 'submachine gun 3; vibroknife 3', 'medium flak suit'),
  },
};

const PARTY: Record<RulesetId, Attributes[]> = {
  mekton: [
    { name: 'Kei', portrait: '🦊', ...mekton(7, 8, 13, 'wheel kick 15; combat pistol 13', 'flight jacket') },
    { name: 'Oona', portrait: '🐻', ...mekton(9, 6, 11, 'staff 13; shotgun 12', 'padded vest') },
    { name: 'Rin', portrait: '🦉', ...mekton(5, 9, 14, 'tonfa 13; automag 14', 'light mesh') },
  ],
  'heavy-gear': [
    {
      name: 'Miranda',
      portrait: '🦊',
      ...heavyGear([1, 0, 1], 2, 2, 'fist 2; 9mm pistol 3', 'light flak vest'),
    },
    { name: 'Soren', portrait: '🐻', ...heavyGear([0, 2, 1], 1, 2, 'club 3; 7mm rifle 2', 'duster') },
    { name: 'Sable', portrait: '🦉', ...heavyGear([2, -1, 0], 3, 3, 'staff 2; 11mm pistol 2', 'duster') },
  ],
};

const under = ({ state: { ruleset, rules } }: Campaign, attributes: Attributes) =>
  fromAttributes({ ...rules, ruleset, ...attributes }).character;

export const exampleOf = (campaign: Campaign, example: Example): Character =>
  under(campaign, {
    name: say(`example-${example}`),
    side: say('foes'),
    portrait: PORTRAITS[example],
    ...FOES[campaign.state.ruleset][example],
  });

export const foeNamed = ({ foes }: Campaign, { name }: Character) =>
  foes.find(({ character }) => character.name === name);

/** Those that the campaign has not taken yet. One that has just been `tapped` keeps its place. */
export function examplesFor(campaign: Campaign, tapped: ReadonlySet<string> = new Set()) {
  const taken = new Set(campaign.foes.map(({ character }) => character.name));
  return EXAMPLES.map((example) => exampleOf(campaign, example)).filter(
    ({ name }) => tapped.has(name) || !taken.has(name),
  );
}

function addSampleScene(
  made: Edit,
  name: string,
  mobs: [Example, number, reserve?: true][],
  force?: Force,
): void {
  const scene = addScene(made, { name, rules: force ? { force } : {} });
  for (const [example, count, reserve] of mobs) {
    const id = enlist(made, exampleOf(made.campaign, example), { role: 'foe' });
    setPart(made, scene, { id, count, reserve });
  }
}

export function addSample(campaign: Campaign): void {
  edit(campaign, (made) => {
    for (const attributes of PARTY[campaign.state.ruleset])
      enlist(made, under(campaign, { ...attributes, side: say('party-side') }), { role: 'party' });
    addSampleScene(
      made,
      say('sample-brawl'),
      [
        ['drunk', 3],
        ['bouncer', 2, true],
      ],
      'brawl',
    );
    addSampleScene(made, say('sample-raid'), [
      ['guard', 2],
      ['thug', 1],
    ]);
    addSampleScene(
      made,
      say('sample-ambush'),
      [
        ['trooper', 2],
        ['sniper', 1],
      ],
      'lethal',
    );
  });
}
