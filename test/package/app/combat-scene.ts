import 'blunt-trauma/combat-scene';

const scene = document.createElement('combat-scene');
scene.rest(1);
// @ts-expect-error -- hours are a number
scene.rest('all night');

// The scene's entry registers the monitor and the calculator too.
scene.querySelector('damage-monitor')?.undo();
scene.querySelector('called-shot-calc')?.odds?.hit.toFixed(3);

scene.addEventListener('character-change', ({ detail }) => detail.character.name.length);
document.addEventListener('status-change', ({ detail }) => detail.to.length);
