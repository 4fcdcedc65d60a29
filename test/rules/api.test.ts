import { expect } from '@open-wc/testing';
import { apply, condition, createCharacter, rollAttack } from '../../src/rules/index.js';
import { after, codesOf, expectError } from './expectations.js';

const jeff = createCharacter({
  name: 'Jeff',
  marks: { head: { bruises: 6 } },
  houseRules: { deathMargin: 2 },
});

describe('the actions of every rule set', () => {
  it('edits fields, keeps other house rules, and names what changed', () => {
    const changes = {
      name: 'Jeff',
      body: 10,
      armor: ['light-mesh' as const],
      houseRules: { stunSave: true },
    };
    const { character, steps } = apply(jeff, { type: 'edit', changes });
    expect(character.houseRules).to.include({ deathMargin: 2, stunSave: true });
    expect(steps).to.deep.equal([
      { code: 'set', field: 'body', value: 10 },
      { code: 'changed', field: 'armor' },
      { code: 'set', field: 'stunSave', value: true },
      { code: 'status', status: 'ok' },
    ]);
  });

  it('replaces the character, even across rule sets', () => {
    const character = { ruleset: 'heavy-gear', stamina: 30 } as const;
    expect(after(jeff, { type: 'replace', character })).to.deep.equal(createCharacter(character));
  });

  it('resets harm and keeps the rest', () => {
    expect(after(jeff, { type: 'reset' })).to.deep.equal({ ...jeff, marks: {} });
    const spec = { ruleset: 'heavy-gear', name: 'Miranda' } as const;
    const hurt = createCharacter({
      ...spec,
      injuries: [{ kind: 'wound', severity: 'deep' }],
      killed: true,
      knockout: 2,
      knockedDown: true,
      hold: { location: 'left-arm', margin: 1 },
    });
    expect(after(hurt, { type: 'reset' })).to.deep.equal(createCharacter(spec));
  });

  it('keeps a name to one line', () => {
    expect(createCharacter({ name: ' Jeff\n\tthe  Bold ' }).name).to.equal('Jeff the Bold');
  });
});

describe('dice from the table', () => {
  const target = createCharacter({});
  const attack = { skill: 10, defense: { difficulty: 15 }, weapon: 'club' } as const;
  const roll = (options: object) => () => rollAttack(target, attack, options);

  it('uses the groups given, rolls the rest, and reports all', () => {
    const result = roll({ dice: { attack: [9], location: [1] }, random: () => 0.5 })();
    expect(result.dice).to.deep.equal({ attack: [9], location: [1], damage: [4] });
    expect(condition(result.character).locations.head.bruises).to.equal(4);
  });

  it("reads a d10's 0 as 10", () => expect(roll({ dice: { attack: [0, 3] } })().margin).to.equal(8));

  it('ignores damage dice after a miss', () => {
    expect(codesOf(roll({ dice: { attack: [2], damage: [6] } })())).to.deep.equal(['attack-missed']);
  });

  it('reuses an earlier roll’s dice as far as they fit, and rolls the rest', () => {
    const reuse = { attack: [2], location: [1, 5], damage: [9] };
    const { dice } = roll({ dice: { attack: [9] }, reuse, random: () => 0.5 })();
    expect(dice).to.deep.equal({ attack: [9], location: [1], damage: [4] });
  });

  for (const [name, options, code, path] of [
    ['a 10 with no further die', { dice: { attack: [10] } }, 'too-few-dice', 'dice.attack'],
    ['a die left over', { dice: { attack: [9, 9] } }, 'too-many-dice', 'dice.attack'],
    ['a total left over', { totals: { attack: 20, damage: [4, 3] } }, 'too-many-dice', 'totals.damage'],
    ['a 7 on a d6', { dice: { attack: [9], damage: [7] } }, 'out-of-range', 'dice.damage'],
    ['a 0 on a d6', { dice: { attack: [9], damage: [0] } }, 'out-of-range', 'dice.damage'],
    ['half a pip', { dice: { attack: [2.5] } }, 'out-of-range', 'dice.attack.0'],
    ['an unknown group', { dice: { luck: [1] } }, 'unknown-key', 'dice.luck'],
    ['a random that is no function', { random: 4 }, 'wrong-type', 'random'],
    ['a random that gives 1', { random: () => 1 }, 'out-of-range', 'random'],
    ['a random that gives NaN', { random: () => NaN }, 'out-of-range', 'random'],
    ['a random stuck on 10s', { random: () => 0.95 }, 'too-many-dice', 'dice.attack'],
  ] as const) {
    it(`refuses ${name}`, () => expectError(roll(options), code, path));
  }
});

describe('a character that the caller changes in place', () => {
  it('is read and checked afresh', () => {
    const jeff = createCharacter({ body: 4, marks: { head: { bruises: 1 } } });
    expect(condition(jeff).status).to.equal('ok');
    jeff.marks.head!.bruises = 5;
    expect(condition(jeff).status).to.equal('unconscious');
    Object.assign(jeff, { tail: 1 });
    expect(() => condition(jeff)).to.throw('tail: unknown-key');
  });
});
