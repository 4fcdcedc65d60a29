import { compareAttacks, createCharacter } from 'blunt-trauma/rules';
import { median, ms, timed } from './timing.js';

const ROUNDS = 200;
const MEKTON = { body: 6, armor: ['light-mesh', 'light-helmet'] };
const HEAVY_GEAR = { ruleset: 'heavy-gear', armor: ['light-flak-suit'] };

const TABLES = [
  ['Mekton, combat pistol', MEKTON, { skill: 12, defense: { skill: 10 }, weapon: 'combat-pistol' }],
  ['Mekton, gatling gun', MEKTON, { skill: 12, defense: { skill: 10 }, weapon: 'gatling-gun' }],
  ['Heavy Gear, 9mm pistol', HEAVY_GEAR, { skill: 4, defense: { skill: 2 }, weapon: 'pistol-9mm' }],
  [
    'Heavy Gear, Segal fighter',
    HEAVY_GEAR,
    { skill: 5, defense: { skill: 2 }, weapon: 'fist', baseDamage: 8, specialization: 'segal' },
  ],
];

/** The table that the calculator works out on every keystroke. */
export const measure = () =>
  TABLES.map(([name, spec, attack]) => {
    const target = createCharacter(spec);
    const timeFor = (attacks) =>
      median(
        Array.from(
          { length: ROUNDS },
          (_, round) =>
            timed(() => compareAttacks(target, { ...attack, modifier: (round % 7) - 3 }, { attacks })).time,
        ),
      );
    const [ten, one] = [timeFor(10), timeFor(1)];
    return { job: `compareAttacks: ${name}`, figure: `${ms(one)} for 1 attack, ${ms(ten)} for 10` };
  });
