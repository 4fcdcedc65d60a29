import { expect } from '@open-wc/testing';
import '../../src/embed/called-shot-calc.js';
import '../../src/embed/damage-monitor.js';
import type { AttackResult } from '../../src/rules/api.js';
import { heard, showOne } from './page.js';
import { button, doubleTap, field, fill, keys, press, text, track, type } from './user.js';

async function attackOn(character: string, attack: string) {
  const monitor = await showOne(
    'damage-monitor',
    character,
    `<called-shot-calc ${attack}></called-shot-calc>`,
  );
  return { monitor, calculator: monitor.querySelector('called-shot-calc')! };
}

const SWORD = 'weapon="sword" skill="10" defense="10" location="torso"';

describe('dice typed in the calculator', () => {
  it('takes a number that no die shows as the total, and says so', async () => {
    const { monitor, calculator } = await attackOn('', SWORD);
    await fill(calculator, { 'attack-dice': 22, 'defense-dice': 5, 'damage-dice': 7 });
    expect(text(calculator)).to.include('total 22').and.include('rolled 5').and.include('total 7');
    await press(calculator, 'Roll');
    expect(text(calculator, 'result')).to.include('22 against 15');
    await press(calculator, 'Apply');
    expect(track(monitor, 'torso')).to.equal('XXXXXXX.....');
  });

  it('asks whether 12 on two dice is a 1 and a 2, or the total', async () => {
    const { calculator } = await attackOn('', SWORD);
    await fill(calculator, { 'attack-dice': 22, 'defense-dice': 15, 'damage-dice': 12 });
    await press(calculator, 'Roll');
    expect(text(calculator, 'error')).to.match(/^Damage dice.*type 1\.2.*These are totals/);
    await fill(calculator, { totals: true, 'defense-dice': 5 });
    await press(calculator, 'Roll');
    expect(text(calculator, 'result')).to.include('22 against 5').and.include('12 from a blade');
  });

  it('takes several dice from a number pad, which has no space', async () => {
    const { calculator } = await attackOn('', SWORD);
    expect(field(calculator, 'attack-dice').inputMode).to.equal('decimal');
    await fill(calculator, { 'attack-dice': '10.3', 'defense-dice': '1,4' });
    await type(calculator, 'damage-dice', '46');
    await keys('Enter');
    expect(text(calculator, 'die')).to.equal('10 | 3 | 1 | 4 | 4 | 6');
  });

  it('takes a Heavy Gear total in place of a pool', async () => {
    const { calculator } = await attackOn('ruleset="heavy-gear"', 'skill="3" defense="2"');
    await fill(calculator, { 'attack-dice': 7, 'defense-dice': 42 });
    await press(calculator, 'Roll');
    expect(text(calculator, 'result')).to.include('7 against 4');
  });

  it('counts a die that is corrected after Roll, and keeps those that it rolled', async () => {
    const { monitor, calculator } = await attackOn('', 'weapon="club" skill="30" difficulty="0"');
    const rolls = heard(calculator, 'attack-roll');
    await fill(calculator, { 'damage-dice': 2 });
    await press(calculator, 'Roll');
    const faces = text(calculator, 'die');
    await type(calculator, 'damage-dice', 5);
    await keys('Enter');
    expect(text(calculator, 'die')).to.equal(faces.replace(/2$/, '5'));
    await press(calculator, 'Apply');
    expect(Object.values(monitor.character.marks)).to.eql([{ wounds: 0, bruises: 5, overflow: 0 }]);
    expect(rolls.at(-1)).to.nested.include({ 'result.dice.damage[0]': 5 });
  });

  it('turns a miss into a hit by a correction, and applies nothing while a die is wrong', async () => {
    const { calculator } = await attackOn('', SWORD);
    await fill(calculator, { 'attack-dice': 2, 'defense-dice': 6 });
    await press(calculator, 'Roll');
    await fill(calculator, { 'attack-dice': '9x' });
    expect(button(calculator, 'Apply').ariaDisabled).to.equal('true');
    await fill(calculator, { 'attack-dice': 9 });
    expect(text(calculator, 'result')).to.include('hits by 4');
  });

  it('wants the damage of each hit of a burst', async () => {
    const { calculator } = await attackOn('body="20"', 'weapon="machine-pistol" difficulty="20"');
    await fill(calculator, { totals: true, 'attack-dice': 22, 'damage-dice': 7 });
    await press(calculator, 'Roll');
    expect(text(calculator, 'error')).to.match(/^Damage dice/);
    await fill(calculator, { 'damage-dice': '7.11' });
    await press(calculator, 'Roll');
    expect(text(calculator, 'result')).to.match(/7 from a bullet.*11 from a bullet/);
  });

  it('keeps the hits of a burst that are left after a correction', async () => {
    const { calculator } = await attackOn('body="20"', 'weapon="submachine-gun" difficulty="20"');
    const rolls = heard(calculator, 'attack-roll') as { result: AttackResult }[];
    await fill(calculator, { 'attack-dice': 24 });
    await press(calculator, 'Roll');
    await fill(calculator, { 'attack-dice': 23 });
    const { location, damage } = rolls[0]!.result.dice;
    expect(rolls.at(-1)!.result.dice).to.eql({
      location: location!.slice(0, 3),
      damage: damage!.slice(0, 6),
    });
  });

  it('applies once on a double tap', async () => {
    const { monitor, calculator } = await attackOn('', SWORD);
    await fill(calculator, { 'attack-dice': 22, 'defense-dice': 5, 'damage-dice': 3 });
    await press(calculator, 'Roll');
    await doubleTap(button(calculator, 'Apply'));
    expect(track(monitor, 'torso')).to.equal('XXX.........');
  });
});

describe('damage typed as books print it', () => {
  for (const [damage, faces, wounds] of [
    ['1d6/2', '1', 1],
    ['1d6/2', '5', 3],
    ['2d6 + -2', '3.4', 5],
    ['1D6 x 2', '4', 8],
  ] as const) {
    it(`makes ${wounds} of ${damage} showing ${faces}`, async () => {
      const { monitor, calculator } = await attackOn('', SWORD);
      await fill(calculator, { weapon: 'custom', damage, source: 'edged' });
      await fill(calculator, { 'attack-dice': 22, 'defense-dice': 5, 'damage-dice': faces });
      await press(calculator, 'Roll', 'Apply');
      expect(track(monitor, 'torso')).to.equal('X'.repeat(wounds).padEnd(12, '.'));
    });
  }
});
