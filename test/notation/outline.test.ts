import { expect } from '@open-wc/testing';
import { writeLines } from '../../src/notation/outline.js';

describe('an element written as lines', () => {
  it('names each child that is not a monitor', () => {
    const children = [
      { tag: 'damage-monitor', attributes: { name: 'Kei' } },
      { tag: 'called-shot-calc', attributes: { skill: '12' } },
    ];
    expect(writeLines({ tag: 'combat-scene', attributes: { name: 'Bar' }, children })).to.equal(
      'name: Bar\n---\nname: Kei\n---\nelement: called-shot-calc\nskill: 12',
    );
  });
});
