import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { type Action, type Character, condition, RulesError } from '../../src/rules/index.js';
import { Sheet } from '../../src/sheet/sheet.js';
import { histories, RULESET_IDS } from '../rules/arbitraries.js';
import { seeded } from '../rules/seeded.js';

const KEY = 'history-test';
const wound = (amount: number): Action => ({ type: 'mark', location: 'torso', kind: 'wound', amount });

function opened(): Sheet {
  const sheet = new Sheet();
  sheet.open(KEY);
  return sheet;
}

/** Plays the actions, and gives the character before and after each one that did something. */
function play(sheet: Sheet, actions: Action[], seed: number): Character[] {
  const random = seeded(seed);
  const states = [structuredClone(sheet.state)];
  for (const action of actions)
    if (sheet.act(action, { random })[0]) states.push(structuredClone(sheet.state));
  return states;
}

describe('a sheet’s history', () => {
  beforeEach(() => localStorage.clear());

  for (const ruleset of RULESET_IDS) {
    for (const reloaded of [false, true]) {
      it(`undoes and redoes any ${ruleset} play exactly${reloaded ? ', with a reload before each step' : ''}`, () => {
        fc.assert(
          fc.property(histories(ruleset, 6), ({ start, actions, seed }) => {
            localStorage.clear();
            let sheet = opened();
            const states = play(sheet, [{ type: 'replace', character: start }, ...actions], seed);
            const travel = (direction: 'undo' | 'redo') => {
              if (reloaded) sheet = opened();
              sheet.travel(direction);
              return sheet.state;
            };
            for (const state of states.slice(0, -1).reverse()) expect(travel('undo')).to.eql(state);
            for (const state of states.slice(1)) expect(travel('redo')).to.eql(state);
            expect(sheet.travel('redo')).to.equal(undefined);
          }),
          { seed: 1, numRuns: 40 },
        );
      });
    }
  }

  it('has nothing to redo after a new change', () => {
    const sheet = opened();
    sheet.act(wound(1));
    sheet.travel('undo');
    sheet.act(wound(2));
    expect(sheet.travel('redo')).to.equal(undefined);
    expect(condition(sheet.state)).to.nested.include({ 'locations.torso.wounds': 2 });
  });

  it('keeps no trace of a refused action', () => {
    const sheet = opened();
    expect(() => sheet.act(wound(-1))).to.throw(RulesError);
    expect(sheet.travel('undo')).to.equal(undefined);
    expect(localStorage.getItem(KEY)).to.equal(null);
  });

  const LONG_PLAY: Record<string, [spec: object, change: (turn: number) => object]> = {
    'a plain Mekton sheet': [{}, (turn) => (turn % 2 ? wound(1) : { type: 'rest', hours: 1 })],
    'a Heavy Gear sheet that is hurt every time': [
      { ruleset: 'heavy-gear' },
      () => ({ type: 'mark', kind: 'bruise', severity: 'light', location: 'right-hand' }),
    ],
  };
  for (const [what, [character, change]] of Object.entries(LONG_PLAY)) {
    it(`keeps ${what} under 100 kB after 1,000 changes`, () => {
      const sheet = new Sheet();
      sheet.act({ type: 'replace', character });
      // Every save writes the whole sheet, so only the last few need to reach storage.
      for (let turn = 0; turn < 1000; turn++) {
        if (turn === 990) sheet.open(KEY);
        sheet.act(change(turn) as Action);
      }
      expect(new Blob([localStorage.getItem(KEY)!]).size).to.be.below(100_000);
      expect(opened().state).to.eql(sheet.state);
    });
  }

  it('can still undo twenty changes after a long fight and a reload', () => {
    const sheet = opened();
    for (let turn = 0; turn < 150; turn++) sheet.act(wound(1));
    const later = opened();
    for (let turn = 0; turn < 20; turn++) later.travel('undo');
    expect(condition(later.state)).to.nested.include({ 'locations.torso.overflow': 130 - 12 });
  });
});
