// What carries over from one attack in a scene to the next, and what must not.
import { expect } from '@open-wc/testing';
import { showOne } from './page.js';
import { field, fill, press, row, text } from './user.js';

async function bar() {
  const scene = await showOne(
    'combat-scene',
    '',
    `<damage-monitor name="Kei" body="11" attacks="thrust kick 15; sword 9; automag 11"></damage-monitor>
    <damage-monitor name="Guard" defense="9"></damage-monitor>
    <damage-monitor name="Ann" injuries="torso 12 bruises"></damage-monitor>
    <called-shot-calc></called-shot-calc>`,
  );
  return { scene, calculator: scene.querySelector('called-shot-calc')! };
}

describe('an attack in a scene', () => {
  it('takes the attacker’s own skill with a weapon that is picked from the list', async () => {
    const { calculator } = await bar();
    await press(calculator, 'Adjust');
    await fill(calculator, { weapon: 'sword' });
    expect(calculator.attack).to.include({ weapon: 'sword', skill: 9 });
  });

  it('adds the damage bonus of the attacker’s BODY, and logs who made it', async () => {
    const { scene, calculator } = await bar();
    await fill(calculator, { location: 'torso', 'attack-dice': 5, 'defense-dice': 5, 'damage-dice': 1 });
    await press(calculator, 'Roll', 'Apply');
    // 1d6+2, and +3 for BODY 11.
    expect(scene.characters[1]).to.nested.include({ 'marks.torso.bruises': 6 });
    await press(scene, 'Log');
    expect(text(scene, 'log')).to.include('Guard: Kei’s thrust kick hits by 3');
  });

  it('is undone from the calculator along with what it made the attacker remember', async () => {
    const { scene, calculator } = await bar();
    const before = scene.characters;
    await press(calculator, 'Sword 9', 'Roll', 'Apply');
    expect(scene.characters).not.to.eql(before);
    await press(calculator, 'Undo');
    expect(scene.characters).to.eql(before);
  });

  it('does not advise a kick at the skill of a gun', async () => {
    const { calculator } = await bar();
    await press(calculator, 'All the odds');
    expect(row(calculator, 'choices', 'Spin kick, head')).to.not.equal(undefined);
    await press(calculator, 'Automag 11');
    expect(text(calculator, 'choices')).to.include('Head').and.not.include('kick');
  });

  it('leaves neither typed dice nor situations to the next attacker', async () => {
    const { calculator } = await bar();
    await press(calculator, 'Situations', /^From behind/);
    await fill(calculator, { 'attack-dice': 2, attacker: 'Ann (unconscious)' });
    expect(field(calculator, 'attack-dice').value).to.equal('');
    expect(calculator.attack!.defense).to.eql({ skill: 9 });
  });

  it('says that a target who is down still rolls, until a difficulty is chosen', async () => {
    const { calculator } = await bar();
    await fill(calculator, { target: 'Ann (unconscious)' });
    expect(text(calculator)).to.include('still rolls to defend');
    await press(calculator, 'Adjust');
    await fill(calculator, { against: 'difficulty' });
    expect(text(calculator)).not.to.include('still rolls to defend');
  });
});
