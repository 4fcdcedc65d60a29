export const LIMBS = ['right-arm', 'left-arm', 'right-leg', 'left-leg'] as const;
const EXTREMITIES = ['right-hand', 'left-hand', 'right-foot', 'left-foot'] as const;
const VITALS = ['head', 'eyes', 'ears', 'neck', 'groin'] as const;
export const LOCATIONS = ['torso', ...VITALS, ...LIMBS, ...EXTREMITIES] as const;
export type Location = (typeof LOCATIONS)[number];

const among =
  <Part extends Location>(list: readonly Part[]) =>
  (location?: Location): location is Part =>
    list.some((part) => part === location);
export const isVital = among(VITALS);
export const isLimb = among(LIMBS);
const isExtremity = among(EXTREMITIES);

/** The dice that it costs to aim at something of each size. */
export const SIZES = { torso: -1, limb: -2, head: -3, finger: -4 };
export type Size = keyof typeof SIZES;

export function sizeOf(location: Location): Size {
  if (location === 'torso') return 'torso';
  if (location === 'eyes' || location === 'ears') return 'finger';
  return isLimb(location) ? 'limb' : 'head';
}

/** The points of injury that make a location useless. */
export const uselessAt = (location?: Location) =>
  isLimb(location) ? 2 : isExtremity(location) ? 1 : Infinity;

const LIMB_OF: Partial<Record<Location, Location>> = {
  'right-hand': 'right-arm',
  'left-hand': 'left-arm',
  'right-foot': 'right-leg',
  'left-foot': 'left-leg',
};

/** The arm of a hand, or the leg of a foot. */
export const limbOf = (location: Location) => LIMB_OF[location] ?? location;

export const CHINK_DICE = -3;
export const KNOCKED_DOWN = -2;
/** The difficulty of hitting someone who is down. */
export const DOWN_DIFFICULTY = 1;
export const HAND_TO_HAND_REDUCTION = 10;

/** The dice that each maneuver costs. */
export const MANEUVERS = { trip: -1, 'trip-attack': -2, lock: -2, pin: -3 };
export type Maneuver = keyof typeof MANEUVERS;

export const isHold = (maneuver?: Maneuver) => maneuver === 'lock' || maneuver === 'pin';
export const isTrip = (maneuver?: Maneuver) => !!maneuver && !isHold(maneuver);

export const TRAITS = ['agility', 'build', 'fitness', 'perception', 'psyche', 'willpower'] as const;

export const SPECIALIZATIONS = ['wrestling', 'segal', 'monk'] as const;
export type Specialization = (typeof SPECIALIZATIONS)[number];

export const SOURCES = ['unarmed', 'hand-weapon', 'blunt', 'edged', 'ballistic', 'beam', 'impact'] as const;
export type Source = (typeof SOURCES)[number];

export const isRanged = (source: Source) => source === 'ballistic' || source === 'beam';

export const ARMOR_KINDS = ['ballistic', 'rigid'] as const;

const SUIT: Location[] = ['torso', 'groin', ...LIMBS];
const ALL_BUT_EYES = LOCATIONS.filter((location) => location !== 'eyes');
const flak = (value: number, covers: Location[]) => ({ value, kind: 'ballistic', covers });
const rigid = (value: number, covers: Location[]) => ({ value, kind: 'rigid', covers });

export const ARMOR = {
  'light-flak-vest': flak(15, ['torso']),
  'medium-flak-vest': flak(25, ['torso']),
  'heavy-flak-vest': flak(35, ['torso']),
  duster: flak(10, SUIT),
  'light-flak-suit': flak(20, SUIT),
  'combat-light-flak': flak(20, ALL_BUT_EYES),
  'medium-flak-suit': flak(30, ALL_BUT_EYES),
  'heavy-flak-suit': flak(40, ALL_BUT_EYES),
  turtleshell: rigid(60, ALL_BUT_EYES),
  'light-helmet': rigid(5, ['head', 'ears']),
  helmet: rigid(10, ['head', 'ears']),
};

export interface Weapon {
  /** For a catalog melee weapon, what it adds to the attacker's armed or unarmed damage. */
  multiplier: number;
  source: Source;
  accuracy: number;
  blast?: boolean;
}

const weapon = (source: Source, multiplier: number, accuracy = 0): Weapon => ({
  multiplier,
  source,
  accuracy,
});

export const WEAPONS = {
  fist: weapon('unarmed', 0),
  'brass-knuckles': weapon('hand-weapon', 2),
  'punch-knife': weapon('hand-weapon', 5),
  club: weapon('blunt', 5),
  nightstick: weapon('blunt', 5),
  sap: weapon('blunt', 3),
  staff: weapon('blunt', 7),
  knife: weapon('edged', 7),
  vibroknife: weapon('edged', 9),
  machete: weapon('edged', 10),
  spear: weapon('edged', 10),
  sword: weapon('edged', 12),
  vibromachete: weapon('edged', 15),
  vibrosword: weapon('edged', 20),
  'pistol-6mm': weapon('ballistic', 10),
  'pistol-9mm': weapon('ballistic', 15),
  'pistol-11mm': weapon('ballistic', 20),
  'pistol-13mm': weapon('ballistic', 25),
  'submachine-gun': weapon('ballistic', 20),
  'rifle-7mm': weapon('ballistic', 22),
  'heavy-rifle-9mm': weapon('ballistic', 30),
  'sniper-rifle-15mm': weapon('ballistic', 40, 1),
  'frag-grenade': { ...weapon('ballistic', 26), blast: true },
  'concussion-grenade': { ...weapon('impact', 30), blast: true },
};

/** Whether it is used at arm's length, where the attacker's own damage counts and it can parry. */
export const isClose = ({ source, blast }: Weapon) => !isRanged(source) && !blast;

/** What a full gun holds. */
export const SHOTS: Partial<Record<keyof typeof WEAPONS, number>> = {
  'pistol-6mm': 30,
  'pistol-9mm': 20,
  'pistol-11mm': 12,
  'pistol-13mm': 8,
  'submachine-gun': 30,
  'rifle-7mm': 20,
  'heavy-rifle-9mm': 10,
  'sniper-rifle-15mm': 10,
};

export const HOUSE_RULE_CHOICES = {
  belowZeroDice: ['penalty', 'unskilled', 'impossible'],
  fumble: ['zero', 'one'],
} as const;

/** What an attack has where nobody has said otherwise. */
export const ATTACK_DEFAULTS = {
  weapon: 'pistol-9mm',
  unarmed: 'fist',
  skill: 3,
  defense: 2,
  difficulty: 4,
} as const;
