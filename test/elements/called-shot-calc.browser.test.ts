import { expect } from '@open-wc/testing';
import '../../src/embed/called-shot-calc.js';
import '../../src/embed/damage-monitor.js';
import { drawn, heard, showOne } from './page.js';
import { button, click, field, fill, parts, press, row, text, track, type, wordsIn } from './user.js';

const calculatorOf = (attributes = '') => showOne('called-shot-calc', attributes);
const SPIN_KICK = 'weapon="spin-kick" location="head" skill="14" defense="10"';

async function nested(character: string, attack: string) {
  const monitor = await showOne(
    'damage-monitor',
    character,
    `<called-shot-calc ${attack}></called-shot-calc>`,
  );
  return { monitor, calculator: monitor.querySelector('called-shot-calc')! };
}

describe('a Mekton calculator', () => {
  it('shows that a spin kick drops a man without killing him', async () => {
    const calculator = await calculatorOf(`name="Jeff" ${SPIN_KICK}`);
    expect(text(calculator, 'sentence')).to.match(
      /^Spin kick, skill 14, at Jeff’s head: .* down 30\.6%, kills 0%\.$/,
    );
    expect(text(calculator, 'outcomes')).to.match(/Unconscious 30\.6% Dead 0%/);
    expect(row(calculator, 'fight-table', 'Down')![0]).to.equal('30.6%');
  });

  it('shows the sum, with accuracy and the cost of naming a location', async () => {
    const calculator = await calculatorOf('weapon="magnum" location="head" skill="14"');
    expect(text(calculator, 'sum'))
      .to.include('+ 2 (accuracy)')
      .and.include('− 4 (')
      .and.include('= 12 + d10');
  });

  it('puts ticked situations in the attack, and takes them out again', async () => {
    const calculator = await calculatorOf('weapon="magnum" skill="14"');
    await press(calculator, 'Situations', /^Blinded/);
    expect(calculator.attack).to.include({ modifier: -5 });
    expect(text(calculator, 'sum')).to.include('− 5 (blinded)');
    await press(calculator, /^Blinded/);
    expect(calculator.attack!.modifier ?? 0).to.equal(0);
  });

  it('never shows an open-ended roll as certain either way', async () => {
    expect(text(await calculatorOf('skill="60" defense="0"'), 'verdict')).to.include('hits >99.9%');
    expect(text(await calculatorOf('skill="0" difficulty="60"'), 'verdict')).to.include('hits <0.1%');
  });

  it('follows its target’s injuries', async () => {
    const { monitor, calculator } = await nested('', 'weapon="punch" location="head"');
    expect(calculator.odds).to.include({ down: 0 });
    monitor.apply({ type: 'mark', location: 'head', kind: 'bruise', amount: 5 });
    expect(calculator.odds!.down).to.be.closeTo(calculator.odds!.hit, 1e-9);
  });

  it('compares the strikes, marks the best, and takes up the one that is pressed', async () => {
    const calculator = await calculatorOf('weapon="punch" skill="14" defense="10"');
    expect(text(calculator, 'best')).to.match(/kick, head/);
    await press(calculator, /^Spin kick, head/);
    expect(calculator.attack).to.include({ weapon: 'spin-kick', location: 'head' });
    await press(calculator, /^Disable a limb/);
    expect(calculator.attack!.location).to.match(/arm|leg/);
    expect(text(calculator, 'best')).to.match(/arm|leg/);
  });

  it('shows the chosen attack among the first rows, however poor it is', async () => {
    const calculator = await calculatorOf('weapon="punch" location="left-leg"');
    expect(row(calculator, 'choices', 'Left leg')![1]).to.equal('0%');
    expect(row(calculator, 'choices', 'Right leg')).to.equal(undefined);
  });

  it('sorts the table either way', async () => {
    const calculator = await calculatorOf('weapon="punch"');
    const hits = () =>
      [...parts(calculator, 'choices')[0]!.querySelectorAll('tr')]
        .slice(1)
        .map(({ cells }) => parseFloat(wordsIn(cells[1]!)));
    await press(calculator, 'All 42 ways to attack', 'Hit');
    const falling = hits();
    expect(falling).to.eql([...falling].sort((a, b) => b - a));
    expect(falling[0]).to.be.above(falling.at(-1)!);
    await press(calculator, 'Hit');
    expect(hits()).to.eql(falling.reverse());
  });

  it('shows the table’s dice, and applies exactly that result, once', async () => {
    const { monitor, calculator } = await nested('', 'weapon="club" skill="10" defense="10"');
    const rolls = heard(monitor, 'attack-roll');
    await fill(calculator, {
      'attack-dice': '10 3',
      'defense-dice': 9,
      'location-dice': 1,
      'damage-dice': 4,
    });
    await press(calculator, 'Roll');
    expect(text(calculator, 'die')).to.equal('10 | 3 | 9 | 1 | 4');
    expect(rolls).to.have.length(1);
    expect(rolls[0]).to.nested.include({ 'attack.weapon': 'club', 'result.hit': true, 'result.margin': 4 });
    expect(track(monitor, 'head')).to.equal('......');
    await press(calculator, 'Apply', 'Apply');
    expect(track(monitor, 'head')).to.equal('////..');
  });

  it('applies the result of its own roll', async () => {
    const { monitor, calculator } = await nested(
      'body="20"',
      'weapon="gatling-gun" skill="40" difficulty="10"',
    );
    const rolls = heard(calculator, 'attack-roll');
    await press(calculator, 'Roll', 'Apply');
    expect(rolls[0]).to.deep.nested.include({ 'result.character': monitor.character });
  });

  it('applies to a character of its own when alone, and undoes that', async () => {
    const calculator = await calculatorOf('weapon="sword" location="head" skill="10" difficulty="10"');
    await fill(calculator, { 'attack-dice': 5, 'damage-dice': '3 3' });
    await press(calculator, 'Roll', 'Apply');
    expect(text(calculator, 'status')).to.equal('Dead');
    await press(calculator, 'Undo');
    expect(text(calculator, 'status')).to.equal('OK');
  });

  it('keeps its fields while what is typed cannot be read', async () => {
    const calculator = await calculatorOf('weapon="Spin Kick" location="Head"');
    await fill(calculator, { modifier: '-' });
    expect([field(calculator, 'weapon').value, field(calculator, 'location').value]).to.eql([
      'spin-kick',
      'head',
    ]);
    await fill(calculator, { modifier: '-2' });
    expect(calculator.attack).to.include({ weapon: 'spin-kick', modifier: -2 });
  });

  it('takes a custom weapon, and a catalog one after it', async () => {
    const calculator = await calculatorOf();
    await fill(calculator, { weapon: 'custom', damage: '3d6+1', source: 'beam', burst: 2 });
    expect(calculator.attack!.weapon).to.eql({ damage: '3d6+1', source: 'beam', burst: 2 });
    calculator.setAttribute('weapon', 'sword');
    await drawn();
    expect([text(calculator, 'error'), calculator.attack?.weapon]).to.eql(['', 'sword']);
  });

  it('lets the page set a difficulty after the user typed a defense', async () => {
    const calculator = await calculatorOf();
    await fill(calculator, { defense: 8 });
    calculator.setAttribute('difficulty', '20');
    expect(calculator.attack?.defense).to.eql({ difficulty: 20 });
  });

  it('never gives a linked monitor’s rule set an attack typed for the last one', async () => {
    const { monitor, calculator } = await nested('', '');
    await fill(calculator, { weapon: 'sword', skill: 25 });
    monitor.setAttribute('ruleset', 'heavy-gear');
    await drawn();
    expect([text(calculator, 'error'), field(calculator, 'skill').value]).to.eql(['', '']);
  });

  it('drops a roll when the attack changes', async () => {
    const calculator = await calculatorOf();
    await press(calculator, 'Roll');
    await fill(calculator, { weapon: 'sword' });
    expect(button(calculator, 'Apply').ariaDisabled).to.equal('true');
  });

  it('refuses a letter among the dice', async () => {
    const calculator = await calculatorOf();
    await fill(calculator, { 'location-dice': 'x' });
    await press(calculator, 'Roll');
    expect(text(calculator, 'error')).to.match(/^Location dice.*like this: 4\.$/);
    expect(parts(calculator, 'result')).to.eql([]);
  });

  it('reports each change with its odds', async () => {
    const calculator = await calculatorOf('weapon="club" skill="10" difficulty="15"');
    const changes = heard(calculator, 'attack-change');
    await fill(calculator, { skill: 9 });
    expect(changes).to.eql([
      { attack: { weapon: 'club', skill: 9, defense: { difficulty: 15 } }, odds: calculator.odds },
    ]);
    // 9 + d10 beats 15 on a 7 or more.
    expect(calculator.odds!.hit).to.be.closeTo(0.4, 1e-9);
  });

  it('lets a difficulty stand beside the defense of a character of its own', async () => {
    const calculator = await calculatorOf('weapon="club" skill="12" defense="11" difficulty="15"');
    expect(calculator.odds!.hit).to.be.closeTo(0.7, 1e-9);
  });

  it('keeps the difficulty field while it is retyped', async () => {
    const calculator = await calculatorOf();
    await fill(calculator, { against: 'A difficulty', difficulty: '' });
    await fill(calculator, { difficulty: 20 });
    expect(calculator.attack!.defense).to.eql({ difficulty: 20 });
  });

  it('gives back the attack that it is set to, without counting a hurt leg twice', async () => {
    const calculator = await calculatorOf('injuries="left leg 9 wounds"');
    const attack = calculator.attack!;
    expect(attack.defense).to.eql({ skill: 10, modifier: -4 });
    calculator.attack = attack;
    expect(calculator.attack).to.eql(attack);
  });

  it('aims by a tap on the figure, and stops on a second', async () => {
    const calculator = await calculatorOf();
    await click(calculator.shadowRoot!.querySelector('[data-location=torso]')!);
    expect([calculator.attack!.location, field(calculator, 'location').value]).to.eql(['torso', 'torso']);
    await click(calculator.shadowRoot!.querySelector('[data-location=torso]')!);
    expect(calculator.attack!.location).to.equal(undefined);
  });

  it('readies the best attack for an aim, and keeps the gun on offer', async () => {
    const calculator = await calculatorOf('weapon="magnum" skill="14"');
    await press(calculator, /^Take them alive/);
    expect(calculator.attack).to.include({ location: 'head' });
    expect(calculator.attack!.weapon).to.match(/kick/);
    await press(calculator, /^Drop them/);
    expect(calculator.attack).to.include({ weapon: 'magnum' });
  });

  it('looks as far ahead as it takes to give an aim a fair chance', async () => {
    const calculator = await calculatorOf('weapon="kick" skill="10"');
    await press(calculator, /^Disable a limb/);
    expect(text(calculator, 'aims')).to.match(/Disable a limb.*?% ?(with)?in \d+ attacks?/i);
    const [, chance] = /Disable a limb.*? ([\d.]+)%/.exec(text(calculator, 'aims'))!;
    expect(Number(chance)).to.be.at.least(10);
    expect(button(calculator, '1 attack').ariaPressed).to.equal('false');
  });

  it('spends the aim on the attack that is applied', async () => {
    const calculator = await calculatorOf('weapon="punch"');
    await press(calculator, 'Situations', /^Aim.*\+3$/, /^Blinded/);
    expect(calculator.attack).to.include({ modifier: -2 });
    await press(calculator, 'Roll', 'Apply');
    expect(calculator.attack).to.include({ modifier: -5 });
  });

  it('refuses odds that are too large, and still rolls', async () => {
    const hits = ['head', 'torso', 'right arm', 'left arm', 'right leg', 'left leg']
      .map((at) => `${at} 200`)
      .join(';');
    const calculator = await calculatorOf(
      `hits="${hits}" damage="2d100" source="bullet" burst="20" skill="30"`,
    );
    const changes = heard(calculator, 'attack-change');
    await fill(calculator, { skill: 31 });
    expect(text(calculator, 'error')).to.include('too large');
    expect(changes[0]).to.include({ odds: null });
    await press(calculator, 'Roll');
    expect(text(calculator, 'result')).to.match(/hits|misses/);
  });

  it('says that odds leave armor wear out', async () => {
    expect(text(await calculatorOf('armor-wear="on"'))).to.include('keep SP where it is now');
  });

  it('does not apply to a readonly monitor', async () => {
    const { monitor, calculator } = await nested('readonly', 'weapon="sword" skill="100" difficulty="0"');
    await press(calculator, 'Roll', 'Apply');
    expect(monitor.undo()).to.equal(false);
  });
});

describe('a Heavy Gear calculator', () => {
  const GEAR = 'ruleset="heavy-gear"';

  it('shows what a head shot costs, and its odds', async () => {
    const calculator = await calculatorOf(
      `${GEAR} name="Miranda" skill="4" weapon="pistol-9mm" location="head" difficulty="4"`,
    );
    expect(text(calculator, 'sum')).to.include('4 dice − 3 (head) = 1 die');
    // A 5 or 6 hits. Only the 6 gives 30 damage, past the vital kill threshold of 25.
    expect(text(calculator, 'sentence')).to.equal(
      '9mm pistol, 4 dice, at Miranda’s head: hits 33.3%, hurts 33.3%, takes them down 16.7%, kills 16.7%.',
    );
  });

  it('takes a skill with its bonus', async () => {
    const calculator = await calculatorOf(`${GEAR} difficulty="7"`);
    await fill(calculator, { skill: '1+2' });
    // One die and 2 beat 7 only on a 6.
    expect(calculator.odds!.hit).to.be.closeTo(1 / 6, 1e-9);
  });

  it('adds a chink to the cost', async () => {
    const calculator = await calculatorOf(`${GEAR} skill="6" location="torso"`);
    await fill(calculator, { chink: true });
    expect(text(calculator, 'sum')).to.include('6 dice − 1 (torso) − 3 (chink) = 2 dice');
  });

  it('counts the defender’s injuries and fall with no typing', async () => {
    const calculator = await calculatorOf(`${GEAR} injuries="light wound; knocked down"`);
    expect(text(calculator, 'sum'))
      .to.match(/Defense.*− 1 \(/)
      .and.include('− 2 (knocked down)');
  });

  it('takes bare hands and a limb for a pin, and drops the pin for a gun', async () => {
    const calculator = await calculatorOf(`${GEAR} weapon="pistol-9mm" location="head"`);
    await fill(calculator, { maneuver: 'pin' });
    expect(calculator.attack).to.include({ maneuver: 'pin', weapon: 'fist', location: 'right-arm' });
    await fill(calculator, { weapon: 'pistol-9mm' });
    expect([field(calculator, 'maneuver').value, text(calculator, 'error')]).to.eql(['', '']);
  });

  it('gives only a chance to hit for an object', async () => {
    const calculator = await calculatorOf(`${GEAR} skill="4" difficulty="3"`);
    await fill(calculator, { location: 'Head-sized object' });
    expect(text(calculator, 'sentence')).to.equal('9mm pistol, 4 dice, at a head-sized object: hits 50%.');
  });

  it('lists targets, chinks and maneuvers side by side', async () => {
    const calculator = await calculatorOf(
      `${GEAR} weapon="fist" skill="4" difficulty="3" armor="turtleshell"`,
    );
    await press(calculator, /^All \d+ ways/);
    // One die beats 3 half the time, and two dice three times in four.
    const hit = (name: string) => row(calculator, 'choices', name)?.[0];
    expect(['Head', 'Anywhere, chink', 'Pin', 'Lock'].map(hit)).to.eql(['50%', '50%', '50%', '75%']);
  });

  it('reads a pending roll again when the target changes, so that Apply does what is shown', async () => {
    const { monitor, calculator } = await nested(GEAR, 'skill="2" defense="2"');
    await fill(calculator, { 'attack-dice': '51', 'defense-dice': '42' });
    await press(calculator, 'Roll');
    monitor.apply({ type: 'knock-down' });
    await drawn();
    expect(text(calculator, 'result')).to.include('hits by 3');
    await press(calculator, 'Apply');
    expect(monitor.condition).to.include({ deepWounds: 1 });
  });

  it('refuses more dice than the pool has', async () => {
    const calculator = await calculatorOf(`${GEAR} skill="4" location="head"`);
    await fill(calculator, { 'attack-dice': '6 6 6 6' });
    await press(calculator, 'Roll');
    expect(text(calculator, 'error')).to.include('1 die');
  });
});

describe('a calculator’s weapons', () => {
  it('take a name, and become a blast with no location and nobody dodging', async () => {
    const calculator = await calculatorOf('location="head" skill="12" defense="11"');
    await fill(calculator, { weapon: 'custom', 'weapon-name': 'Pipe bomb', blast: true });
    // 12 + d10 beats 15 on a 4 or more.
    expect(text(calculator, 'sentence')).to.match(/^Pipe bomb, skill 12, at the target: hits 70%/);
    await fill(calculator, { difficulty: 18 });
    expect(calculator.odds!.hit).to.be.closeTo(0.4, 1e-9);
    await press(calculator, 'Roll');
    expect(text(calculator, 'result')).to.match(/Pipe bomb (hits|misses)/);
  });

  it('fire a single shot', async () => {
    const calculator = await calculatorOf('weapon="submachine-gun"');
    await fill(calculator, { single: true });
    expect(calculator.attack).to.include({ single: true });
    expect(text(calculator, 'sum')).to.match(/Damage 2d6$/);
  });
});

describe('a keystroke in a calculator', () => {
  it('changes the verdict at once, and the table after the next frame', async () => {
    const calculator = await calculatorOf('weapon="club" skill="10" difficulty="15"');
    const hits = () => [
      /hits (\S+),/.exec(text(calculator, 'verdict'))![1],
      row(calculator, 'choices', 'Random')![0],
    ];
    let painted;
    addEventListener('input', () => requestAnimationFrame(() => (painted = hits())), { once: true });
    await type(calculator, 'skill', 9);
    expect([painted, hits()]).to.eql([
      ['40%', '50%'],
      ['40%', '40%'],
    ]);
  });
});
