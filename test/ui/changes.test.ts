import { expect } from '@open-wc/testing';
import { fromAttributes } from '../../src/notation/character.js';
import type { Attributes } from '../../src/notation/notation.js';
import { withUids } from '../../src/rules/uids.js';
import { describeChanges } from '../../src/ui/text/changes.js';

function character(attributes: Attributes) {
  const { character, problems } = fromAttributes(attributes);
  expect(problems).to.eql([]);
  return character;
}

const changes = (before: Attributes, after: Attributes) =>
  describeChanges(character(before), character(after));

describe('describeChanges', () => {
  it('gives a phrase for each field that differs, removals too', () => {
    expect(changes({ side: 'Party', armor: 'light mesh', defense: '12' }, { body: '8' })).to.eql([
      'Side “Party” → none',
      'BODY 6 → 8',
      'Defense 12 → none',
      'Light mesh removed from armor',
    ]);
  });

  it('finds nothing between two that differ only in lasting ids', () => {
    const rex = character({ armor: 'light mesh' });
    expect(describeChanges(withUids(rex, 'a'), withUids(rex, 'b'))).to.eql([]);
  });

  it('goes through attacks item by item', () => {
    expect(
      changes({ attacks: 'punch 9; automag 10; kick 15' }, { attacks: 'punch 9; kick 16; combat pistol 10' }),
    ).to.eql(['Attacks automag 10 → combat pistol 10', 'Attacks kick 15 → kick 16']);
  });

  it('leaves out the details that an item keeps, unless it gains or loses one', () => {
    const coat = (details: string) => ({ armor: `Coat (${details}), light helmet` });
    expect(changes(coat('sp 8, soft, torso'), coat('sp 9, soft, torso'))).to.eql([
      'Armor Coat (SP 8) → Coat (SP 9)',
    ]);
    expect(changes(coat('sp 8, soft, torso'), coat('sp 8, soft, head, torso'))).to.eql([
      'Armor Coat (SP 8, soft, torso) → Coat (SP 8, soft, head, torso)',
    ]);
  });

  it('tells of a new order, since the first attack is the usual one', () => {
    expect(changes({ attacks: 'kick 9; sword 9' }, { attacks: 'sword 9; kick 9' })).to.eql([
      'Attacks kick 9, sword 9 → sword 9, kick 9',
    ]);
  });

  it('leaves what someone typed as it is', () => {
    expect(changes({ name: 'body' }, { name: 'true', armor: 'body suit (sp 8, soft, torso)' })).to.eql([
      'Name “body” → “true”',
      'Body suit (SP 8, soft, torso) added to armor',
    ]);
  });

  it('tells injuries by location', () => {
    expect(
      changes(
        { injuries: 'head 1 bruise; torso 2 wounds' },
        { injuries: 'torso 5 wounds; left arm 1 wound' },
      ),
    ).to.eql([
      'Head 1 bruise removed from injuries',
      'Injuries torso 2 wounds → torso 5 wounds',
      'Left arm 1 wound added to injuries',
    ]);
  });

  it('tells house rules', () => {
    expect(changes({}, { 'death-margin': '2', 'stun-save': 'true' })).to.eql([
      'Death margin 0 → 2',
      'Stun save off → on',
    ]);
  });

  it('tells a change of rule set, without the defaults that come and go with it', () => {
    const told = changes({ body: '8' }, { ruleset: 'heavy-gear', agility: '1' });
    expect(told).to.eql([
      'Ruleset Mekton Zeta → Heavy Gear',
      'BODY 8 → none',
      'Initiative 6 → 1',
      'Agility none → 1',
    ]);
  });
});
