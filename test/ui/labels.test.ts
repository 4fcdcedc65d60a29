import { expect } from '@open-wc/testing';
import { MANEUVERS, SPECIALIZATIONS } from '../../src/rules/heavy-gear/catalog.js';
import { RULESETS } from '../../src/rules/rulesets.js';
import { typedId } from '../../src/notation/typed.js';
import { ENGLISH, setText } from '../../src/embed/text.js';
import { label } from '../../src/ui/text/words.js';

describe('a label on screen, typed into an attribute', () => {
  const lists: Record<string, readonly string[]> = {
    'rule set': Object.keys(RULESETS),
    maneuver: Object.keys(MANEUVERS),
    specialization: SPECIALIZATIONS,
  };
  for (const [id, { armor, weapons, locations, sources, houseRuleChoices }] of Object.entries(RULESETS)) {
    lists[`${id} armor piece`] = Object.keys(armor);
    lists[`${id} weapon`] = Object.keys(weapons);
    lists[`${id} location`] = locations;
    lists[`${id} source`] = sources;
    for (const [rule, choices] of Object.entries(houseRuleChoices)) lists[`${rule} choice`] = choices!;
  }

  for (const [what, ids] of Object.entries(lists)) {
    it(`reads back as its ${what}, in any letter case`, () => {
      expect(ids.map((id) => typedId(label(id), ids))).to.eql(ids);
      expect(ids.map((id) => typedId(label(id).toUpperCase(), ids))).to.eql(ids);
    });
  }
});

describe('setText', () => {
  afterEach(() => setText());

  it('replaces the words that it is given, and leaves the rest in English', () => {
    setText({ head: 'tête' });
    expect([label('head'), label('right-arm')]).to.eql(['Tête', 'Right arm']);
  });

  it('passes the values to a wording that is a function', () => {
    setText({ 'count-dice': ({ amount }) => `${amount}W6` });
    expect(label('count-dice', { amount: 3 })).to.equal('3W6');
  });

  it('takes the singular for the numbers that the locale does', () => {
    setText({ 'count-dice': '{amount|dé|dés}' }, 'fr');
    expect([0, 1, 2].map((amount) => label('count-dice', { amount }))).to.eql(['0 dé', '1 dé', '2 dés']);
    expect(label('count-wound', { amount: 0 })).to.equal('0 wounds');
  });

  it('goes back to English when it is given nothing', () => {
    setText({ head: 'tête' });
    setText();
    expect(label('head')).to.equal('Head');
  });

  it('lists its keys with their English', () => {
    expect(ENGLISH).to.include({ 'take-a-hit': 'take a hit', 'pistol-9mm': '9mm pistol' });
  });
});
