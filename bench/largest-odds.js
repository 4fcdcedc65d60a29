import { compareAttacks, HEAVY_GEAR_ARMOR, LIMITS, MEKTON_ARMOR } from 'blunt-trauma/rules';
import { ms, timed } from './timing.js';

const slowest = (job, tables) => {
  const times = tables.map(
    ([target, attack]) => timed(() => compareAttacks(target, attack, { attacks: LIMITS.attacks })).time,
  );
  return { job: `compareAttacks, 50 attacks: ${job}`, figure: `${ms(Math.max(...times))} at worst` };
};

const outfits = (catalog) => [[], ...Object.keys(catalog).map((id) => [id])];

/** The largest tables that the catalogs allow. A refusal throws. */
export const measure = () => [
  slowest(
    'Mekton, BODY 20 in each armor, gatling gun',
    outfits(MEKTON_ARMOR).map((armor) => [
      { body: 20, armor },
      { skill: 14, defense: { skill: 10 }, weapon: 'gatling-gun', damageBonus: '8d6' },
    ]),
  ),
  slowest(
    'Heavy Gear, Health 20 in each armor, Segal holds with 20 dice a side',
    outfits(HEAVY_GEAR_ARMOR).map((armor) => [
      { ruleset: 'heavy-gear', health: 20, armor },
      { skill: 20, defense: { skill: 20 }, weapon: 'fist', baseDamage: 1, specialization: 'segal' },
    ]),
  ),
];
