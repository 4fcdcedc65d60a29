import 'blunt-trauma/called-shot-calc';

const calculator = document.createElement('called-shot-calc');
calculator.attack = { skill: 12, defense: { skill: 10 }, weapon: 'kick' };

calculator.addEventListener('attack-roll', ({ detail }) => detail.result.hit satisfies boolean);
document.addEventListener('attack-change', ({ detail }) => {
  detail.odds?.down.toFixed(3);
  // @ts-expect-error -- odds that are refused are null
  detail.odds.down.toFixed(3);
});
