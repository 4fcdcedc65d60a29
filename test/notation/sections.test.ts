import { expect } from '@open-wc/testing';
import { readHref, readLocations, sectionProblems, sectionsOf } from '../../src/notation/sections.js';

describe('show and hide', () => {
  for (const show of [
    'injuries by-hand',
    'By hand, Injuries',
    'injuries by hand',
    ' injuries;\nbyHand ',
    'injuries and by_hand',
    '“injuries, by hand”',
    'injuries injuries by-hand',
  ])
    it(`read ${JSON.stringify(show)}`, () => {
      expect(sectionsOf('damage-monitor', { show })).to.eql(['injuries', 'by-hand']);
      expect(sectionProblems('damage-monitor', { show })).to.eql([]);
    });

  it('let `hide` beat `show`', () => {
    expect(sectionsOf('armor-picker', { show: 'odds pieces', hide: 'odds' })).to.eql(['pieces']);
  });

  it('take `all` and `none`, which undo a default', () => {
    expect(sectionsOf('armor-picker', { show: 'all', hide: 'none' })).to.have.length(5);
    expect(sectionsOf('armor-picker', { show: 'none' })).to.eql([]);
  });

  it('ignore the sections that an element lacks, and show all if that leaves none', () => {
    expect(sectionsOf('armor-picker', { show: 'figure hit', hide: 'share' })).to.eql(['figure']);
    expect(sectionsOf('armor-picker', { show: 'injuries hit' })).to.have.length(5);
  });

  it('name the first word that is no section', () => {
    const [problem, ...others] = sectionProblems('damage-monitor', { show: 'hit odds', hide: 'log' });
    expect([problem!.attribute, problem!.error.detail.value, others]).to.eql(['show', 'odds', []]);
  });
});

describe('locations', () => {
  for (const [locations, read] of [
    ['torso, head', ['head', 'torso']],
    ['Chest L arm', ['torso', 'left-arm']],
    ['left arm right leg', ['left-arm', 'right-leg']],
    ['head & legs', ['head', 'right-leg', 'left-leg']],
    ['head torso arms legs', undefined],
  ] as const)
    it(`reads “${locations}”`, () =>
      expect(readLocations('mekton', { locations })).to.eql({ locations: read, problems: [] }));

  it('refuses an arm with no side, and a rule set with no rows', () => {
    expect(readLocations('mekton', { locations: 'arm' }).problems[0]!.error.code).to.equal('unknown-value');
    const { locations, problems } = readLocations('heavy-gear', { locations: 'torso' });
    expect([locations, problems[0]!.error.code]).to.eql([undefined, 'other-ruleset']);
  });
});

describe('href', () => {
  for (const href of [
    'kade.html',
    '/wiki/User:Kade',
    './User:Kade',
    '#kade',
    '?p=3',
    'HTTP://example.com/a b',
  ])
    it(`takes ${href}`, () => expect(readHref({ href })).to.eql({ href, problems: [] }));

  for (const typed of [
    'javascript:alert(1)',
    'java\nscript:1',
    '\u0001javascript:1',
    'data:text/html,x',
    'http://',
  ])
    it(`refuses ${JSON.stringify(typed)}`, () => {
      const { href, problems } = readHref({ href: typed });
      expect([href, problems.length]).to.eql([undefined, 1]);
    });
});
