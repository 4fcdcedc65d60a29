// What the tests of saving do with the sheets on a page.
import { takeHit } from './player.js';
import { publish } from './site.js';

export const monitor = (attributes) => `<damage-monitor ${attributes}></damage-monitor>`;
export const JEFF = monitor('name="Jeff" body="4"');

export const stab = (within, amount) => takeHit(within, amount, 'edged');
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** The torso wounds of each monitor's character, or of everyone in the page's scene. */
export const wounds = (page) =>
  page.evaluate(() => {
    const all = document.querySelector('combat-scene')?.characters;
    const characters =
      all ?? [...document.querySelectorAll('damage-monitor')].map(({ character }) => character);
    return characters.map(({ marks: { torso } }) => (torso?.wounds ?? 0) + (torso?.overflow ?? 0));
  });

/** Marks wounds on the torso of the page's nth monitor, as a script would. */
export const wound = (page, index, amount) =>
  page
    .locator('damage-monitor')
    .nth(index)
    .evaluate(
      (each, points) => each.apply({ type: 'mark', location: 'torso', kind: 'wound', amount: points }),
      amount,
    );

/** The author saves the page with other markup, and the reader reloads it. */
export async function republish(page, body) {
  publish(body);
  await page.reload();
}
