// A site's storage after a long campaign, made by playing it with the built script.

export const EVENINGS = 40;

/** One of the party, as their own page has them. */
export const HERO = '<damage-monitor storage-key="hero-1" name="Hero 1" body="10"></damage-monitor>';

/** Runs in the page: a scene on a page of its own, in which the same party of four fights six new foes. */
export async function playEvening(evening) {
  const monitors = (length, attributes) =>
    Array.from(
      { length },
      (_, at) => `<damage-monitor compact body="10" ${attributes(at + 1)}></damage-monitor>`,
    ).join('');
  document.body.replaceChildren();
  history.replaceState(null, '', `?evening=${evening}`);
  document.body.innerHTML = `<combat-scene name="Evening ${evening}">
    ${monitors(4, (number) => `storage-key="hero-${number}" name="Hero ${number}" side="Party"`)}
    ${monitors(6, (number) => `name="Foe ${evening}-${number}" side="Foes"`)}
  </combat-scene>`;
  const scene = document.querySelector('combat-scene');
  await scene.updateComplete;
  // Nobody plays before the page is on screen, which is when it starts to keep to the budget.
  for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
  scene.startFight();
  const ids = scene.fighters.map(({ id }) => id);
  // Marks and heals by turns, so that everyone lasts the evening.
  for (let change = 0; change < 100; change++) {
    const type = Math.floor(change / ids.length) % 2 ? 'heal' : 'mark';
    scene.apply(ids[change % ids.length], { type, location: 'torso', kind: 'wound', amount: 1 });
    if (change % 3 === 0) scene.nextTurn();
  }
  await scene.updateComplete;
}

const storedSize = () => Object.entries(localStorage).flat().join('').length;

/** Plays the evenings in a page that has the script, or until `enough` characters are stored, and gives how many are. */
export async function playCampaign(page, enough = Infinity) {
  let size = 0;
  for (let evening = 1; evening <= EVENINGS && size <= enough; evening++) {
    await page.evaluate(playEvening, evening);
    size = await page.evaluate(storedSize);
  }
  return size;
}
