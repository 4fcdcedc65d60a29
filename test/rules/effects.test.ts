import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import * as v from 'valibot';
import { applyEffects, type Effect, effectSchema, resolveAction } from '../../src/rules/effects.js';
import { attempt } from '../../src/rules/errors.js';
import { type Character, createCharacter, type HeavyGear, RulesError } from '../../src/rules/index.js';
import { plainCopy } from '../../src/rules/json.js';
import { withoutUids, withUids } from '../../src/rules/uids.js';
import { characters, histories, isRefusal, RULESET_IDS } from './arbitraries.js';
import { after, codesOf, expectError, noDice } from './expectations.js';
import { seeded } from './seeded.js';

const jeff = createCharacter({ body: 4 });
const miranda = (spec: Partial<HeavyGear.Spec> = {}) => createCharacter({ ruleset: 'heavy-gear', ...spec });
const bruise = { kind: 'bruise', severity: 'light' } as const;

/** Applies effects as a log does: from stored JSON, and with no dice to be had. */
function replay(character: Character, effects: Effect[]) {
  const { random } = Math;
  Math.random = noDice.random;
  try {
    return applyEffects(character, plainCopy(effects));
  } finally {
    Math.random = random;
  }
}

for (const ruleset of RULESET_IDS) {
  describe(`the effects of any action in ${ruleset}`, () => {
    it('replay to the same character and steps, without rolling', () => {
      fc.assert(
        fc.property(histories(ruleset), ({ start, actions, seed, states }) => {
          const random = seeded(seed);
          let character = withUids(start, 'start');
          actions.forEach((action, index) => {
            const resolved = resolveAction(character, action, { random });
            const replayed = replay(character, resolved.effects);
            expect(replayed.character).to.deep.equal(resolved.character);
            expect([...resolved.roll, ...replayed.steps]).to.deep.equal(resolved.steps);
            expect(v.parse(v.array(effectSchema), resolved.effects)).to.deep.equal(resolved.effects);
            expect(withoutUids(replayed.character)).to.deep.equal(states[index]);
            character = withUids(replayed.character, String(index));
          });
        }),
        { seed: 1, numRuns: 150 },
      );
    });

    it('give a valid character on any other state, or find no such injury', () => {
      fc.assert(
        fc.property(histories(ruleset), characters(ruleset), ({ start, actions, seed, states }, other) => {
          const random = seeded(seed);
          actions.forEach((action, index) => {
            const { effects } = resolveAction(states[index - 1] ?? start, action, { random });
            const change = attempt(() => replay(other, effects));
            if (change instanceof RulesError) expect(isRefusal(change)).to.equal(true);
            else expect(createCharacter(change.character)).to.deep.equal(change.character);
          });
        }),
        { seed: 2, numRuns: 100 },
      );
    });
  });
}

describe('effects', () => {
  it('are a hit for each round of a burst, and none for a miss', () => {
    const attack = { skill: 5, weapon: 'machine-pistol', defense: { difficulty: 10 } } as const;
    const fire = (face: number) =>
      resolveAction(
        jeff,
        { type: 'attack', attack },
        { dice: { attack: [face], location: [1, 9], damage: [1, 2, 3, 4] } },
      );
    expect(fire(7).effects).to.deep.equal([
      { type: 'hit', location: 'head', amount: 3, source: 'ballistic' },
      { type: 'hit', location: 'left-leg', amount: 7, source: 'ballistic' },
    ]);
    expect(fire(5)).to.deep.include({ hit: false, margin: 0, effects: [] });
  });

  it('keep a pin from killing, whoever it lands on', () => {
    const attack = {
      skill: 4,
      weapon: 'fist',
      specialization: 'segal',
      maneuver: 'pin',
      location: 'left-arm',
      defense: { difficulty: 0 },
    } as const;
    const { effects } = resolveAction(miranda(), { type: 'attack', attack }, { dice: { attack: [6] } });
    expect(codesOf(replay(miranda({ stamina: 10 }), effects)))
      .to.include('injured')
      .and.not.include('killed');
  });

  it('give the longest healing time to a hit that did less when it was rolled', () => {
    const hit = { type: 'hit', amount: 50, source: 'blunt' } as const;
    const { effects } = resolveAction(miranda({ armor: ['turtleshell'] }), hit, noDice);
    expect(replay(miranda(), effects).character).to.deep.include({
      injuries: [{ kind: 'bruise', severity: 'deep', hours: 144 }],
      knockout: 6,
    });
  });

  it('keep an edit that clears a field', () => {
    const { effects } = resolveAction(jeff, { type: 'edit', changes: { body: undefined } });
    expect(replay(jeff, effects).character).to.include({ body: 6 });
  });

  it('are refused by the other rule set', () => {
    const hit = { type: 'hit', amount: 5, source: 'blunt', location: 'head' } as const;
    expectError(() => replay(miranda(), resolveAction(jeff, hit).effects), 'missing', 'kind');
    expectError(() => replay(jeff, resolveAction(miranda(), hit).effects), 'unknown-key', 'kind');
  });

  it('throw nothing but a RulesError for garbage', () => {
    const types = fc.constantFrom('hit', 'mark', 'heal', 'edit', 'replace', 'hold', 'attack');
    const garbage = fc.oneof(
      fc.jsonValue(),
      fc
        .tuple(types, fc.constantFrom('changes', 'character', 'dice'), fc.jsonValue())
        .map(([type, key, value]) => ({ type, [key]: value })),
    );
    fc.assert(
      fc.property(fc.constantFrom<Character>(jeff, miranda()), garbage, (character, effect) => {
        const result = attempt(() => replay(character, [effect as never]));
        expect(result instanceof RulesError || v.is(effectSchema, effect)).to.equal(true);
      }),
      { seed: 3, numRuns: 500 },
    );
  });
});

describe('uids', () => {
  const marked = withUids(miranda({ armor: ['duster', 'helmet'], injuries: [bruise, bruise] }), 'a');
  const uids = (items: { uid?: string }[]) => items.map(({ uid }) => uid);

  it('go to each piece and injury that lacks one, and never twice', () => {
    const more = after(
      marked,
      { type: 'heal', uid: 'a.2' },
      { type: 'mark', ...bruise },
      { type: 'mark', ...bruise },
    );
    expect(uids(more.injuries)).to.deep.equal(['a.3', undefined, undefined]);
    expect(uids(withUids(more, 'a').injuries)).to.deep.equal(['a.3', 'a.2', 'a.4']);
  });

  it('make a second heal of the same injury take no other', () => {
    const { effects, character } = resolveAction(marked, { type: 'heal', ...bruise });
    expect(effects).to.deep.equal([{ type: 'heal', uid: 'a.2' }]);
    expectError(() => replay(character, effects), 'no-such-injury', 'uid');
  });

  it('follow an injury whose place in the list has changed', () => {
    const { effects } = resolveAction(marked, { type: 'set-healing', index: 1, hours: 2 });
    expect(replay(after(marked, { type: 'heal', uid: 'a.2' }), effects).character).to.deep.include({
      injuries: [{ ...bruise, hours: 2, uid: 'a.3' }],
    });
  });

  it('last through treatment and rest', () => {
    expect(
      after(marked, { type: 'treat', uid: 'a.3' }, { type: 'rest', hours: 1 }).injuries[1],
    ).to.deep.equal({
      ...bruise,
      hours: 5,
      treated: true,
      uid: 'a.3',
    });
  });

  it('are no change in an edit, and stay on the pieces that it keeps', () => {
    const edit = (armor: HeavyGear.Spec['armor']) =>
      resolveAction(marked, { type: 'edit', changes: { armor } });
    expect(edit(['duster', { id: 'helmet', uid: 'other' }])).to.deep.include({
      character: marked,
      steps: [],
    });
    expect(uids(edit(['turtleshell', 'helmet']).character.armor)).to.deep.equal([undefined, 'a.1']);
  });
});
