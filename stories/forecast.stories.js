import { enter, playOn, press, see } from './gestures.js';
import { show, tag } from './markup.js';

const TAG = 'combat-scene';

const side = (name, ...members) => members.map((member) => ({ ...member, side: name }));

const PARTY = side(
  'Party',
  { name: 'Kei', body: 7, armor: 'flight jacket', attacks: 'thrust kick 15; combat pistol 14', defense: 13 },
  { name: 'Oona', body: 9, attacks: 'barstool 14', defense: 11 },
  { name: 'Sable', armor: 'light mesh', attacks: 'automag 14', defense: 13 },
);

const guards = (count, attacks) => side('Guards', { name: 'Guard', count, attacks, defense: 9 });

const ROVERS = [
  ...side(
    'Party',
    { name: 'Miranda', agility: 1, attacks: '9mm pistol 3; fist 2' },
    { name: 'Soren', armor: 'duster', attacks: 'fist 4 (specialization wrestling)', defense: 3 },
  ),
  ...side('Rovers', { name: 'Rover', count: 3, stamina: 20, attacks: 'machete 2', defense: 1 }),
];

const scene = (cast, attributes) =>
  show(
    tag(
      TAG,
      { name: 'The loading dock', storage: 'off', ...attributes },
      ...cast.map((member) => tag('damage-monitor', { ...member, compact: true })),
    ),
  );

/** A story that opens the forecast of a cast, and then makes further gestures. */
const story = (cast, attributes, ...gestures) => ({
  render: () => scene(cast, attributes),
  play: playOn(TAG, press('Forecast'), see('forecast-verdict'), ...gestures),
});

const GEAR = { ruleset: 'heavy-gear' };

export default { title: 'Elements/Forecast' };

export const Safe = story([...PARTY, ...guards(2, 'punch 9')]);

export const Risky = story([...PARTY, ...guards(1, 'hideout pistol 11')]);

export const Dangerous = story([...PARTY, ...guards(2, 'hideout pistol 12')]);

export const Deadly = story([...PARTY, ...guards(4, 'submachine gun 12')]);

/** Fists do nothing to powered armor. */
export const Stalemate = story(
  ['Party', 'Guards'].map((name) => ({ name: 'Trooper', side: name, armor: 'powered armor' })),
);

export const HeavyGear = story(ROVERS, GEAR);

export const Ambush = story(ROVERS, GEAR, enter('ambush', 'Rovers'));

export const OneFight = story(ROVERS, GEAR, press('Show one fight'), press('How many?'), press('As a table'));

/** It starts from the wounds and the turn as they stand. */
export const MidFight = {
  render: () => scene([...PARTY, ...guards(3, 'hideout pistol 11')]),
  play: playOn(
    TAG,
    ({ canvasElement }) => {
      const element = canvasElement.querySelector(TAG);
      const ids = element.fighters.map(({ id }) => id);
      element.startFight({ initiative: Object.fromEntries(ids.map((id, at) => [id, 10 + at])) });
      element.attack(
        ids[5],
        ids[1],
        { location: 'torso' },
        { totals: { attack: 21, defense: 14, damage: 9 } },
      );
    },
    press('Forecast'),
    see('forecast-verdict'),
  ),
};

export const NoSides = {
  render: () => scene([{ name: 'Kei' }, { name: 'Oona' }]),
  play: playOn(TAG, press('Forecast')),
};

export const NarrowColumn = { ...HeavyGear, parameters: { column: 280 } };

export const DarkPage = { ...HeavyGear, parameters: { page: 'dark' } };
