// The widgets of heavy-gear.mdx.
import { monitor, show, tag } from '../markup.js';

export default { title: 'Guides/Heavy Gear', tags: ['!dev'] };

const GUARD = { ruleset: 'heavy-gear', name: 'Guard' };

export const Thresholds = { render: () => show(monitor(GUARD)) };

export const Bruises = { render: () => show(monitor({ ...GUARD, injuries: '2 deep bruises 48h' })) };

export const CalledShots = {
  render: () => show(tag('called-shot-calc', { ...GUARD, weapon: 'pistol-9mm', location: 'head', skill: 4 })),
};

export const Armor = { render: () => show(tag('armor-picker', { ...GUARD, armor: 'duster' })) };

export const Holds = {
  render: () => {
    const fighter = { weapon: 'fist', skill: 5, specialization: 'segal', 'base-damage': 7 };
    const pin = tag('called-shot-calc', { ...fighter, maneuver: 'pin', location: 'left-arm', defense: 2 });
    return show(monitor(GUARD, pin));
  },
};
