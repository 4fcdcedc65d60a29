// The fixtures are what each version really wrote for one scene. They are never brought up to date.
import { expect } from '@open-wc/testing';
import { readImport, type Imported } from '../../src/files/import/read.js';
import { heldBy } from '../../src/notation/shared-fight.js';
import { attempt } from '../../src/rules/errors.js';
import { createCharacter, RulesError, type Spec } from '../../src/rules/index.js';
import { describeError } from '../../src/embed/text.js';
import { GEAR, sceneOf } from '../scene/combat-scene-page.js';
import { leave } from '../elements/page.js';
import { paste, press } from '../elements/user.js';
import copied1 from '../fixtures/version-1/copied.json';
import copied2 from '../fixtures/version-2/copied.json';
import file2 from '../fixtures/version-2/exported-fight.json';
import copied3 from '../fixtures/version-3/copied.json';
import file3 from '../fixtures/version-3/exported-fight.json';

const read = (given: string | object) =>
  readImport(typeof given === 'string' ? given : JSON.stringify(given)) as Imported;
const withoutIds = (specs: unknown[]) => specs.map((spec) => heldBy(createCharacter(spec as Spec)));

describe('a scene’s link and summary', () => {
  for (const [at, copied] of [copied1, copied2, copied3].entries()) {
    for (const way of ['link', 'summary'] as const) {
      it(`open whole from version ${at + 1}, as a ${way}`, () => {
        expect(read(copied[way])).to.deep.include({
          name: 'Pier',
          characters: withoutIds(copied.characters),
          outs: [null, null, copied === copied3 ? 'captured' : null],
          notes: [],
        });
      });
    }
  }

  it('give `out` in any letter case, to everyone in a count', () => {
    expect(read('name: Guard\ncount: 2\nOut: Fled').outs).to.eql(['fled', 'fled']);
  });

  it('refuse another way of being out, and list the ways', () => {
    const refusal = attempt(() => read('name: Guard\nout: lunch')) as RulesError;
    expect(describeError(refusal)).to.match(/lunch.*captured.*fled.*surrendered/);
  });
});

describe('a scene’s file', () => {
  async function makeSame(scene: Element, file: object) {
    await press(scene, 'Share');
    await paste(scene, 'pasted', JSON.stringify(file));
    await press(scene, 'Make the scene the same');
  }

  it('of version 3 gives its fight', async () => {
    const { scene, id, tiles } = await sceneOf(GEAR);
    await makeSame(scene, file3);
    expect(withoutIds(scene.characters)).to.eql(withoutIds(copied3.characters));
    expect([scene.round, scene.turn, tiles('acted')]).to.eql([1, id('Rover'), ['Soren']]);
    expect(scene.fighters.map(({ initiative, out }) => [initiative, out])).to.eql([
      [6, null],
      [4, null],
      [1, 'captured'],
    ]);
  });

  it('of version 2 finds a holder by name, and leaves the fight and its captives alone', async () => {
    const { scene, id, fighter, startInOrder } = await sceneOf(
      GEAR,
      'name="Soren"',
      'name="Rover"',
      'name="Lookout"',
    );
    startInOrder();
    scene.setOut(id('Lookout'), 'captured');
    await makeSame(scene, file2);
    expect(withoutIds(scene.characters)).to.eql(withoutIds(copied2.characters));
    expect(scene.characters[1]).to.have.nested.property('hold.holder', id('Soren'));
    expect([scene.round, scene.turn, fighter('Lookout').out]).to.eql([1, id('Soren'), 'captured']);
  });

  it('keeps a fighter’s own house rule apart from the scene’s', async () => {
    const show = () => sceneOf('name="Bar"', 'name="Kei"');
    const fight = { ruleset: 'mekton', houseRules: { deathMargin: 2 }, fighters: [{}] };
    await makeSame((await show()).scene, { ...file3, characters: [{ name: 'Kei' }], fight });
    leave();
    expect((await show()).scene.characters[0]!.houseRules).to.include({ deathMargin: 0 });
  });

  const standing = (first: object) => ({ fighters: [first, {}, {}] });
  const REFUSED: Record<string, [changes: object, cause: RegExp]> = {
    'a turn for a fourth of three': [{ turn: 3 }, /fight\.turn.*0 to 2/],
    'a turn outside a fight': [{ round: 0 }, /damaged/],
    'a round of -1': [{ round: -1 }, /fight\.round.*from 0/],
    'too few fighters': [{ fighters: [{}] }, /damaged/],
    'an initiative of a million': [standing({ initiative: 1e6 }), /initiative.*to 2,?000/],
    'an unknown way of being out': [standing({ out: 'lunch' }), /lunch.*captured/],
    'a holder who is not in it': [standing({ holder: 9 }), /holder.*0 to 2/],
    'an unknown house rule': [{ houseRules: { fumble: 'two' } }, /Fumble.*two.*zero/],
    'a name of 201 letters': [{ retired: ['x'.repeat(201)] }, /retired.*200/],
  };
  for (const [what, [changes, cause]] of Object.entries(REFUSED)) {
    it(`is refused for ${what}`, () => {
      const refusal = attempt(() => read({ ...file3, fight: { ...file3.fight, ...changes } }));
      expect(describeError(refusal as RulesError)).to.match(cause);
    });
  }
});
