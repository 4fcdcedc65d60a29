import { expect } from '@open-wc/testing';
import { RulesError } from '../../src/rules/errors.js';
import { GEAR, sceneOf, wound } from './combat-scene-page.js';
import { drawn, heard } from '../elements/page.js';
import {
  announced,
  button,
  buttons,
  click,
  doubleTap,
  field,
  fill,
  parts,
  press,
  row,
  text,
  visible,
} from '../elements/user.js';

const KEI = 'name="Kei" side="Party" attacks="sword 15; kick 11" defense="12"';
const OONA = 'name="Oona" side="Party" attacks="club 9" defense="7"';
const GUARDS = 'name="Guard" side="Guards" count="2" attacks="tonfa 11" defense="9"';
const CALCULATOR = '<called-shot-calc></called-shot-calc>';

/** Types dice or totals from the table, and rolls. */
async function roll(scene: Element, dice: Record<string, string | number>) {
  if (button(scene, 'Dice & mods').ariaExpanded === 'false') await press(scene, 'Dice & mods');
  await fill(
    scene,
    Object.fromEntries(Object.entries(dice).map(([group, typed]) => [`${group}-dice`, typed])),
  );
  await press(scene, 'Roll');
}

describe('the target in a scene', () => {
  it('is a foe, then the attacker’s last while that one is up, and then a foe again', async () => {
    const { scene, tiles, tap, id, startInOrder } = await sceneOf('', KEI, OONA, GUARDS);
    startInOrder();
    await drawn();
    expect(tiles('target')).to.eql(['Guard 1']);
    await tap('Guard 2');
    await roll(scene, { attack: 11, defense: 30 });
    await press(scene, 'Next');
    expect(tiles('target')).to.eql(['Guard 1']);
    await press(scene, 'Next', 'Next', 'Next');
    expect(tiles('target')).to.eql(['Guard 2']);
    scene.apply(id('Guard 2'), wound(6));
    await drawn();
    expect(tiles('target')).to.eql(['Guard 1']);
  });

  it('is nobody without sides, until one is tapped', async () => {
    const { scene, tiles, tap } = await sceneOf('', 'name="Kei"', 'name="Oona"');
    await press(scene, 'Roll');
    expect([tiles('target'), scene.undo()]).to.eql([[], false]);
    await tap('Kei');
    await press(scene, 'Roll');
    expect(text(scene, 'result')).to.include('Oona’s kick');
  });

  it('is whom a picker in the scene works on', async () => {
    const { scene, tap } = await sceneOf('', KEI, GUARDS, '<armor-picker></armor-picker>');
    await tap('Guard 2');
    expect(text(scene.querySelector('armor-picker')!, 'header')).to.include('Guard 2');
  });

  it('cannot be rolled against if their sheet is readonly', async () => {
    const { scene } = await sceneOf('', KEI, 'name="Guard" side="Guards" readonly');
    await press(scene, 'Roll');
    expect([text(scene, 'error'), scene.undo()]).to.eql(['Guard’s sheet is read-only.', false]);
  });
});

describe('a roll in a scene', () => {
  it('applies at once, and its result stays with the boxes until Undo says what it took back', async () => {
    const { scene, headline, startInOrder } = await sceneOf('', KEI, GUARDS);
    startInOrder();
    await drawn();
    await click(visible(scene, '.setup [data-location=torso]')[0]!);
    await roll(scene, { attack: 22, defense: 12, damage: '6.6' });
    await press(scene, 'Next');
    expect([headline(), parts(scene, 'wound').length]).to.eql(['Guard 1: 12 wounds, dead', 12]);
    await press(scene, 'Undo', 'Undo');
    expect([headline(), parts(scene, 'wound').length]).to.eql(['Undone', 0]);
    expect(text(scene, 'result')).to.include('Guard 1: Kei’s sword hits by 10');
  });

  it('logs a miss, and fires one event of each kind', async () => {
    const { scene, headline } = await sceneOf('', KEI, GUARDS);
    const [rolls, changes] = [heard(scene, 'attack-roll'), heard(scene, 'attack-change')];
    await press(scene, 'Kick 11');
    await roll(scene, { attack: 11, defense: 30 });
    expect([headline(), rolls.length, changes.length]).to.eql(['Kei misses Guard 1', 1, 1]);
    await press(scene, 'Log');
    expect(text(scene, 'log')).to.include('Kei’s kick misses (11 against 30)');
  });

  it('is made once for a double tap', async () => {
    const { scene } = await sceneOf('', KEI, GUARDS);
    const rolls = heard(scene, 'attack-roll');
    await doubleTap(button(scene, 'Roll'), 'touch');
    expect([rolls.length, text(scene, 'error')]).to.eql([1, '']);
  });

  it('spends the aim, and a corrected die counts with that aim', async () => {
    const { scene, sum, fighter } = await sceneOf(
      '',
      'name="Kei" side="Party" attacks="combat pistol 10"',
      GUARDS,
    );
    const unaimed = sum();
    await press(scene, 'Dice & mods', 'Situations', /^Aim.*\+3/);
    await roll(scene, { attack: 2, defense: 9 });
    const missed = Number(/misses \((\d+) against 18/.exec(text(scene, 'result'))![1]);
    expect(sum()).to.equal(unaimed);
    await press(scene, 'Correct');
    await roll(scene, { attack: 9, location: 3, damage: '1.3' });
    expect(text(scene, 'result')).to.include(`(${missed + 7} against 18)`);
    expect(fighter('Guard 1').character).to.nested.include({ 'marks.torso.wounds': 4 });
    expect([scene.undo(), scene.undo()]).to.eql([true, false]);
  });

  it('takes several dice from a number pad, which has no space', async () => {
    const { scene } = await sceneOf(GEAR, 'side="A" attacks="fist 3"', 'side="B"');
    await roll(scene, { attack: '522', defense: '3,2' });
    expect(field(scene, 'attack-dice').inputMode).to.equal('decimal');
    expect(text(scene, 'result')).to.include('5 against 3');
  });

  it('refuses bad dice in a player’s words, and keeps them', async () => {
    const { scene } = await sceneOf('', KEI, GUARDS);
    await roll(scene, { attack: '4x' });
    expect(text(scene, 'error')).to.match(/^Attack dice: /);
    expect([field(scene, 'attack-dice').value, scene.undo()]).to.eql(['4x', false]);
  });

  it('leaves neither typed dice, situations nor adjustments to the next attacker', async () => {
    const { scene, sum } = await sceneOf('', KEI, OONA, GUARDS);
    await press(scene, 'Dice & mods', 'Situations', /^Blinded/, 'Adjust');
    await fill(scene, { skill: 20, 'attack-dice': 2, attacker: 'Oona' });
    expect(field(scene, 'attack-dice').value).to.equal('');
    expect(sum())
      .to.match(/^Attack 9/)
      .and.not.include('blinded');
  });

  it('edits no sheet, and keeping a new attack is a button', async () => {
    const { scene, fighter } = await sceneOf('', KEI, GUARDS);
    const weapons = () => fighter('Kei').character.attacks.map(({ weapon }) => weapon);
    await press(scene, 'Dice & mods', 'Adjust');
    await fill(scene, { weapon: 'mace', skill: 13 });
    expect(button(scene, 'Mace 13').ariaPressed).to.equal('true');
    await roll(scene, { attack: 11, defense: 30 });
    expect(weapons()).to.eql(['sword', 'kick']);
    await press(scene, 'Keep as a usual attack');
    expect(weapons()).to.have.members(['sword', 'kick', 'mace']);
  });

  it('loses no usual attack to a seventh weapon, and says that it cannot be kept', async () => {
    const six = ['punch', 'kick', 'club', 'sap', 'mace', 'sword'];
    const attacks = six.map((weapon) => `${weapon} 9`).join('; ');
    const { scene, fighter } = await sceneOf('', `name="Kei" side="Party" attacks="${attacks}"`, GUARDS);
    await press(scene, 'Dice & mods', 'Adjust');
    await fill(scene, { weapon: 'magnum' });
    await roll(scene, { attack: 11, defense: 30 });
    expect(text(scene, 'result')).to.include('Kei’s magnum');
    expect(fighter('Kei').character.attacks.map(({ weapon }) => weapon)).to.eql(six);
    expect(text(scene)).to.include('A sheet keeps 6 usual attacks');
    expect(buttons(scene)).not.to.include('Keep as a usual attack');
  });

  it('leaves the attacker’s attacks as they were just edited on their sheet', async () => {
    const { scene, fighter } = await sceneOf('', KEI, GUARDS);
    await press(scene, 'Sheet: Kei');
    const [sheet] = visible(scene, 'damage-monitor') as [HTMLElement];
    await press(sheet, 'Edit');
    await fill(sheet, { attacks: 'mace 13' });
    await roll(scene, { attack: 11, defense: 30 });
    expect(text(scene, 'result')).to.include('Kei’s mace');
    expect(fighter('Kei').character.attacks).to.eql([{ weapon: 'mace', skill: 13 }]);
  });

  it('offers a Stun save for as long as it is owed', async () => {
    const { scene, id, stamps } = await sceneOf('stun-save="on"', KEI, GUARDS);
    scene.apply(id('Guard 1'), { type: 'hit', location: 'torso', amount: 8, source: 'unarmed' });
    scene.apply(id('Guard 1'), { type: 'edit', changes: { armor: ['light-mesh'] } });
    await drawn();
    expect(stamps('Guard 1')).to.equal('Save due');
    await fill(scene, { 'stun-die': 10 });
    await press(scene, 'Stun save: Guard 1');
    expect(text(scene, 'result')).to.include('Stun save failed');
    expect(parts(scene, 'stun-save')).to.eql([]);
  });

  it('drops the error of a Stun save that is no longer owed', async () => {
    const { scene, id } = await sceneOf('stun-save="on"', KEI, GUARDS);
    scene.apply(id('Guard 1'), { type: 'hit', location: 'torso', amount: 8, source: 'unarmed' });
    await drawn();
    await fill(scene, { 'stun-die': 11 });
    await press(scene, 'Stun save: Guard 1');
    expect(text(scene, 'error')).to.include('Stun save die');
    await press(scene, 'Undo');
    expect(parts(scene, 'error')).to.eql([]);
  });
});

describe('both fighters’ state', () => {
  it('counts the attacker’s impaired limb and damage bonus', async () => {
    const { sum } = await sceneOf(
      '',
      'side="A" body="10" attacks="club 9" injuries="right arm 12 bruises"',
      'side="B"',
    );
    expect(sum()).to.include('− 4 (impaired right arm)').and.include('1d6 + 2');
  });

  it('counts the attacker’s injury penalty, fall and Agility, turn after turn', async () => {
    const { scene, sum, startInOrder } = await sceneOf(
      GEAR,
      'side="A" agility="1" attacks="fist 3" injuries="torso light wound; knocked down"',
      'side="B"',
    );
    startInOrder();
    await drawn();
    await press(scene, 'Next', 'Next');
    expect(sum())
      .to.match(/\+ 1 \(Agility\).*− 1 \(.*Defense/i)
      .and.match(/− 2 \(knocked down\).*Defense/);
    await press(scene, 'Stand');
    expect(sum()).not.to.include('knocked down');
  });

  it('remembers a bonus that was typed under Adjust on that fighter’s next turn', async () => {
    const { scene, sum, startInOrder } = await sceneOf(GEAR, 'side="A" attacks="knife 3"', 'side="B"');
    startInOrder();
    await drawn();
    await press(scene, 'Dice & mods', 'Adjust');
    await fill(scene, { skill: '3+2' });
    await roll(scene, { attack: 3, defense: 7 });
    await press(scene, 'Next');
    expect(sum()).not.to.include('+ 2');
    await press(scene, 'Next');
    expect(sum()).to.match(/^Attack 3 dice.*\+ 2.*Defense/);
  });

  it('derives damage from the traits that were typed on the sheet, turn after turn', async () => {
    const { scene, sum, startInOrder } = await sceneOf(
      GEAR,
      'name="Ada" side="A" attacks="fist 3"',
      'side="B"',
    );
    startInOrder();
    await drawn();
    await press(scene, 'Sheet: Ada');
    const [sheet] = visible(scene, 'damage-monitor') as [HTMLElement];
    await press(sheet, 'Edit');
    await fill(sheet, { build: 1, fitness: 1 });
    await press(scene, 'Close', 'Next', 'Next');
    // 3, and 3 for the skill, 1 for Build and 1 for Strength.
    expect(sum()).to.include('Damage 8 × margin');
  });

  it('gives a punch of skill 3 a multiplier of 6', async () => {
    const { scene, sum } = await sceneOf(GEAR, 'side="A" attacks="fist 3"', 'side="B"');
    expect(sum()).to.include('Damage 6 × margin');
    await roll(scene, { attack: '6.2.2', defense: '3.2' });
    expect(text(scene, 'result')).to.match(/hits by 3.*18 from/);
  });

  it('lets a target who is down make no roll, and one with a lost leg dodge badly', async () => {
    const { sum, tap } = await sceneOf(
      '',
      KEI,
      'name="Ann" defense="15" injuries="torso 12 bruises"',
      'name="Bo" defense="15" injuries="left leg 9 wounds"',
    );
    await tap('Ann');
    expect(sum()).to.include('Difficulty 10');
    await tap('Bo');
    expect(sum()).to.include('Defense 15 − 4 (lost left leg)');
  });

  it('lets a Heavy Gear target who is unconscious make no roll', async () => {
    const { sum, tap } = await sceneOf(GEAR, 'side="A"', 'name="Bo" defense="5" injuries="knocked out 2h"');
    await tap('Bo');
    expect(sum())
      .to.match(/Difficulty 1\b/)
      .and.not.include('Defense');
  });

  it('lets nobody attack who is down, or lacks the limb', async () => {
    const { scene, id } = await sceneOf(
      GEAR,
      'name="Ada" side="A" attacks="sword 3" injuries="right arm deep wound; left arm deep wound"',
      'name="Bo" side="B"',
    );
    expect(text(scene, 'error')).to.match(/cannot use the \w+ (arm|hand)/);
    scene.apply(id('Bo'), { type: 'hit', amount: 200, source: 'ballistic' });
    await drawn();
    await fill(scene, { attacker: 'Bo' });
    expect([text(scene, 'error'), button(scene, 'Roll').ariaDisabled]).to.eql([
      'Bo is dead, and cannot attack.',
      'true',
    ]);
    expect(() => scene.attack(id('Bo'), id('Ada'))).to.throw(RulesError);
  });
});

describe('maneuvers and holds', () => {
  async function held() {
    const page = await sceneOf(
      GEAR,
      'name="Ada" side="A" attacks="fist 5" injuries="torso light wound"',
      'name="Bo" side="B" attacks="fist 2"',
      'name="Cy" side="A" attacks="fist 4"',
    );
    page.startInOrder();
    await drawn();
    await press(page.scene, 'Lock');
    await roll(page.scene, { attack: 4, defense: '3.2' });
    return page;
  }

  it('use the fighter’s unarmed attack, and leave the sheet as it was', async () => {
    const { scene, sum, fighter, stamps } = await sceneOf(
      GEAR,
      'name="Soren" side="A" attacks="9mm pistol 2; fist 5 (specialization wrestling)"',
      'name="Bo" side="B"',
    );
    const { attacks } = fighter('Soren').character;
    await press(scene, 'Trip');
    expect(sum()).to.match(/^Attack 5 dice.*= 4 dice/);
    await roll(scene, { attack: '6.2.2.2', defense: '2.3' });
    expect([stamps('Bo'), fighter('Soren').character.attacks]).to.eql(['Knocked down', attacks]);
  });

  it('give a hold’s bonus to its holder alone', async () => {
    const { scene, sum, stamps } = await held();
    expect(stamps('Bo')).to.include('Held');
    expect(sum()).to.match(/\+ \d \([^)]*hold/);
    await fill(scene, { attacker: 'Cy' });
    expect(sum()).not.to.include('hold');
  });

  it('offer Break free on the held one’s turn, against the holder’s skill and penalty', async () => {
    const { scene } = await held();
    expect(buttons(scene)).not.to.include('Break free');
    await press(scene, 'Next');
    // Five dice for her skill, and 1 off for her wound.
    await fill(scene, { 'attack-dice': '2.3', 'defense-dice': '6.2.2.2.2' });
    await press(scene, 'Break free', 'Roll');
    expect(text(scene, 'result')).to.match(/Still held, \d against 5/);
  });

  it('fill in the holder’s skill and penalty on the held one’s own sheet, as they change', async () => {
    const { scene, tap, id } = await held();
    await tap('Bo');
    await press(scene, 'Sheet: Bo');
    const [sheet] = visible(scene, 'damage-monitor') as [HTMLElement];
    const usual = () => ['holder-skill', 'holder-modifier'].map((name) => field(sheet, name).placeholder);
    expect(usual()).to.eql(['5', '−1']);
    await fill(sheet, { 'attack-total': 3, 'defense-dice': '6.2.2.2.2' });
    await press(sheet, 'Break free');
    expect(announced(sheet)).to.equal('Still held, 3 against 5 (−1 for the hold, −1 to the holder’s roll).');
    scene.apply(id('Ada'), { type: 'mark', kind: 'wound', severity: 'light', location: 'torso' });
    await drawn();
    expect(usual()).to.eql(['5', '−2']);
  });

  it('count the holder when a script has someone break free', async () => {
    const { scene, id } = await held();
    const [step] = scene.apply(
      id('Bo'),
      { type: 'break-free' },
      { dice: { defense: [6, 2, 2, 2, 2] }, totals: { attack: 6 } },
    );
    expect(step).to.include({ code: 'broke-free', against: 5 });
  });

  it('end when the holder dies, or after a rest', async () => {
    const { scene, id, fighter } = await held();
    scene.apply(id('Ada'), { type: 'hit', amount: 200, source: 'ballistic' });
    expect(fighter('Bo').character).to.include({ hold: null });
    scene.undo();
    expect(fighter('Bo').character).to.nested.include({ 'hold.by': 'Ada' });
    await press(scene, 'Rest');
    await fill(scene, { hours: '30 days' });
    await press(scene, 'Rest everybody');
    expect(fighter('Bo').character).to.include({ hold: null });
  });
});

describe('the odds in a scene', () => {
  const BRAWLER =
    'name="Kei" side="Party" attacks="punch 14; combat pistol 13" injuries="right leg 9 bruises"';

  it('give exactly a row’s figures when it is picked', async () => {
    const { scene } = await sceneOf('', BRAWLER, GUARDS);
    await press(scene, 'Odds', /^All \d+ ways/);
    for (const way of ['Spin kick, head', 'Kick, torso', 'Punch, head', 'Combat pistol, torso']) {
      const [hit, down] = row(scene, 'choices', way)!;
      await press(scene, new RegExp(`^${way}`));
      expect(text(scene, 'verdict'), way).to.include(`Hit ${hit}`).and.include(`Drop ${down}`);
    }
  });

  it('ready the best way to take them alive, whatever was in hand', async () => {
    const { scene } = await sceneOf('', BRAWLER, GUARDS);
    await press(scene, 'Combat pistol 13', 'Odds', /^Take them alive/);
    expect(button(scene, 'Combat pistol 13').ariaPressed).to.equal('false');
    expect(text(scene, 'verdict')).to.include('Kill 0%').and.not.include('Drop 0%');
  });
});

describe('a calculator in a scene', () => {
  it('shares the scene’s attack, and each change fires once', async () => {
    const { scene, tap } = await sceneOf('', KEI, GUARDS, CALCULATOR);
    const calculator = scene.querySelector('called-shot-calc')!;
    const [changes, rolls] = [heard(scene, 'attack-change'), heard(scene, 'attack-roll')];
    await tap('Guard 2');
    expect(text(calculator, 'sentence')).to.match(/^Sword, skill 15, at Guard 2:/);
    await press(scene, 'Kick 11');
    expect(calculator.attack).to.deep.include({ weapon: 'kick', skill: 11, defense: { skill: 9 } });
    await press(calculator, 'Roll');
    expect(text(scene, 'result')).to.include('Kei’s kick');
    expect([changes.length, rolls.length]).to.eql([1, 1]);
  });

  it('lets the page’s last write beat the attacker’s usual attack', async () => {
    const { scene } = await sceneOf('', KEI, GUARDS, CALCULATOR);
    const calculator = scene.querySelector('called-shot-calc')!;
    calculator.attack = { weapon: 'mace', skill: 3, defense: { skill: 2 } };
    expect(calculator.attack).to.deep.include({ weapon: 'mace', skill: 3, defense: { skill: 2 } });
    calculator.setAttribute('skill', '4');
    expect(calculator.attack).to.include({ skill: 4 });
  });
});

describe('a scene’s attack()', () => {
  it('starts from the usual attack that fits, and gives what rollAttack gives', async () => {
    const { scene, id, fighter } = await sceneOf('', `${KEI} body="11"`, GUARDS);
    const dice = { attack: [9], defense: [2], damage: [1] };
    const result = scene.attack(id('Kei'), id('Guard 1'), { weapon: 'kick', location: 'torso' }, { dice });
    expect(result).to.have.keys('hit', 'margin', 'character', 'steps', 'dice');
    expect(result).to.deep.include({ hit: true, dice, character: fighter('Guard 1').character });
    // 1d6, and +3 for BODY 11.
    expect(result.character).to.nested.include({ 'marks.torso.bruises': 4 });
  });
});
