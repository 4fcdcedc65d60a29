// What an import makes of a monitor's sheet and of a scene.
import { expect } from '@open-wc/testing';
import { intoScene } from '../../src/files/import/into-scene.js';
import { intoSheet } from '../../src/files/import/into-sheet.js';
import { linesFor } from '../../src/files/import/preview.js';
import { Log } from '../../src/log/log.js';
import { createCharacter, type Spec } from '../../src/rules/index.js';
import { statusOf } from '../../src/rules/rulesets.js';
import { withoutUids } from '../../src/rules/uids.js';
import { recapIn } from '../../src/scene/model/recap.js';
import type { Scene } from '../../src/scene/model/scene.js';
import { endFight, nextTurn, startFight } from '../../src/scene/model/turns.js';
import { codeOf, mark, reloaded, sceneIn, sheetIn } from '../sheet/make.js';
import { roll20 } from './exports.js';
import { fileOf, foughtAtTheDocks, imported, sentAs } from './sent.js';

/** The preview's character, which is checked to be the one that the import then leaves. */
function over(own: Spec, text: string) {
  const sheet = sheetIn(new Log(), 'Jeff', own);
  const { differences, run } = intoSheet(sheet, imported(text));
  run();
  expect(withoutUids(differences[0]!.after!.character!)).to.eql(withoutUids(sheet.character));
  return withoutUids(sheet.character);
}

describe('a namesake', () => {
  const own = { side: 'Party', notes: 'Owes Oona', defense: 12 };

  for (const way of ['file', 'link', 'summary'] as const)
    it(`with Death margin 2 becomes exactly the dead man of a ${way}`, () => {
      const dead = createCharacter({ name: 'Jeff', marks: { head: { wounds: 6 } } });
      const jeff = over({ ...own, houseRules: { deathMargin: 2 } }, sentAs[way](dead));
      expect([jeff, statusOf(jeff)]).to.eql([dead, 'dead']);
    });

  it('keeps their portrait only under a summary', () => {
    const jeff = createCharacter({ name: 'Jeff' });
    const ways = [sentAs.file, sentAs.link, sentAs.summary];
    expect(ways.map((write) => over({ portrait: '🦊' }, write(jeff)).portrait)).to.eql(['', '', '🦊']);
  });

  it('with Stamina 30 has the 25 of Roll20’s traits, and keeps the skills that it does not give', () => {
    const jeff = over({ ...own, ruleset: 'heavy-gear', stamina: 30 }, JSON.stringify(roll20({ build: 0 })));
    expect(jeff).to.include({ ...own, stamina: 25 });
  });

  it('of another rule set keeps their side and notes', () => {
    const jeff = over(own, JSON.stringify(roll20({ build: 2 })));
    expect(jeff).to.include({ ...own, ruleset: 'heavy-gear', defense: null });
  });
});

it('gives someone from another tool only the house rules of the sheet that they replace', () => {
  const own = { name: 'Oona', defense: 12, houseRules: { stoppedBulletsBruise: false } };
  const { defense, houseRules } = over(own, JSON.stringify(roll20({ Body_Type: 4 })));
  expect(defense).to.equal(null);
  expect(houseRules).to.include(own.houseRules);
});

describe('a scene’s file', () => {
  const toldOf = (scene: Scene) => {
    const { passages, fates } = recapIn(scene);
    return {
      passages: passages.map(({ change, ...passage }) => passage),
      fates: fates.map(({ name, fate }) => `${name} ${fate}`),
    };
  };

  function madeTheSame(text: string) {
    const log = new Log();
    intoScene(sceneIn(log, {}), imported(text), 'same').run();
    return sceneIn(reloaded(log), {});
  }

  it('brings its recap, with the knocked-out unconscious', () => {
    const scene = foughtAtTheDocks();
    endFight(scene);
    const told = toldOf(madeTheSame(fileOf(scene)));
    expect(told).to.eql(toldOf(scene));
    expect(new Set(told.passages.map(({ round }) => round))).to.eql(new Set([1, 2]));
    expect(told.fates).to.include.members(['Guard 1 dead', 'Guard 2 unconscious', 'Guard 3 captured']);
  });

  it('brings its story so far, which goes on there', () => {
    const scene = foughtAtTheDocks();
    const there = madeTheSame(fileOf(scene));
    for (const each of [scene, there]) {
      each.cast[0]!.sheet.act(mark(1));
      nextTurn(each);
      endFight(each);
    }
    expect(toldOf(there)).to.eql(toldOf(scene));
  });

  it('is refused for a recap that is damaged, and changes nothing', () => {
    const file = JSON.parse(fileOf(foughtAtTheDocks())) as { fight: object };
    const text = JSON.stringify({ ...file, fight: { ...file.fight, recap: { fates: 3 } } });
    const scene = sceneIn(new Log(), { Rex: {} });
    expect([codeOf(() => intoScene(scene, imported(text), 'same')), scene.log.isEmpty]).to.eql([
      'broken-json',
      true,
    ]);
  });
});

describe('a scene', () => {
  it('refuses a character of the other rule set', () => {
    const scene = sceneIn(new Log(), { Kei: {} });
    expect(codeOf(() => intoScene(scene, imported('ruleset: heavy-gear'), 'add'))).to.equal('wrong-ruleset');
  });

  it('gives a reserve who is brought in the initiative that the preview showed', () => {
    const scene = sceneIn(new Log(), { Kei: {}, Rex: {} }, {}, ['Rex']);
    startFight(scene);
    let next = 0;
    scene.random = () => [0.15, 0.35, 0.55, 0.75][next++ % 4]!;
    const { differences, run } = intoScene(scene, imported('name: Kei\n---\nname: Rex'), 'same');
    run();
    expect(linesFor(differences)).to.include(`Rex: Initiative total none → ${scene.cast[1]!.initiative!}`);
  });
});
