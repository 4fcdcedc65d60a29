// A bot taps the target that a forecast would pick, and otherwise presses only what the scene has lit: Roll or, for an
// empty gun, Reload, and then Next. The scene draws dice in the same order as a forecast does. With one seed the two
// therefore play the same fights, and agree exactly, which is a harder test than agreeing within the margin.
import { expect } from '@open-wc/testing';
import { FORCES } from '../../src/rules/fight/index.js';
import { seeded } from '../../src/rules/forecast/sampler.js';
import { condition } from '../../src/rules/index.js';
import { GEAR, sceneOf } from '../scene/combat-scene-page.js';
import { drawn, leave } from '../elements/page.js';
import { button, visible } from '../elements/user.js';

const [FIGHTS, ROUNDS, SEED] = [2, 4, 3];

const CASTS = {
  Mekton: [
    'ammo',
    'name="Kei" side="Party" attacks="Derringer 14 (damage 3d6, source ballistic, shots 1); club 14; sword 14"',
    'name="Officer" side="Allies" attacks="Zip gun 12 (damage 2d6, source ballistic, shots 1)"',
    'name="Guard" side="Guards" attacks="tonfa 12; combat pistol 11" defense="8"',
    'name="Sapper" side="Guards" attacks="Firecracker 9 (damage 1d6, source ballistic, blast); punch 9" defense="8"',
  ],
  'Heavy Gear': [
    `ammo ${GEAR}`,
    'name="Soren" side="Party" attacks="Derringer 3 (multiplier 12, source ballistic, shots 1); club 3; knife 3"',
    'name="Officer" side="Allies" attacks="Zip gun 2 (multiplier 10, source ballistic, shots 1)"',
    'name="Rover" side="Guards" attacks="knife 2; nightstick 2; 6mm pistol 2" defense="1"',
    'name="Sapper" side="Guards" attacks="Firecracker 2 (multiplier 8, source ballistic, blast); fist 2" defense="1"',
  ],
};

type Page = Awaited<ReturnType<typeof sceneOf>>;

const statusesIn = ({ scene }: Page) => scene.characters.map((each) => condition(each).status);
const teamOf = (side: string) => (side === 'Allies' ? 'Party' : side);
const standingIn = ({ scene }: Page) => scene.characters.filter((each) => condition(each).status === 'ok');
const teamsIn = (page: Page) => [...new Set(standingIn(page).map(({ side }) => teamOf(side)))];

/** A real mouse would take ten times as long, and has its own tests. */
async function tap(element: HTMLElement): Promise<void> {
  element.click();
  await drawn();
}

async function playTurn(page: Page, kept: Map<string, string>, random: () => number): Promise<void> {
  const { scene, tile } = page;
  const { name, side } = scene.fighters.find(({ id }) => id === scene.turn)!;
  const tileOf = (who: { name: string }) => tile(who.name).querySelector('button')!;
  const anyOf = <T>(all: T[]) => all[Math.floor(random() * all.length)]!;
  const foes = standingIn(page).filter((each) => teamOf(each.side) !== teamOf(side));
  const target = foes.find((foe) => foe.name === kept.get(name)) ?? anyOf(foes);
  await tap(tileOf(target));
  const beside = foes.filter((foe) => foe !== target && foe.side === target.side);
  if (visible(scene, '.hint').length && beside.length) await tap(tileOf(anyOf(beside)));
  if (button(scene, 'Roll').ariaDisabled) return tap(button(scene, 'Reload'));
  kept.set(name, target.name);
  return tap(button(scene, 'Roll'));
}

describe('a bot in the real scene agrees with that scene’s forecast', () => {
  for (const [ruleset, [attributes, ...cast]] of Object.entries(CASTS))
    for (const force of FORCES)
      it(`in ${ruleset}, under ${force}`, async function () {
        this.timeout(120_000);
        const setUp = () => (leave(), sceneOf(`storage="off" force="${force}" ${attributes}`, ...cast));
        const expected = await (await setUp()).scene.forecast({ fights: FIGHTS, rounds: ROUNDS, seed: SEED });

        const random = seeded(SEED);
        const played: { round: number; teams: string[]; statuses: string[] }[] = [];
        while (played.length < FIGHTS) {
          const page = await setUp();
          const { scene } = page;
          const kept = new Map<string, string>();
          scene.sceneView.scene.random = random;
          await tap(button(scene, 'Start fight'));
          while (teamsIn(page).length > 1 && scene.round <= ROUNDS) {
            await playTurn(page, kept, random);
            if (teamsIn(page).length > 1) await tap(button(scene, 'Next'));
          }
          played.push({ round: scene.round, teams: teamsIn(page), statuses: statusesIn(page) });
        }

        const share = (counts: (fight: (typeof played)[number]) => boolean) =>
          played.filter(counts).length / FIGHTS;
        const wins = (team: string) => share(({ teams }) => teams.join() === team);
        expect(expected.fighters.some(({ standing }) => standing < 1)).to.equal(true);
        expect(expected).to.deep.include({
          wins: { Party: wins('Party'), Guards: wins('Guards') },
          endsBy: Array.from({ length: ROUNDS }, (_, at) =>
            share(({ teams, round }) => teams.length === 1 && round <= at + 1),
          ),
          fighters: cast.map((_, at) => ({
            standing: share(({ statuses }) => statuses[at] === 'ok'),
            unconscious: share(({ statuses }) => statuses[at] === 'unconscious'),
            dead: share(({ statuses }) => statuses[at] === 'dead'),
          })),
        });
      });
});
