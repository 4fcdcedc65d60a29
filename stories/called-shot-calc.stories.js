import { HURT_MIRANDA, JEFF, MIRANDA } from './characters.js';
import { enter, playOn, press, see } from './gestures.js';
import { monitor, show, tag } from './markup.js';
import { reference } from './reference.js';

const TAG = 'called-shot-calc';

export default {
  title: 'Elements/Called shot calculator',
  tags: ['autodocs'],
  ...reference(TAG),
  render: (args) => show(tag(TAG, args)),
};

export const Mekton = {
  args: { name: 'Bouncer', body: 6, weapon: 'spin-kick', location: 'head', skill: 14, defense: 10 },
};

export const MektonBurst = {
  args: { ...JEFF, armor: 'light mesh', weapon: 'assault-rifle', skill: 13, difficulty: 15 },
};

export const MektonCustomWeapon = {
  args: { ...JEFF, weapon: 'custom', damage: '2d6+1', source: 'blunt', skill: 12 },
};

export const MektonNamedBlast = {
  args: { ...JEFF, 'weapon-name': 'Pipe bomb', damage: '4d6', source: 'ballistic', blast: true, skill: 11 },
};

export const MektonSingleShot = { args: { ...JEFF, weapon: 'submachine-gun', single: true, skill: 13 } };

export const MektonRolled = { args: Mekton.args, play: playOn(TAG, press('Roll'), see('result')) };

/** A number that the dice cannot show is a total. Each field says how it is read. */
export const MektonTypedDice = {
  args: Mekton.args,
  play: playOn(TAG, enter('attack-dice', '22'), enter('defense-dice', '10.3'), see('verdict')),
};

/** The target's hurt legs count against their defense, and Situations can overrule that. */
export const MektonHurtLegs = {
  args: { ...Mekton.args, injuries: 'left leg 9 bruises' },
  play: playOn(TAG, press('Situations (1)')),
};

export const MektonTargetDown = { args: { ...Mekton.args, injuries: 'torso 12 bruises' } };

export const AllWaysToAttack = { args: Mekton.args, play: playOn(TAG, press('All 42 ways to attack')) };

export const HeavyGear = { args: { ...MIRANDA, weapon: 'pistol-9mm', location: 'head', skill: 4 } };

export const HeavyGearChink = {
  args: { ...MIRANDA, armor: 'heavy flak suit', weapon: 'rifle-7mm', chink: true, skill: 5 },
};

export const HeavyGearPin = {
  args: {
    ...MIRANDA,
    weapon: 'fist',
    skill: 5,
    'base-damage': 8,
    specialization: 'segal',
    maneuver: 'pin',
    location: 'left-arm',
  },
};

export const HeavyGearObject = { args: { ruleset: 'heavy-gear', object: 'head', skill: 4, difficulty: 4 } };

export const HeavyGearSituations = { args: HeavyGear.args, play: playOn(TAG, press('Situations')) };

/** Inside a monitor, the odds are against that character as they stand, and Apply marks their sheet. */
export const NestedInMonitor = {
  args: { weapon: 'pistol-9mm', skill: 3 },
  render: (args) => show(monitor(HURT_MIRANDA, tag(TAG, args))),
};

export const WaitingForMonitor = { args: { for: 'latecomer' } };

/** Odds that would take too long are refused before they start. Rolling still works. */
export const OddsTooLarge = {
  tags: ['bad-input'],
  args: { hits: 'head 200; torso 200', weapon: 'custom', damage: '100d100', source: 'ballistic', burst: 20 },
};

export const Compact = { args: { ...Mekton.args, compact: true } };

export const Readonly = { args: { ...HeavyGear.args, readonly: true } };

export const BadInput = { tags: ['bad-input'], args: { ...JEFF, weapon: 'rubber chicken' } };

export const NarrowColumn = { args: HeavyGear.args, parameters: { column: 280 } };

export const DarkPage = { args: Mekton.args, parameters: { page: 'dark' } };

/** `show` leaves only the attack and its odds. */
export const AttackAndVerdict = {
  args: { weapon: 'spin-kick', location: 'head', show: ['attack', 'verdict'] },
};
