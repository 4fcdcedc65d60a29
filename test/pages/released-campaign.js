// Version 0.3.0's own campaign page made the fixtures, and they never change. Port Arthur has three scenes: Docks was
// fought to its end, Palace has a Sniper in reserve, and Vault has three Wardens. Rin, Guard and Assassin have pictures.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

export const fixture = (name) => readFileSync(`test/fixtures/version-3/${name}`);

/** Gives a page's site what a browser had stored. */
export const store = (page, name) =>
  page.evaluate(
    (items) => {
      localStorage.clear();
      Object.assign(localStorage, items);
    },
    JSON.parse(fixture(name)),
  );

const PICTURES = new Set(String(fixture('campaign/file.json')).match(/data:image[^"]+/g));

/** Each fighter of the scene that a page shows, with their Wounds, notes and picture. */
export async function castOn(page) {
  const characters = await page.locator('combat-scene').evaluate(({ characters }) => characters);
  return characters.map(({ name, marks, notes, portrait }) =>
    [
      `${name} ${Object.values(marks).reduce((sum, { wounds }) => sum + wounds, 0)}`,
      notes,
      PICTURES.has(portrait) ? 'pictured' : portrait,
    ]
      .filter(Boolean)
      .join(', '),
  );
}

export const PARTY = ['Rin 6, Owes Kei, pictured', 'Kei 0'];

/** Checks the home screen and the finished scene, which it leaves open. */
export async function hasPortArthur(builder) {
  await builder.home();
  await builder.page.getByRole('heading', { name: 'Port Arthur' }).waitFor();
  assert.deepEqual(await builder.names('party'), ['Rin', 'Kei']);
  assert.deepEqual(await builder.names('foes'), ['Guard', 'Assassin', 'Sniper', 'Warden']);
  assert.deepEqual(await builder.names('scenes'), ['Docks', 'Palace', 'Vault']);
  assert.match(await builder.card('Rin'), /torso 2 wounds, 10 bruises/);
  assert.match(await builder.card('Docks'), /Finished/);
  await builder.run('Docks');
  assert.deepEqual(await castOn(builder.page), [
    ...PARTY,
    'Guard 1 0, HUSH bribed, pictured',
    'Guard 2 18, HUSH bribed, pictured',
  ]);
}

export async function hasDocksRecap({ page }) {
  await page.getByText('Victory for Guards').first().waitFor();
  await page.getByText('Guard 2’s tonfa hits Rin in the right leg: 6 bruises.').first().waitFor();
  await page.getByText('Guard 2’s tonfa knocks out Kei: 6 bruises to the torso.').first().waitFor();
}

export const reservesOn = (page) =>
  page
    .locator('combat-scene')
    .evaluate(({ fighters }) => fighters.filter(({ reserve }) => reserve).map(({ name }) => name));
