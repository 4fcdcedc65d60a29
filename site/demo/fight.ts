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

function remember(id: string | null): void {
  try {
    if (id) localStorage.setItem(CURRENT, id);
    else localStorage.removeItem(CURRENT);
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

const passesOn = (target: EventTarget) =>
  target instanceof HTMLButtonElement && ['Share', 'Invite'].includes(target.textContent.trim());

/**
 * Nothing is saved until the visitor plays the fight or shares it. Each start is a scene of its own, so it
 * overwrites nothing: neither the last fight nor a table that it is on.
 */
export function showFight(section: HTMLElement): void {
  const place = section.querySelector<HTMLElement>('#fight-place')!;
  const [goBack, startOver] = section.querySelectorAll<HTMLElement>('#go-back, #start-over');
  let scene: CombatScene;
  let earlier: { id: string; isForgotten: boolean } | undefined;

  function show(id: string, saves: boolean): void {
    const cast = document.importNode(section.querySelector('template')!.content, true);
    scene = cast.querySelector('combat-scene')!;
    scene.id = id;
    if (!saves) scene.setAttribute('storage', 'off');
    place.replaceChildren(cast);
    remember(saves ? id : null);
  }

  function start(): void {
    show(`fight-${Date.now().toString(36)}`, false);
    playOpening(scene);
    // One move can be several records, so saving begins once it is over.
    scene.sceneView.scene.log.subscribe(() => queueMicrotask(beginSaving));
  }

  function beginSaving(): void {
    if (scene.storage) return;
    scene.removeAttribute('storage');
    remember(scene.id);
  }

  const id = remembered();
  if (id) show(id, true);
  else start();

  // A copy or a table is made from the saved fight.
  place.addEventListener('click', (event) => event.composedPath().some(passesOn) && beginSaving(), true);

  startOver!.addEventListener('click', () => {
    if (scene.storage) earlier = { id: scene.id, isForgotten: scene.forget() };
    start();
    goBack!.hidden = !earlier;
  });
  goBack!.addEventListener('click', () => {
    scene.forget();
    show(earlier!.id, true);
    if (earlier!.isForgotten) scene.undo();
    earlier = undefined;
    goBack!.hidden = true;
    startOver!.focus();
  });
}
