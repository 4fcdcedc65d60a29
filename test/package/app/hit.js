import { apply, condition, createCharacter } from 'blunt-trauma/rules';

const jeff = createCharacter({ body: 4, armor: ['light-mesh'] });
const { character } = apply(jeff, { type: 'hit', location: 'torso', amount: 9, source: 'ballistic' });
console.log(JSON.stringify(condition(character).locations.torso));
