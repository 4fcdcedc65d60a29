// A scene on the page, and reading it as its game master does.
import '../../src/embed/combat-scene.js';
import { showOne } from '../elements/page.js';
import { click, parts, visible, wordsIn } from '../elements/user.js';

export const GEAR = 'ruleset="heavy-gear"';

export const wound = (amount: number) => ({ type: 'mark', location: 'head', kind: 'wound', amount }) as const;

/** Each of the cast is a compact monitor's attributes, or else markup. */
export async function sceneOf(attributes: string, ...cast: string[]) {
  const inside = cast.map((each) =>
    each.startsWith('<') ? each : `<damage-monitor compact ${each}></damage-monitor>`,
  );
  const scene = await showOne('combat-scene', attributes, inside.join(''));
  const fighter = (name: string) => scene.fighters.find((each) => each.name === name)!;
  const nameOn = (tile: Element) => tile.querySelector('.name')!.textContent;
  const tile = (name: string) => parts(scene, 'tile').find((each) => nameOn(each) === name)!;
  return {
    scene,
    fighter,
    tile,
    id: (name: string) => fighter(name).id,
    monitor: (index: number) => scene.querySelectorAll('damage-monitor')[index]!,
    names: () => scene.characters.map(({ name }) => name),
    /** The names on the tiles that have a part. */
    tiles: (part = 'tile') => parts(scene, part).map(nameOn),
    /** Those who are still to act in this round. */
    order: () =>
      [...scene.shadowRoot!.querySelectorAll('[part=turn-order] li:not(.later) .name')].map(
        (each) => each.textContent,
      ),
    tags: (name: string) => [...tile(name).querySelectorAll('[part=tag]')].map(wordsIn),
    stamps: (name: string) => wordsIn(tile(name).querySelector('.stamps')!),
    tap: (name: string) => click(tile(name)),
    /** Starts a fight in which everyone acts in the page's order. */
    startInOrder: () =>
      scene.startFight({
        initiative: Object.fromEntries(
          scene.fighters.filter(({ reserve }) => !reserve).map(({ id }, at) => [id, 30 - at]),
        ),
      }),
    headline: () => wordsIn(visible(scene, '.headline > b')[0]!),
    sum: () => wordsIn(scene.shadowRoot!.querySelector('[part=sum]')!),
  };
}

/** The controls in one fighter's row of a panel. */
export const inRow = (scene: Element, name: string, selector: string) =>
  visible<HTMLInputElement>(scene, `[role=group][aria-label="${name}"] ${selector}`);
