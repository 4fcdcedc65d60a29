import { enter, playOn, press } from './gestures.js';
import { show, tag } from './markup.js';
import { reference } from './reference.js';

const TAG = 'combat-scene';

const party = (...members) => members.map((member) => ({ ...member, side: 'Party' }));

const CASTS = {
  mekton: [
    ...party(
      {
        name: 'Kei',
        portrait: '🦊',
        body: 7,
        armor: 'flight jacket',
        attacks: 'thrust kick 15; combat pistol 13',
        defense: 12,
      },
      { name: 'Oona', body: 9, attacks: 'barstool 14', defense: 10, injuries: 'torso 2 wounds 4 bruises' },
    ),
    {
      name: 'Guard',
      side: 'Guards',
      count: 4,
      body: 5,
      armor: 'light mesh',
      attacks: 'tonfa 11',
      defense: 9,
    },
  ],
  'heavy-gear': [
    ...party(
      { name: 'Miranda', agility: 1, attacks: '9mm pistol 3; fist 2', injuries: 'torso light wound' },
      { name: 'Soren', armor: 'duster', attacks: 'fist 4 (specialization wrestling)', defense: 3 },
    ),
    { name: 'Rover', side: 'Rovers', count: 4, stamina: 20, attacks: 'machete 2', defense: 1 },
  ],
};

const scene = (args, cast = CASTS[args.ruleset ?? 'mekton']) =>
  show(tag(TAG, args, ...cast.map((member) => tag('damage-monitor', { ...member, compact: true }))));

/** Starts a fight in the page's order, and plays on through the scene's methods. `play` gets the fighters' ids. */
const fight =
  (play) =>
  ({ canvasElement }) => {
    const element = canvasElement.querySelector(TAG);
    const ids = element.fighters.filter(({ reserve }) => !reserve).map(({ id }) => id);
    element.startFight({ initiative: Object.fromEntries(ids.map((id, index) => [id, 18 - 2 * index])) });
    play(element, ids);
  };

const hit = (damage) => ({ totals: { attack: 21, defense: 14, damage } });

function openingBlows(element, [kei, oona, first, second]) {
  element.attack(kei, first, { location: 'head' }, hit(6));
  element.nextTurn();
  element.attack(oona, second, { location: 'torso' }, hit(9));
  element.nextTurn();
}

export default {
  title: 'Elements/Combat scene',
  tags: ['autodocs'],
  ...reference(TAG),
  args: { name: 'Last orders', storage: 'off' },
  render: (args) => scene(args),
};

export const Mekton = {};

export const HeavyGear = { args: { name: 'Ambush at the oasis', ruleset: 'heavy-gear' } };

export const MidFight = { play: fight(openingBlows) };

/** Every guard who has yet to act attacks at once. */
export const MobAttack = { play: playOn(TAG, fight(openingBlows), press('All 3 attack & end turn')) };

/** One who is held is offered Break free on their turn. */
export const Held = {
  args: HeavyGear.args,
  play: fight((element, [, soren, rover]) => {
    element.nextTurn();
    element.attack(
      soren,
      rover,
      { maneuver: 'pin', location: 'right-arm' },
      { totals: { attack: 6, defense: 4 } },
    );
    element.nextTurn();
  }),
};

export const StunSaveOwed = { args: { 'stun-save': true }, play: fight(openingBlows) };

export const TypedDice = {
  play: playOn(TAG, fight(openingBlows), press('Dice & mods'), enter('attack-dice', '22')),
};

/** Tags stay on a tile and count in the odds. One fighter is waiting, and two are in reserve. */
export const TagsAndReserves = {
  render: (args) =>
    scene(args, [...CASTS.mekton, { name: 'Bouncer', side: 'Guards', count: 2, body: 10, reserve: true }]),
  play: playOn(
    TAG,
    fight((element, [kei, oona, guard]) => {
      element.tag(guard, { name: 'half-cover' });
      element.tag(oona, { name: 'Winded', attack: -1, rounds: 1 });
      element.aim(kei, guard);
      element.nextTurn();
      element.wait();
    }),
    press('Tag'),
  ),
};

/** One roll against everyone in the blast. */
export const Blast = {
  play: fight((element, [kei, , ...guards]) =>
    element.attack(kei, guards.slice(0, 3), { weapon: 'frag-grenade' }, { totals: { attack: 19 } }),
  ),
};

/** With the house rule, a gun's chip shows the shots left. */
export const Ammunition = {
  args: { ammo: 'on' },
  play: playOn(
    TAG,
    fight((element, [kei, , guard]) => element.attack(kei, guard, { weapon: 'combat-pistol' })),
    press('Combat pistol 13 14 left'),
  ),
};

export const Odds = { play: playOn(TAG, press('Odds')) };

export const Aftermath = {
  play: fight((element, ids) => {
    openingBlows(element, ids);
    element.setOut(ids[3], 'surrendered');
    element.setOut(ids[4], 'fled');
    element.attack(ids[0], ids[5], { weapon: 'combat-pistol', location: 'head' }, hit(12));
    element.endFight();
  }),
};

/** House rules on the scene count for everyone in it. */
export const HouseRules = {
  args: { bruises: false, 'death-margin': 2 },
  play: playOn(TAG, press('House rules')),
};

export const AddingMob = { play: playOn(TAG, press('Cast'), enter('copies', '5'), press('Add')) };

export const Empty = { render: (args) => scene(args, []) };

export const Compact = { args: { compact: true } };

/** The fight with no controls, for a wiki page or a big screen. */
export const Readonly = { args: { readonly: true }, play: fight(openingBlows) };

export const BadInput = { tags: ['bad-input'], args: { 'death-margin': -1 } };

export const NarrowColumn = { parameters: { column: 280 }, play: fight(openingBlows) };

export const DarkPage = { args: HeavyGear.args, parameters: { page: 'dark' }, play: Held.play };
