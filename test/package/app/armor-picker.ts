import 'blunt-trauma/armor-picker';

const picker = document.createElement('armor-picker');
picker.armor = ['light-mesh'];
// @ts-expect-error -- armor is a list
picker.armor = 5;

picker.addEventListener('armor-change', ({ detail }) => detail.armor[0]?.covers.length);
// @ts-expect-error -- this event has no odds
document.addEventListener('armor-change', ({ detail }) => detail.odds);
document.addEventListener('armor-change', ({ detail }) => detail.armor.length);
