// What a scene readies when nobody says otherwise.
import { expect } from '@open-wc/testing';
import { RulesError } from '../../src/rules/index.js';
import { GEAR, sceneOf } from './combat-scene-page.js';
import { drawn, leave } from '../elements/page.js';
import { button, buttons, field, fill, press, text, visible, wordsIn } from '../elements/user.js';

const KEI = 'name="Kei" side="Party" attacks="combat knife 12; club 12; automag 12"';
const TOUGH = 'hits="head 90; torso 90; right arm 90; left arm 90; right leg 90; left leg 90"';
const GUARD = 'name="Guard" side="Guards" attacks="tonfa 11"';
const MISS = { totals: { attack: 1, defense: 30 } };

const readied = (scene: Element) => visible(scene, '.chips [aria-pressed=true]').map(wordsIn).join();

async function fighting(attributes: string, ...cast: string[]) {
  const page = await sceneOf(attributes, ...cast);
  page.startInOrder();
  await drawn();
  return page;
}

describe('a scene’s force', () => {
  it('is an attribute, a choice and a property, and the log notes a change', async () => {
    const { scene, id } = await fighting('force="Brawl"', KEI, GUARD);
    expect([scene.force, readied(scene)]).to.eql(['brawl', 'Club 12']);
    await fill(scene, { force: 'lethal' });
    expect([scene.force, readied(scene)]).to.eql(['lethal', 'Automag 12']);
    expect(scene.attack(id('Kei'), id('Guard'), {}, MISS).steps[0]).to.include({ weapon: 'automag' });
    scene.force = 'brawl';
    await drawn();
    expect(readied(scene)).to.equal('Club 12');
    scene.setAttribute('force', 'as listed');
    await drawn();
    expect([scene.force, readied(scene)]).to.eql(['as-listed', 'Combat knife 12']);
    await press(scene, 'Log');
    expect(text(scene, 'log').match(/Force set to [\w ]+/g)).to.have.members(
      ['lethal', 'brawl', 'as listed'].map((force) => `Force set to ${force}`),
    );
  });

  it('shows on every tile at once, as does an attack that is picked by hand', async () => {
    const { scene, tile } = await fighting(
      'force="brawl"',
      'name="Oona" side="Party" attacks="automag 12; club 12"',
      KEI,
      'name="Clubber" side="Guards" attacks="club 12"',
      'name="Gunner" side="Guards" attacks="automag 12"',
    );
    const iconOn = (name: string) =>
      tile(name)
        .querySelector('.weapon svg')!
        .innerHTML.replace(/<!--.*?-->/g, '');
    const club = iconOn('Clubber');
    expect(iconOn('Kei')).to.equal(club);
    await fill(scene, { force: 'lethal' });
    const gun = iconOn('Gunner');
    expect([iconOn('Kei'), iconOn('Oona'), gun === club]).to.eql([gun, gun, false]);
    await press(scene, 'Club 12', 'Next');
    expect(iconOn('Oona')).to.equal(club);
  });

  it('is kept over a reload once it has been chosen', async () => {
    await fill((await fighting('id="bar" force="brawl"', KEI, GUARD)).scene, { force: 'lethal' });
    leave();
    expect((await sceneOf('id="bar" force="brawl"', KEI, GUARD)).scene.force).to.equal('lethal');
  });

  it('says so when it cannot be read', async () => {
    const { scene } = await sceneOf('force="gentle"', KEI, GUARD);
    expect(scene.force).to.equal('as-listed');
    expect(text(scene)).to.include('gentle');
  });

  it('never has scene.attack reload', async () => {
    const gun = 'attacks="Derringer 12 (damage 1, source ballistic, shots 1)"';
    const { scene, id } = await fighting('ammo force="lethal"', `name="Kei" side="Party" ${gun}`, GUARD);
    const shoot = () => scene.attack(id('Kei'), id('Guard'), {}, MISS);
    shoot();
    expect(shoot).to.throw(RulesError).with.property('code', 'no-ammo');
  });
});

describe('an attack that is picked by hand', () => {
  it('is kept until the force changes, or the fight ends', async () => {
    const { scene } = await fighting('', KEI, GUARD);
    await press(scene, 'Club 12', 'Next', 'Next');
    expect(readied(scene)).to.equal('Club 12');
    await fill(scene, { force: 'lethal' });
    await fill(scene, { force: 'as-listed' });
    expect(readied(scene)).to.equal('Combat knife 12');
    await press(scene, 'Club 12');
    scene.endFight();
    scene.startFight({ first: 'Party' });
    await drawn();
    expect(readied(scene)).to.equal('Combat knife 12');
  });

  it('is what the forecast plays', async () => {
    const { scene } = await sceneOf('', KEI, GUARD);
    await press(scene, 'Automag 12');
    const picked = await scene.forecast({ fights: 200 });
    await fill(scene, { force: 'lethal' });
    expect(picked).to.eql(await scene.forecast({ fights: 200 }));
    expect(picked).not.to.eql(await scene.forecast({ fights: 200, force: 'as-listed' }));
  });

  it('is not readied once it has left their sheet', async () => {
    const { scene, id } = await fighting('', KEI, `${GUARD} ${TOUGH}`);
    await press(scene, 'Automag 12', 'Roll');
    scene.apply(id('Kei'), { type: 'edit', changes: { attacks: [{ weapon: 'magnum', skill: 12 }] } });
    await drawn();
    expect(readied(scene)).to.equal('Magnum 12');
  });

  it('gives way when the gun is empty, and can be picked again to reload it', async () => {
    const attacks = 'attacks="club 12; Derringer 12 (damage 1, source ballistic, shots 1)"';
    const { scene } = await fighting('ammo', `name="Kei" side="Party" ${attacks}`, `${GUARD} ${TOUGH}`);
    await press(scene, /^Derringer/, 'Roll');
    expect(readied(scene)).to.equal('Club 12');
    await press(scene, /^Derringer/, 'Reload');
    expect(readied(scene)).to.match(/^Derringer 12 1/);
  });

  it('is not made of a called shot alone', async () => {
    const attacks = 'attacks="Derringer 12 (damage 1, source ballistic, shots 1); club 12"';
    const { scene } = await fighting('ammo', `name="Kei" side="Party" ${attacks}`, `${GUARD} ${TOUGH}`);
    await fill(scene, { location: 'head' });
    await press(scene, 'Roll');
    expect([readied(scene), field(scene, 'location').value]).to.eql(['Club 12', 'head']);
  });
});

describe('the target', () => {
  it('is someone whom the attack could hurt, and no ally', async () => {
    const { tiles } = await fighting(
      '',
      'name="Kei" side="Party" attacks="club 12"',
      'name="Officer" side="Allies"',
      'name="Hulk" side="Foes" armor="powered armor"',
      'name="Gunman" side="Foes"',
    );
    expect(tiles('target')).to.eql(['Gunman']);
  });

  it('can have the thrower beside it in a blast, before a fight and in one', async () => {
    const { scene, tap, tiles, startInOrder } = await sceneOf(
      '',
      'name="Kei" side="Party" attacks="frag grenade 12"',
      GUARD,
    );
    await tap('Kei');
    expect(tiles('target')).to.eql(['Kei', 'Guard']);
    startInOrder();
    await drawn();
    await tap('Kei');
    await press(scene, 'Roll');
    expect(visible(scene, '.blows li')).to.have.length(2);
  });

  it('is not offered a way to be taken alive once they are down', async () => {
    const { scene, tap } = await fighting('', KEI, `${GUARD} injuries="head 6 bruises"`, 'side="Guards"');
    await tap('Guard');
    await press(scene, 'Odds', /^Take them alive/);
    expect(wordsIn(button(scene, /^Take them alive/))).to.equal('Take them alive Already down');
    expect(readied(scene)).to.equal('Combat knife 12');
  });
});

describe('a mob', () => {
  it('has one who is pinned try to break free', async () => {
    const { scene, id, tiles } = await fighting(
      GEAR,
      'name="Rover" side="Rovers" count="5" attacks="fist 1"',
      'name="Soren" side="Party" attacks="fist 4" armor="heavy flak suit" build="5" defense="9"',
    );
    const totals = { attack: 9, defense: 2 };
    scene.attack(id('Soren'), id('Rover 2'), { maneuver: 'pin', location: 'left-arm' }, { totals });
    await drawn();
    await press(scene, 'All 5 attack & end turn', 'Log');
    expect(tiles('acted')).to.have.length(5);
    expect(text(scene, 'log'))
      .to.match(/Rover 2: [^:]*(free|held)/i)
      .and.not.include('Rover 2’s fist');
  });

  it('has each make their own usual attack', async () => {
    const { scene, id } = await fighting(
      '',
      'name="Guard" side="Guards" count="2" attacks="tonfa 11"',
      `name="Kei" side="Party" ${TOUGH}`,
    );
    scene.apply(id('Guard 2'), { type: 'edit', changes: { attacks: [{ weapon: 'sword', skill: 9 }] } });
    await drawn();
    await press(scene, 'Both attack & end turn');
    expect(visible(scene, '.blows li').map(({ title }) => /’s (\w+)/.exec(title)![1])).to.eql([
      'tonfa',
      'sword',
    ]);
  });
});

it('has Correct ask for the dice that another attack needs', async () => {
  const { scene } = await fighting(GEAR, 'name="Soren" side="A" attacks="fist 4"', 'side="B" build="5"');
  await press(scene, 'Dice & mods');
  await fill(scene, { 'attack-dice': '2 2 3 2' });
  await press(scene, 'Roll', 'Correct', 'Lock', 'Roll');
  expect(text(scene, 'error')).to.equal('Attack dice: needs only 2 dice.');
});

it('lights Start fight and not Roll, and offers End fight once every foe is removed', async () => {
  const { scene, id } = await sceneOf('', KEI, GUARD);
  expect(['Roll', 'Start fight'].map((name) => button(scene, name).matches('.main'))).to.eql([false, true]);
  await press(scene, 'Start fight');
  scene.removeFighter(id('Guard'));
  await drawn();
  expect(buttons(scene)).to.include('End fight');
});
