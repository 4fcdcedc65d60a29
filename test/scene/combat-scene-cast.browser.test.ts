// A scene whose cast is changed by the page, and not by the game master.
import { expect } from '@open-wc/testing';
import type { CombatScene } from '../../src/embed/elements.js';
import { RulesError } from '../../src/rules/index.js';
import { GEAR, sceneOf } from './combat-scene-page.js';
import { drawn, heard, leave } from '../elements/page.js';
import { text } from '../elements/user.js';

describe('a monitor that a script puts in a scene', () => {
  const WAYS = {
    'as markup': (scene: Element) =>
      scene.insertAdjacentHTML('beforeend', '<damage-monitor name="Late"></damage-monitor>'),
    'as an element': (scene: Element) => {
      const late = document.createElement('damage-monitor');
      late.setAttribute('name', 'Late');
      scene.append(late);
    },
  };
  for (const [how, add] of Object.entries(WAYS)) {
    it(`joins ${how} in mid-fight, rolls, and acts this round`, async () => {
      const { scene, startInOrder, fighter } = await sceneOf('', 'name="Kei"');
      startInOrder();
      const changes = heard(scene, 'scene-change');
      add(scene);
      await drawn();
      expect(changes).to.have.length(1);
      expect(fighter('Late').initiative).to.be.within(7, 16);
      scene.nextTurn();
      expect([scene.round, scene.turn]).to.eql([1, fighter('Late').id]);
    });
  }
});

describe('an author who swaps the fighter with the turn for another', () => {
  it('passes the turn on, and the newcomer rolls', async () => {
    (await sceneOf('name="Bar"', 'name="Ada"', 'name="Bo"')).startInOrder();
    leave();
    const { scene, fighter } = await sceneOf('name="Bar"', 'name="Bo"', 'name="Cy"');
    expect(scene.turn).to.equal(fighter('Bo').id);
    expect(fighter('Cy').initiative).to.be.within(7, 16);
  });
});

describe('two elements of one scene that name different casts', () => {
  it('do not keep putting back their own', async () => {
    const keyed = (names: string) => [...names].map((name) => `name="${name}" storage-key="${name}"`);
    const first = await sceneOf('storage-key="bar"', ...keyed('ABC'));
    first.startInOrder();
    await sceneOf('storage-key="bar"', ...keyed('ABD'));
    const size = localStorage.length;
    first.scene.theme = 'dark';
    await drawn();
    expect(localStorage.length).to.equal(size);
  });
});

describe('a scene that a script fills', () => {
  const CAST = ['A', 'B', 'C'].map((name) => `<damage-monitor name="${name}"></damage-monitor>`);
  const standing = ({ turn, fighters }: CombatScene) =>
    fighters.map(({ id, name, initiative }) => `${name} ${initiative}${id === turn ? '!' : ''}`);

  async function onSecondTurn() {
    const page = await sceneOf('id="bar"', ...CAST);
    page.startInOrder();
    page.scene.nextTurn();
    return page;
  }

  it('goes on where it was when its fighters arrive late, one by one', async () => {
    await onSecondTurn();
    leave();
    const { scene } = await sceneOf('id="bar"');
    for (const markup of CAST) {
      scene.insertAdjacentHTML('beforeend', markup);
      await drawn();
    }
    expect(standing(scene)).to.eql(['A 30', 'B 29!', 'C 28']);
  });

  it('goes on where it was when it is emptied and filled again', async () => {
    const { scene } = await onSecondTurn();
    scene.replaceChildren();
    await drawn();
    for (const markup of CAST) {
      scene.insertAdjacentHTML('beforeend', markup);
      await drawn();
    }
    expect(standing(scene)).to.eql(['A 30', 'B 29!', 'C 28']);
  });

  it('tells of one change of turn when the fighter who has it is taken out', async () => {
    const { scene, monitor, id } = await onSecondTurn();
    const changes = heard(scene, 'turn-change');
    monitor(1).remove();
    await drawn();
    expect(changes).to.eql([{ round: 1, turn: id('C') }]);
  });

  it('has the same cast when it is cloned', async () => {
    const { scene } = await sceneOf('id="bar"', 'name="A"', 'name="G" count="2"');
    scene.addCopies({ name: 'Dog' });
    const clone = scene.cloneNode(true) as CombatScene;
    scene.replaceWith(clone);
    await drawn();
    expect(clone.characters.map(({ name }) => name)).to.eql(['A', 'G 1', 'G 2', 'Dog 1']);
    expect(clone.children).to.have.length(4);
  });

  it('refuses a monitor that is one too many beside those who were added', async () => {
    const { scene } = await sceneOf('', 'name="Guard" count="249"');
    scene.addCopies({ name: 'Dog' });
    scene.insertAdjacentHTML('beforeend', CAST[0]!);
    await drawn();
    expect([scene.fighters.length, text(scene, 'error').includes('250')]).to.eql([250, true]);
  });
});

describe('a hold', () => {
  const CAST = ['name="Ada" storage-key="ada" attacks="fist 4"', 'name="Bo"'] as const;

  async function locked() {
    const page = await sceneOf(GEAR, ...CAST);
    page.scene.attack(
      page.id('Ada'),
      page.id('Bo'),
      { maneuver: 'lock', location: 'left-arm' },
      { totals: { attack: 6, defense: 2 } },
    );
    expect(page.fighter('Bo').character).to.nested.include({ 'hold.margin': 4 });
    return page;
  }

  it('ends when a script removes or kills its holder', async () => {
    for (const end of [
      (ada: Element) => ada.remove(),
      (ada: Element) => Object.assign(ada, { character: { ruleset: 'heavy-gear', killed: true } }),
    ]) {
      const { monitor, fighter } = await locked();
      end(monitor(0));
      await drawn();
      expect(fighter('Bo').character).to.include({ hold: null });
      leave();
      localStorage.clear();
    }
  });

  it('ends when its holder has died on another page', async () => {
    await locked();
    leave();
    const elsewhere = await sceneOf(`${GEAR} name="Docks"`, CAST[0]);
    elsewhere.monitor(0).apply({ type: 'hit', amount: 50, source: 'ballistic' });
    leave();
    expect((await sceneOf(GEAR, ...CAST)).fighter('Bo').character).to.include({ hold: null });
  });
});

describe('mobs', () => {
  it('of one name are numbered on from each other', async () => {
    const { names } = await sceneOf(
      '',
      'name="Guard" count="2"',
      'name="Dog" count="2"',
      'name="Guard" count="2" body="9"',
    );
    expect(names()).to.eql(['Guard 1', 'Guard 2', 'Dog 1', 'Dog 2', 'Guard 3', 'Guard 4']);
  });

  it('stop at 250 fighters, and the scene says so', async () => {
    const { scene } = await sceneOf('', ...Array<string>(8).fill('name="Rat" count="200"'));
    expect(scene.fighters).to.have.length(250);
    expect(text(scene, 'error')).to.include('more than 250 fighters');
  });
});

describe('a scene’s methods', () => {
  it('refuse what is no action or character with a RulesError', async () => {
    const { scene, id } = await sceneOf('', 'name="Kei"');
    expect(() => scene.apply(id('Kei'), undefined as never)).to.throw(RulesError);
    expect(() => scene.addCopies(null as never)).to.throw(RulesError);
    for (const options of [null, { initative: {} }, { initiative: 5 }])
      expect(() => scene.startFight(options as never)).to.throw(RulesError);
  });

  it('add copies whose armor is not worn', async () => {
    const { scene } = await sceneOf('', 'name="Guard" armor="light mesh (worn torso 2)"');
    scene.addCopies(scene.characters[0]!);
    expect(scene.characters.map(({ armor }) => (armor[0] as { wear: object }).wear)).to.eql([
      { torso: 2 },
      {},
    ]);
  });
});
