// The fixtures are what each version really wrote. They are never brought up to date.
import { expect } from '@open-wc/testing';
import { createCharacter } from '../../src/rules/index.js';
import { readImport } from '../../src/files/import/read.js';
import '../../src/embed/index.js';
import { showOne } from '../elements/page.js';
import { press, text, track } from '../elements/user.js';
import { putBack } from '../storage/page-load.js';
import exported from '../fixtures/version-1/exported.json';
import storedScene from '../fixtures/version-1/stored-scene.json';
import storedSheet from '../fixtures/version-1/stored-sheet.json';

describe('format version 1', () => {
  const JEFF = createCharacter({
    name: 'Jeff',
    body: 4,
    armor: ['light-helmet'],
    attacks: [{ weapon: 'kick', skill: 12 }],
    defense: 9,
    houseRules: { deathMargin: 2 },
    marks: { torso: { wounds: 7, bruises: 3 } },
  });
  const guard = (rest: object) =>
    createCharacter({ ruleset: 'heavy-gear', stamina: 30, armor: ['duster'], ...rest });
  const GUARDS = [
    guard({ name: 'Guard', hold: { location: 'left-arm', margin: 2, by: 'Jeff', bonus: true } }),
    guard({ name: 'Guard 1' }),
    guard({ name: 'Guard 2', injuries: [{ kind: 'bruise', severity: 'deep', location: 'head', hours: 48 }] }),
  ];

  it('opens a stored sheet with its log, undo and redo', async () => {
    putBack(storedSheet);
    const jeff = await showOne('damage-monitor', 'storage-key="jeff"');
    expect(jeff.character).to.eql(JEFF);
    await press(jeff, 'Log', 'Redo');
    expect(text(jeff, 'log')).to.match(/Rests 1 hour.*7 from a blunt weapon.*5 from a blade/);
    await press(jeff, 'Undo', 'Undo');
    expect(track(jeff, 'torso')).to.equal('XXXXX.....');
  });

  it('opens a stored scene with its copies and its undo', async () => {
    putBack(storedScene);
    const scene = await showOne(
      'combat-scene',
      'storage-key="bar" ruleset="heavy-gear"',
      '<damage-monitor name="Guard" stamina="30" armor="duster"></damage-monitor>',
    );
    expect(scene.characters).to.eql(GUARDS);
    await press(scene, 'Undo', 'Undo', 'Undo');
    expect(scene.characters).to.eql([guard({ name: 'Guard' })]);
  });

  it('opens an exported file', () => {
    expect(readImport(JSON.stringify(exported))).to.eql({ characters: [...GUARDS, JEFF], notes: [] });
  });
});
