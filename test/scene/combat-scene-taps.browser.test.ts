// Slow double taps. The touches are real, and are given their times, so that no test waits.
import { expect } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import { sceneOf } from './combat-scene-page.js';
import { drawn, heard } from '../elements/page.js';
import { button } from '../elements/user.js';

const TOUGH = 'hits="head 90; torso 90; right arm 90; left arm 90; right leg 90; left leg 90"';
const KEI = `name="Kei" side="Party" attacks="club 12" ${TOUGH}`;
const GUARDS = `name="Guard" side="Guards" count="3" ${TOUGH}`;

let now = 0;
for (const type of ['pointerdown', 'click'])
  addEventListener(
    type,
    (event) => Object.defineProperty(event, 'timeStamp', { value: now, configurable: true }),
    true,
  );

/** Touches a control again and again, at the place where it first is. Each touch comes so many ms after the last. */
async function touchAfter(control: Element, ...pauses: number[]) {
  control.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = control.getBoundingClientRect();
  for (const pause of pauses) {
    now += pause;
    await executeServerCommand('taps', { by: 'touch', points: [[x + width / 2, y + height / 2]] });
    await drawn();
  }
}

async function fighting(...cast: string[]) {
  const { scene, startInOrder } = await sceneOf('', ...cast);
  startInOrder();
  await drawn();
  return { scene, rolls: heard(scene, 'attack-roll') };
}

describe('a slow double tap', () => {
  for (const pause of [470, 530]) {
    it(`on Roll, ${pause} ms apart, makes one attack`, async () => {
      const { scene, rolls } = await fighting(KEI, GUARDS);
      await touchAfter(button(scene, 'Roll'), 5000, pause);
      expect(rolls.length).to.equal(1);
      await touchAfter(button(scene, 'Attack again'), 400);
      expect(rolls.length).to.equal(2);
    });
  }

  it('on a mob’s attack does not press what takes its place', async () => {
    const { scene, rolls } = await fighting(`${GUARDS} attacks="club 12"`, KEI);
    const changes = heard(scene, 'attack-change');
    await touchAfter(button(scene, 'All 3 attack & end turn'), 5000, 530);
    expect([rolls.length, changes.length]).to.eql([3, 0]);
  });

  it('on a calculator’s Roll makes one attack', async () => {
    const { scene, rolls } = await fighting(KEI, GUARDS, '<called-shot-calc></called-shot-calc>');
    await touchAfter(button(scene.querySelector('called-shot-calc')!, 'Roll'), 5000, 530);
    expect(rolls.length).to.equal(1);
  });

  it('is not taken for passing over several turns, though a quick one on Next acts once', async () => {
    const { scene } = await fighting(KEI, GUARDS);
    const turns = heard(scene, 'turn-change');
    await touchAfter(button(scene, 'Next'), 5000, 300);
    expect(turns.length).to.equal(1);
    await touchAfter(button(scene, 'Next'), 5000, 400, 400);
    expect(turns.length).to.equal(4);
  });

  it('is not taken for quick play', async () => {
    const { scene, rolls } = await fighting(KEI, GUARDS);
    await touchAfter(button(scene, 'Roll'), 5000);
    await touchAfter(button(scene, 'Next'), 200);
    await touchAfter(button(scene, 'Roll'), 200);
    expect(rolls.length).to.equal(2);
  });
});
