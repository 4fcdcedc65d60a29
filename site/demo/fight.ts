import type { CombatScene } from '../../src/scene/combat-scene/combat-scene.js';

/** Holds the id of the scene that the visitor is playing. */
const CURRENT = 'blunt-trauma-demo';

function remembered(): string | null {
  try {
    return localStorage.getItem(CURRENT);
  } catch {
    return null;
  }
}

function remember(id: string): void {
  try {
    localStorage.setItem(CURRENT, id);
  } catch {
    // The scene says that nothing is being saved.
  }
}

/** Plays a round and a bit with known dice, and leaves Zoë with a roll to make. */
function playOpening(scene: CombatScene): void {
  const [zoe, bruno, mika, first, second, third] = scene.fighters.map(({ id }) => id);
  const order = [first, bruno, zoe, second, mika, third];
  scene.startFight({ initiative: Object.fromEntries(order.map((id, place) => [id!, 16 - place])) });

  function turn(
    target: string | undefined,
    location: 'head' | 'torso',
    attack: number,
    defense: number,
    damage: number[],
  ) {
    scene.attack(
      scene.turn!,
      target!,
      { location },
      { dice: { attack: [attack], defense: [defense], damage } },
    );
    scene.nextTurn();
  }
  turn(bruno, 'torso', 7, 4, [5]);
  turn(third, 'torso', 6, 3, [2, 1]);
  turn(first, 'torso', 7, 6, [6]);
  turn(zoe, 'torso', 8, 2, [4]);
  scene.tag(mika!, { name: 'half-cover' });
  turn(second, 'torso', 7, 5, [3]);
  turn(mika, 'torso', 9, 3, [3]);
  scene.tag(second!, { name: 'Drunk', attack: -1 });
  turn(bruno, 'torso', 6, 5, [3]);
  turn(third, 'head', 8, 4, [3, 2]);
}

/** Each start is a scene of its own, so it overwrites nothing: neither the last fight nor a table that it is on. */
export function showFight(section: HTMLElement): void {
  const place = section.querySelector('#fight-place')!;
  const [goBack, startOver] = section.querySelectorAll<HTMLElement>('#go-back, #start-over');
  let earlier: { id: string; isForgotten: boolean } | undefined;

  function show(id: string): CombatScene {
    const cast = document.importNode(section.querySelector('template')!.content, true);
    const scene = cast.querySelector('combat-scene')!;
    scene.id = id;
    place.replaceChildren(cast);
    remember(id);
    return scene;
  }
  const start = () => playOpening(show(`fight-${Date.now().toString(36)}`));

  const id = remembered();
  if (id) show(id);
  else start();

  /** Gives up the fight that is there, so that the next visit frees its room. */
  function leave() {
    const scene = place.querySelector('combat-scene')!;
    return { id: scene.id, isForgotten: scene.forget() };
  }

  startOver!.addEventListener('click', () => {
    earlier = leave();
    start();
    goBack!.hidden = false;
  });
  goBack!.addEventListener('click', () => {
    leave();
    const scene = show(earlier!.id);
    if (earlier!.isForgotten) scene.undo();
    goBack!.hidden = true;
    startOver!.focus();
  });
}
