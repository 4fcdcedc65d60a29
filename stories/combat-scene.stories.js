import { enter, playOn, press } from './gestures.js';
import { show, tag } from './markup.js';
import { reference } from './reference.js';

const TAG = 'combat-scene';

const PARTIES = {
  mekton: [
    {
      name: 'Kei',
      body: 7,
      armor: 'flight jacket',
      attacks: 'thrust kick 15; combat pistol 13',
      defense: 12,
    },
    { name: 'Oona', body: 9, attacks: 'barstool 14', defense: 10, injuries: 'torso 2 wounds 4 bruises' },
    { name: 'Guard', body: 5, armor: 'light mesh', attacks: 'tonfa 11', defense: 9 },
  ],
  'heavy-gear': [
    { name: 'Miranda', stamina: 30, attacks: '9mm pistol 3; fist 2', injuries: 'torso light wound' },
    { name: 'Soren', armor: 'duster', attacks: 'fist 4 (specialization segal)', defense: 3 },
    { name: 'Rover', stamina: 20, attacks: 'machete 2', defense: 1, injuries: 'knocked down' },
  ],
};

const scene = (args, party = PARTIES[args.ruleset ?? 'mekton']) =>
  show(tag(TAG, args, ...party.map((member) => tag('damage-monitor', { ...member, compact: true }))));

export default {
  title: 'Elements/Combat scene',
  tags: ['autodocs'],
  ...reference(TAG),
  args: { name: 'Last orders', storage: 'off' },
  render: (args) => scene(args),
};

export const Mekton = {};

export const HeavyGear = { args: { name: 'Ambush at the oasis', ruleset: 'heavy-gear' } };

/** House rules on the scene count for everyone in it. */
export const HouseRules = { args: { bruises: false, 'death-margin': 2 } };

export const AddingMob = {
  play: playOn(TAG, press('Cast'), enter('copies', '5'), press('Add')),
};

export const Empty = { render: (args) => scene(args, []) };

export const Compact = { args: { compact: true } };

export const Readonly = { args: { readonly: true } };

export const BadInput = { tags: ['bad-input'], args: { 'death-margin': -1 } };

export const NarrowColumn = { parameters: { column: 280 } };

export const DarkPage = { args: HeavyGear.args, parameters: { page: 'dark' } };
