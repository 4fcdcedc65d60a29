import { expect } from '@open-wc/testing';
import { createCharacter } from '../../src/rules/index.js';
import { glanceAt } from '../../src/ui/parts/condition.js';

describe('injuries at a glance', () => {
  it('give the penalty to rolls only of the living', () => {
    const hurt = { ruleset: 'heavy-gear', injuries: [{ kind: 'wound', severity: 'deep' }] } as const;
    expect(glanceAt(createCharacter(hurt))).to.match(/2 to rolls/);
    expect(glanceAt(createCharacter({ ...hurt, killed: true }))).not.to.include('to rolls');
  });
});
