// Makes the README's picture from the built script.
import { SCRIPT_TAG, scriptSite } from './test/script-site.js';

const FILE = 'docs/screenshot.png';

const CAST = [
  'name="Kei" side="Party" body="7" attacks="thrust kick 15; combat pistol 13" injuries="left arm 2 wounds 3 bruises"',
  'name="Oona" side="Party" body="9" attacks="barstool 14" injuries="torso 6 bruises"',
  'name="Jeff" side="Party" body="4" attacks="club 12" injuries="torso 3 wounds 2 bruises; head 2 bruises"',
  'name="Zoë" side="Party" attacks="spin kick 14"',
  'name="Guard" side="Guards" count="6" body="5" armor="light mesh" attacks="tonfa 11" defense="9"',
];

const PAGE = `${SCRIPT_TAG}
  <body style="margin: 0; padding: 0 12px; display: flow-root; font-family: system-ui, sans-serif">
    <combat-scene name="Last orders">${CAST.map((each) => `<damage-monitor compact ${each}></damage-monitor>`).join('')}</combat-scene>
  </body>`;

/** Runs in the page: three attacks with dice from the table. */
function play(scene) {
  const [kei, oona, jeff, zoe, ...guards] = scene.fighters.map(({ id }) => id);
  const order = [oona, zoe, kei, guards[0], guards[1], jeff, ...guards.slice(2)];
  scene.startFight({ initiative: Object.fromEntries(order.map((id, place) => [id, 18 - place])) });
  const strike = (attacker, target, location, damage) =>
    scene.attack(attacker, target, { location }, { dice: { attack: [8], defense: [4], damage } });
  strike(oona, guards[2], 'right-arm', [5, 3]);
  scene.nextTurn();
  strike(zoe, guards[1], 'head', [3]);
  scene.nextTurn();
  strike(kei, guards[0], 'torso', [5]);
}

const site = await scriptSite();
try {
  const view = { viewport: { width: 1060, height: 900 }, deviceScaleFactor: 1.5, reducedMotion: 'reduce' };
  const { page, faults } = await site.open(PAGE, view);
  await page.locator('combat-scene').evaluate(play);
  await page.locator('[part~=result]').waitFor();
  if (faults.length > 0) throw new Error(faults.join('\n'));
  await page.locator('body').screenshot({ path: FILE });
  console.log(`Wrote ${FILE}`);
} finally {
  await site.close();
}
