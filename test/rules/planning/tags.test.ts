import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { attackOdds, createCharacter, rollAttack, type Spec } from '../../../src/rules/index.js';
import { previewAttack, situate } from '../../../src/rules/planning/attack.js';
import type { Matchup } from '../../../src/rules/planning/matchup.js';
import { toggle } from '../../../src/rules/planning/ticks.js';
import type { Tag } from '../../../src/rules/tags.js';
import {
  aimIn,
  aimLimit,
  aimTag,
  readTag,
  lastingTags,
  withoutTag,
  withTag,
} from '../../../src/rules/fight/tags.js';
import { situationName } from '../../../src/ui/text/names.js';
import { expectError, noDice } from '../expectations.js';

const mekton = createCharacter({ attacks: [{ weapon: 'automag', skill: 12 }], defense: 10 });
const gear = createCharacter({ ruleset: 'heavy-gear', attacks: [{ weapon: 'pistol-9mm', skill: 3 }] });

const named = (...names: string[]): Tag[] => names.map((name) => ({ name }));
const plan = (fighter: Spec, more: Partial<Matchup>) =>
  previewAttack({ attacker: createCharacter(fighter), target: createCharacter(fighter), ...more });
const terms = (fighter: Spec, more: Partial<Matchup>) =>
  plan(fighter, more).situations.flatMap((each) =>
    each.on ? `${each.side} ${each.amount} ${situationName(each)}` : [],
  );

describe('a tag', () => {
  it('takes the numbers of the situation that it names, unless it gives its own', () => {
    expect(readTag(gear, { name: 'Running' })).to.eql({ name: 'Running', attack: -3, defense: 2 });
    expect(readTag(gear, { name: '3 actions' })).to.eql({
      name: '3 actions',
      attack: -2,
      defense: -2,
      rounds: 0,
    });
    expect(readTag(gear, { name: 'full-defense' }).defense).to.equal(2);
    expect(readTag(mekton, { name: 'prone' })).to.eql({ name: 'prone', defense: 2 });
    expect(readTag(mekton, { name: 'prone', defense: 1 })).to.eql({ name: 'prone', defense: 1 });
    expect(readTag(mekton, { name: ' on  fire ', rounds: 2 })).to.eql({ name: 'on fire', rounds: 2 });
  });

  it('needs a name and whole numbers', () => {
    expectError(() => readTag(gear, { name: ' ' }), 'missing', 'name');
    expectError(() => readTag(gear, { name: 'x', attack: 0.5 }), 'out-of-range', 'attack');
    expectError(() => readTag(gear, { name: 'x', rounds: -1 }), 'out-of-range', 'rounds');
  });

  it('replaces one of its name or group, and a fighter has at most 20', () => {
    const tags = named('light-cover', 'running', 'On fire');
    expect(withTag(gear, tags, { name: 'Heavy cover' })).to.eql(named('running', 'On fire', 'Heavy cover'));
    expect(withTag(gear, tags, { name: 'on fire' })).to.eql(named('light-cover', 'running', 'on fire'));
    expect(withoutTag(gear, tags, 'Light Cover')).to.eql(named('running', 'On fire'));
    const full = named(...Array.from({ length: 20 }, (_, at) => `t${at}`));
    expect(withTag(gear, full, { name: 't3' })).to.have.length(20);
    expectError(() => withTag(gear, full, { name: 'more' }), 'too-long', 'tags');
  });

  it('can be Aim, up to the limit of the rule set', () => {
    expect([aimLimit(mekton), aimLimit(gear)]).to.eql([4, 3]);
    expect([aimIn([aimTag(2)]), aimIn(named('prone')), aimIn(lastingTags(gear))]).to.eql([2, 0, 0]);
    expect(terms(gear, { tags: { attacker: [aimTag(3)] } })).to.eql(['attack 3 aim 3']);
  });
});

describe('the tags of a matchup', () => {
  it('count in their own fighter’s roll, by name', () => {
    const tags = [...named('running'), { name: 'ok', attack: -1, defense: 4 }];
    expect(terms(gear, { tags: { attacker: tags } })).to.eql(['attack -3 running', 'attack -1 ok']);
    expect(terms(gear, { tags: { target: tags } })).to.eql(['defense 2 running', 'defense 4 ok']);
    const { attack } = plan(gear, { tags: { attacker: tags, target: tags } });
    expect([attack.modifier, attack.defense]).to.eql([-4, { skill: 2, modifier: 6 }]);
  });

  it('count once with the same situation ticked', () => {
    expect(
      terms(gear, { tags: { target: named('good-cover') }, ticks: { 'defense:good-cover': true } }),
    ).to.eql(['defense 2 good cover']);
    const ticks = { 'attack:target-prone-or-half-seen': true };
    expect(terms(mekton, { tags: { target: named('prone') }, ticks })).to.eql(['defense 2 prone']);
  });

  it('give way for one attack to a tick', () => {
    const tags = { target: named('good-cover') };
    const { situations } = plan(gear, { tags });
    const ticksFor = (id: string) =>
      toggle(
        {},
        situations.find((each) => each.id === id)!,
        situations,
      );
    expect(terms(gear, { tags, ticks: ticksFor('heavy-cover') })).to.eql(['defense 3 heavy cover']);
    expect(terms(gear, { tags, ticks: ticksFor('good-cover') })).to.eql([]);
  });

  it('add nothing to a difficulty, or to totals from the table', () => {
    const tags = { attacker: named('blinded'), target: named('only-head-showing') };
    expect(terms(mekton, { tags, changes: { defense: { difficulty: 15 } } })).to.eql(['attack -5 blinded']);
    const totals = { attack: 18, defense: 18 };
    expect(rollAttack(mekton, plan(mekton, { tags }).attack, { ...noDice, totals }).margin).to.equal(0);
  });

  it('give the odds of the same modifiers typed by hand, with or without parsing', () => {
    for (const fighter of [mekton, gear]) {
      const offered = [
        ...lastingTags(fighter),
        { name: 'a', attack: 2 },
        { name: 'b', attack: -1, defense: 3 },
      ];
      const some = fc
        .shuffledSubarray(offered)
        .map((all) => all.reduce<Tag[]>((tags, tag) => withTag(fighter, tags, tag), []));
      for (const [attacker, target] of fc.sample(fc.tuple(some, some), { seed: 1, numRuns: 25 })) {
        const sum = (tags: Tag[], side: 'attack' | 'defense') =>
          tags.reduce((total, tag) => total + (tag[side] ?? 0), 0);
        const changes = { modifier: sum(attacker, 'attack'), defense: { modifier: sum(target, 'defense') } };
        const [tagged, byHand] = [plan(fighter, { tags: { attacker, target } }), plan(fighter, { changes })];
        expect(attackOdds(fighter, tagged.attack)).to.eql(attackOdds(fighter, byHand.attack));
        const matchup = { attacker: fighter, target: fighter, tags: { attacker, target } };
        expect(situate(matchup, plan(fighter, {}).stated).checked).to.eql(byHand.checked);
      }
    }
  });
});
