export const LIMBS = ['right-arm', 'left-arm', 'right-leg', 'left-leg'] as const;
export const LOCATIONS = ['head', 'torso', ...LIMBS] as const;
export type Location = (typeof LOCATIONS)[number];

export const isVital = (location: Location) => location === 'head' || location === 'torso';

/** The faces of the location d10, lowest and highest. */
export const LOCATION_ROLLS: Record<Location, [number, number]> = {
  head: [1, 1],
  torso: [2, 4],
  'right-arm': [5, 5],
  'left-arm': [6, 6],
  'right-leg': [7, 8],
  'left-leg': [9, 10],
};

export const locationFor = (d10: number) => LOCATIONS.find((location) => d10 <= LOCATION_ROLLS[location][1])!;

type Build = [
  upToBody: number,
  head: number,
  torso: number,
  limb: number,
  stun: number,
  bonus: number | string,
];

const BUILDS: Build[] = [
  [2, 4, 8, 6, 4, -2],
  [4, 5, 10, 7, 5, -1],
  [7, 6, 12, 9, 6, 0],
  [9, 7, 14, 10, 7, 1],
  [10, 8, 16, 12, 8, 2],
  [12, 9, 18, 13, 9, 3],
  [14, 10, 21, 15, 10, '1d6'],
  [17, 12, 24, 18, 11, '2d6'],
  [19, 25, 50, 34, 12, '4d6'],
  [20, 50, 100, 67, 13, '8d6'],
];

export const MAX_BODY = 20;

const BY_BODY = Array.from({ length: MAX_BODY + 1 }, (_, body) => {
  const [, head, torso, limb, stun, damageBonus] = BUILDS.find(([upTo]) => body <= upTo)!;
  return { head, torso, limb, stun, damageBonus } as const;
});

/** What a BODY of 1 to 20 gives. */
export const buildOf = (body: number) => BY_BODY[body]!;

const RECOVERY: [upToBody: number, alone: number, withCare: number][] = [
  [4, 0, 2],
  [7, 1, 3],
  [MAX_BODY, 2, 4],
];

/** The Wounds that each location heals in a day. */
export function woundsPerDay(body: number, care: boolean): number {
  const [, alone, withCare] = RECOVERY.find(([upTo]) => body <= upTo)!;
  return care ? withCare : alone;
}

export const SOURCES = ['unarmed', 'blunt', 'edged', 'ballistic', 'beam', 'impact'] as const;
export type Source = (typeof SOURCES)[number];

export const dealsBruises = (source: Source) => source === 'unarmed' || source === 'blunt';
export const takesDamageBonus = (source: Source) => dealsBruises(source) || source === 'edged';
export const isRanged = (source: Source) => source === 'ballistic' || source === 'beam';

/** The share of its SP that each kind of armor has against Bruises. */
export const BRUISE_SHARE = { soft: 0, padded: 0.5, hard: 1 };
export type ArmorKind = keyof typeof BRUISE_SHARE;

const BELOW_NECK: Location[] = ['torso', ...LIMBS];
const piece = (sp: number, kind: ArmorKind, covers: readonly Location[] = LOCATIONS) => ({
  sp,
  kind,
  covers,
});

export const ARMOR = {
  'light-mesh': piece(10, 'soft', BELOW_NECK),
  'medium-mesh': piece(12, 'soft', BELOW_NECK),
  'heavy-mesh': piece(15, 'soft', BELOW_NECK),
  'flak-mesh': piece(18, 'soft', BELOW_NECK),
  'light-helmet': piece(20, 'hard', ['head']),
  'standard-helmet': piece(23, 'hard', ['head']),
  'heavy-helmet': piece(25, 'hard', ['head']),
  'light-plate': piece(20, 'hard', BELOW_NECK),
  'medium-plate': piece(23, 'hard', BELOW_NECK),
  'heavy-plate': piece(25, 'hard', BELOW_NECK),
  'flight-jacket': piece(12, 'soft', ['torso', 'right-arm', 'left-arm']),
  'space-suit': piece(5, 'soft'),
  'industrial-space-suit': piece(15, 'soft'),
  'military-space-suit': piece(25, 'hard'),
  'powered-armor': piece(28, 'hard'),
  'padded-vest': piece(10, 'padded', ['torso']),
};

export interface Weapon {
  damage: string | number;
  source: Source;
  accuracy: number;
  burst: number;
  armorPiercing: boolean;
  blast?: boolean;
}

const weapon = (source: Source, accuracy: number, damage: string, burst = 1): Weapon => ({
  damage,
  source,
  accuracy,
  burst,
  armorPiercing: source === 'edged',
});

export const WEAPONS = {
  punch: weapon('unarmed', 0, '1d2'),
  kick: weapon('unarmed', 0, '1d3'),
  'wheel-kick': weapon('unarmed', -1, '1d6'),
  'crescent-kick': weapon('unarmed', -2, '1d6+1'),
  'thrust-kick': weapon('unarmed', -3, '1d6+2'),
  'spin-kick': weapon('unarmed', -4, '1d6+3'),
  staff: weapon('blunt', 2, '1d6'),
  tonfa: weapon('blunt', 0, '1d10'),
  mace: weapon('blunt', -1, '3d6'),
  club: weapon('blunt', 0, '1d6'),
  sap: weapon('blunt', 0, '1d6'),
  barstool: weapon('blunt', -2, '2d6'),
  bottle: weapon('blunt', 0, '1d3'),
  dagger: weapon('edged', 0, '1d3'),
  'combat-knife': weapon('edged', 0, '1d6'),
  sword: weapon('edged', 1, '2d6'),
  'hideout-pistol': weapon('ballistic', 0, '1d10'),
  'combat-pistol': weapon('ballistic', 1, '2d6'),
  automag: weapon('ballistic', 1, '3d6'),
  magnum: weapon('ballistic', 2, '4d6'),
  'sniper-rifle': weapon('ballistic', 2, '5d6'),
  shotgun: weapon('ballistic', 0, '2d10'),
  'machine-pistol': weapon('ballistic', 0, '2d6', 5),
  'submachine-gun': weapon('ballistic', 1, '2d6', 5),
  'assault-rifle': weapon('ballistic', 0, '4d6', 5),
  'machine-gun': weapon('ballistic', 0, '5d6', 5),
  'gatling-gun': weapon('ballistic', -1, '5d6', 8),
  'energy-pistol': weapon('beam', 2, '4d6'),
  'energy-rifle': weapon('beam', 2, '6d6'),
  'heavy-energy-rifle': weapon('beam', 2, '8d6'),
  'frag-grenade': { ...weapon('ballistic', 0, '5d6'), blast: true },
};
export type WeaponId = keyof typeof WEAPONS;

/** The locations that each strike can name at no further cost. */
export const REACHES: Partial<Record<WeaponId, readonly Location[]>> = {
  punch: ['head', 'torso', 'right-arm', 'left-arm'],
  kick: ['right-leg', 'left-leg'],
  'wheel-kick': ['torso'],
  'thrust-kick': ['torso'],
  'crescent-kick': ['head', 'right-arm', 'left-arm'],
  'spin-kick': ['head'],
};

/** What a full gun holds. One that dials down holds dice. */
export const SHOTS: Partial<Record<WeaponId, number>> = {
  'hideout-pistol': 7,
  'combat-pistol': 15,
  automag: 8,
  magnum: 6,
  'sniper-rifle': 10,
  shotgun: 6,
  'machine-pistol': 20,
  'submachine-gun': 50,
  'assault-rifle': 50,
  'machine-gun': 100,
  'gatling-gun': 100,
  'energy-pistol': 40,
  'energy-rifle': 60,
  'heavy-energy-rifle': 5,
};

/** Weapons that dial down as far as 1d6, with their full number of dice. */
export const DIALS: Partial<Record<string, number>> = { 'energy-pistol': 4, 'energy-rifle': 6 };

/** Points of damage in a mecha-scale Kill. */
export const KILL = 25;

export const IMPAIRED_PENALTY = -4;

/** The difficulty of hitting someone who is down. */
export const DOWN_DIFFICULTY = 10;

/** The difficulty of placing a blast, unless the attack names one. */
export const BLAST_DIFFICULTY = 15;

/** What an attack has where nobody has said otherwise. */
export const ATTACK_DEFAULTS = {
  weapon: 'kick',
  unarmed: 'kick',
  skill: 12,
  defense: 10,
  difficulty: 15,
} as const;
