import { expect } from '@open-wc/testing';
import { drawn, heard, showOne } from './page.js';
import { buttons, fill, parts, press, text } from './user.js';

const GEAR = 'ruleset="heavy-gear"';
const wound = (amount: number) => ({ type: 'mark', location: 'head', kind: 'wound', amount }) as const;

async function sceneOf(attributes: string, ...cast: string[]) {
  const monitors = cast.map((each) => `<damage-monitor ${each}></damage-monitor>`).join('');
  const scene = await showOne('combat-scene', attributes, `${monitors}<called-shot-calc></called-shot-calc>`);
  return {
    scene,
    calculator: scene.querySelector('called-shot-calc')!,
    monitor: (index: number) => scene.querySelectorAll('damage-monitor')[index]!,
    names: () => scene.characters.map(({ name }) => name),
  };
}

describe('a scene’s rules', () => {
  it('are handed down, unless a character has its own', async () => {
    const { monitor } = await sceneOf(`${GEAR} fumble="one"`, '', 'fumble="zero"', 'ruleset="mekton"');
    expect(monitor(0).character).to.nested.include({ ruleset: 'heavy-gear', 'houseRules.fumble': 'one' });
    expect(monitor(1).character).to.nested.include({ ruleset: 'heavy-gear', 'houseRules.fumble': 'zero' });
    expect([monitor(2).character.ruleset, text(monitor(2), 'error')]).to.eql(['mekton', '']);
  });

  it('reach everyone when they change, copies too, and leave injuries alone', async () => {
    const { scene, monitor } = await sceneOf('', 'name="Guard"');
    monitor(0).apply(wound(2));
    scene.addCopies(monitor(0).character);
    scene.setAttribute('bruises', 'off');
    await drawn();
    for (const character of scene.characters)
      expect(character).to.nested.include({ 'houseRules.bruises': false });
    expect(monitor(0).condition).to.nested.include({ 'locations.head.wounds': 2 });
  });

  it('stay with a monitor that is moved out, and so do its injuries', async () => {
    const { scene, monitor } = await sceneOf(GEAR, 'name="Ada"');
    const ada = monitor(0);
    ada.apply({ type: 'mark', kind: 'wound', severity: 'deep' });
    scene.after(ada);
    await drawn();
    expect(ada.condition).to.include({ deepWounds: 1 });
  });

  it('name a house rule that cannot be read', async () => {
    const { scene } = await sceneOf('death-margin="lots"', '');
    expect(text(scene, 'error')).to.include('death-margin="lots"');
  });

  it('make everyone readonly with the scene', async () => {
    const { monitor } = await sceneOf('readonly', '');
    expect(buttons(monitor(0))).to.eql([]);
  });
});

describe('a scene’s roster', () => {
  it('shows everyone’s status as it changes', async () => {
    const { scene, monitor } = await sceneOf(
      '',
      'name="Kei"',
      'name="Oona" injuries="head 6 bruises"',
      'name="Guard"',
    );
    monitor(2).apply(wound(6));
    await drawn();
    expect(text(scene, 'roster')).to.equal('Kei Unhurt Oona Unconscious Guard Dead');
    expect(text(scene, 'header')).to.include('1 of 3 standing');
  });

  it('follows monitors that come and go', async () => {
    const { scene, monitor } = await sceneOf('', 'name="Kei"');
    monitor(0).remove();
    scene.insertAdjacentHTML('beforeend', '<div><damage-monitor name="Oona"></damage-monitor></div>');
    await drawn();
    expect(text(scene, 'roster')).to.equal('Oona Unhurt');
  });

  it('adds Guard 1 to Guard 5 in one step, unhurt and each with its own sheet', async () => {
    const { scene, monitor, names } = await sceneOf('', 'name="Guard" body="4" injuries="head 1 wound"');
    await press(scene, 'Cast');
    await fill(scene, { copies: 5 });
    await press(scene, 'Add');
    expect(names()).to.eql(['Guard', 'Guard 1', 'Guard 2', 'Guard 3', 'Guard 4', 'Guard 5']);
    monitor(2).apply(wound(5));
    await drawn();
    expect(text(scene, 'roster')).to.include('Guard 1 Unhurt Guard 2 Dead Guard 3 Unhurt');
    await press(scene, 'Undo', 'Undo');
    expect(names()).to.eql(['Guard']);
    await press(scene, 'Redo', 'Redo');
    expect(text(scene, 'roster')).to.include('Guard 2 Dead');
  });

  it('brings back a removed copy with its injuries', async () => {
    const { scene, monitor, names } = await sceneOf('', 'name="Guard"');
    scene.addCopies(monitor(0).character, 2);
    monitor(1).apply(wound(6));
    await press(scene, 'Cast', 'Remove: Guard 1');
    expect(names()).to.eql(['Guard', 'Guard 2']);
    await press(scene, 'Undo');
    expect(text(scene, 'roster')).to.equal('Guard Unhurt Guard 1 Dead Guard 2 Unhurt');
  });

  it('refuses a number of copies that it cannot make', async () => {
    const { scene, names } = await sceneOf('', 'name="Guard"');
    await press(scene, 'Cast');
    await fill(scene, { copies: 0 });
    await press(scene, 'Add');
    expect(text(scene, 'error')).to.match(/^Copies: .*from 1/);
    expect(names()).to.eql(['Guard']);
  });
});

describe('a scene’s calculator', () => {
  const KEI = 'name="Kei" attacks="sword 15; kick 11" defense="12"';
  const OONA = 'name="Oona" attacks="club 9" defense="7"';

  it('takes the attacker’s usual attack and the target’s defense', async () => {
    const { calculator } = await sceneOf('', KEI, OONA);
    expect(calculator.attack).to.deep.include({ weapon: 'sword', skill: 15, defense: { skill: 7 } });
    await press(calculator, 'Kick 11');
    expect(calculator.attack).to.include({ weapon: 'kick', skill: 11 });
    await press(calculator, 'Swap');
    expect(calculator.attack).to.deep.include({ weapon: 'club', skill: 9, defense: { skill: 12 } });
  });

  it('takes its target from the roster', async () => {
    const { scene, calculator } = await sceneOf('', KEI, OONA, 'name="Guard"');
    await press(scene, /^Guard/);
    expect(text(calculator, 'verdict')).to.match(/^Sword, skill 15, at Guard:/);
  });

  it('remembers a typed attack and defense once they are applied, and undoes it all as one', async () => {
    const { scene, calculator, monitor } = await sceneOf('', 'name="Kei"', 'name="Oona"');
    const before = scene.characters;
    await fill(calculator, {
      weapon: 'club',
      location: 'head',
      skill: 13,
      defense: 8,
      'attack-dice': 5,
      'defense-dice': 5,
      'damage-dice': 3,
    });
    await press(calculator, 'Roll', 'Apply');
    expect(monitor(1).condition).to.nested.include({ 'locations.head.bruises': 3 });
    await press(calculator, 'Swap', 'Swap');
    expect(calculator.attack).to.deep.include({ weapon: 'club', skill: 13, defense: { skill: 8 } });
    await press(scene, 'Undo');
    expect(scene.characters).to.eql(before);
  });

  it('counts the attacker’s injury penalty and fall, and shows them in the sum', async () => {
    const { calculator } = await sceneOf(
      GEAR,
      'attacks="fist 3" injuries="torso light wound; knocked down"',
      '',
    );
    expect(calculator.attack).to.include({ modifier: -3 });
    expect(text(calculator, 'sum'))
      .to.match(/− 1 \(.*Defense/)
      .and.match(/− 2 \(knocked down\).*Defense/);
  });

  it('counts the attacker’s impaired limb', async () => {
    const { calculator } = await sceneOf('', 'attacks="sword 15" injuries="right arm 9 bruises"', '');
    expect(text(calculator, 'sum')).to.include('− 4 (impaired right arm)');
  });

  it('says that the attacker’s arm is useless', async () => {
    const { calculator } = await sceneOf(
      GEAR,
      'attacks="sword 3" injuries="right arm deep wound; left arm deep wound"',
      '',
    );
    expect(text(calculator, 'error')).to.match(/cannot use the \w+ (arm|hand)/);
  });

  it('gives a hold’s bonus to its holder alone', async () => {
    const { calculator } = await sceneOf(
      GEAR,
      'name="Ada" attacks="fist 4"',
      'name="Bo"',
      'name="Cy" attacks="fist 4"',
    );
    await press(calculator, 'Adjust');
    await fill(calculator, { maneuver: 'lock', 'attack-dice': '52', 'defense-dice': '32' });
    await press(calculator, 'Roll', 'Apply');
    expect(text(calculator, 'sum')).to.match(/\+ 2 \([^)]*hold/);
    await fill(calculator, { attacker: 'Cy' });
    expect(text(calculator, 'sum')).not.to.include('+ 2');
  });

  it('adds the attacker’s damage bonus from BODY', async () => {
    const { calculator } = await sceneOf('', 'body="10" attacks="club 9"', '');
    expect(text(calculator, 'sum')).to.include('1d6 + 2');
  });

  it('lets the page’s last write beat the attacker’s usual attack', async () => {
    const { calculator } = await sceneOf('', KEI, OONA);
    calculator.attack = { weapon: 'mace', skill: 3, defense: { skill: 2 } };
    expect(calculator.attack).to.deep.include({ weapon: 'mace', skill: 3, defense: { skill: 2 } });
    calculator.setAttribute('skill', '4');
    expect(calculator.attack).to.include({ skill: 4 });
  });

  it('does not carry one attacker’s typing or situations over to the next', async () => {
    const { calculator } = await sceneOf('', KEI, OONA, 'name="Guard" attacks="tonfa 11"');
    await press(calculator, 'Situations', /^Blinded/, 'Adjust');
    await fill(calculator, { skill: 20, attacker: 'Guard' });
    expect(calculator.attack).to.include({ weapon: 'tonfa', skill: 11 });
    expect(text(calculator, 'sum')).not.to.include('blinded');
  });

  it('changes nothing on a readonly attacker', async () => {
    const { calculator, monitor } = await sceneOf('', 'name="Kei" readonly', OONA);
    await press(calculator, 'Roll', 'Apply');
    expect(monitor(0).character.attacks).to.eql([]);
  });

  it('is supplied by a scene that holds none, and only then', async () => {
    const { scene, calculator } = await sceneOf('', KEI, OONA);
    const supplied = () => scene.shadowRoot!.querySelector('called-shot-calc');
    expect(supplied()).to.equal(null);
    calculator.remove();
    await drawn();
    expect(text(supplied()!, 'verdict')).to.match(/^Sword, skill 15, at Oona:/);
  });
});

describe('a scene as a whole', () => {
  const BRUISED = ['name="Kei" injuries="head 6 bruises"', 'name="Oona" injuries="torso 12 bruises"'];

  it('rests everybody as one change', async () => {
    const { scene } = await sceneOf('', ...BRUISED);
    const statuses = heard(scene, 'status-change');
    await press(scene, 'Rest');
    await fill(scene, { hours: 2 });
    await press(scene, 'Rest everybody');
    expect(text(scene, 'roster')).to.equal('Kei head 4/6 Oona torso 10/12');
    expect(statuses).to.have.length(2);
    await press(scene, 'Undo');
    expect(text(scene, 'roster')).to.equal('Kei Unconscious Oona Unconscious');
  });

  it('refuses a rest of no number, and changes nobody', async () => {
    const { scene } = await sceneOf('', ...BRUISED);
    await press(scene, 'Rest');
    await fill(scene, { hours: 'overnight' });
    await press(scene, 'Rest everybody');
    expect(text(scene, 'error')).to.match(/^Hours: needs/);
    expect(scene.undo()).to.equal(false);
  });

  it('logs a change once for two monitors that show one sheet', async () => {
    const { scene, monitor } = await sceneOf(
      '',
      'name="Kei" storage-key="kei"',
      'name="Kei" storage-key="kei"',
    );
    monitor(0).apply(wound(1));
    monitor(0).apply(wound(2));
    await press(scene, 'Log', 'Undo');
    expect(text(scene, 'log').match(/1 wound/g)).to.have.length(1);
    expect(monitor(1).condition).to.nested.include({ 'locations.head.wounds': 1 });
  });

  it('leaves a readonly character alone on import', async () => {
    const { scene, monitor } = await sceneOf('', 'name="Kei" readonly');
    await press(scene, 'Share');
    await fill(scene, { pasted: 'name: Kei\nbody: 10' });
    await press(scene, 'Add, or replace namesakes');
    expect(monitor(0).character).to.include({ body: 6 });
  });

  it('has one log, and undoes across characters in order', async () => {
    const { scene, monitor } = await sceneOf('', 'name="Kei"', 'name="Oona"');
    monitor(1).apply(wound(1));
    monitor(0).apply(wound(2));
    monitor(1).apply(wound(3));
    await press(scene, 'Log');
    expect(text(scene, 'log')).to.match(/Oona: .*3 wounds.*Kei: .*2 wounds.*Oona: .*1 wound/);
    await press(scene, 'Undo', 'Undo');
    expect(text(scene, 'roster')).to.equal('Kei Unhurt Oona head 1/6');
    await press(scene, 'Redo');
    expect(text(scene, 'roster')).to.equal('Kei head 2/6 Oona head 1/6');
  });

  it('has nothing to redo after a new change to anyone', async () => {
    const { scene, monitor } = await sceneOf('', 'name="Kei"', 'name="Oona"');
    monitor(0).apply(wound(1));
    scene.undo();
    monitor(1).apply(wound(2));
    expect(scene.redo()).to.equal(false);
  });

  it('imports namesakes and newcomers as one change', async () => {
    const { scene, names } = await sceneOf('', 'name="Kei"');
    await press(scene, 'Share');
    await fill(scene, { pasted: 'name: Kei\ninjuries: head 2 wounds\n---\nname: Oona' });
    expect(names()).to.eql(['Kei']);
    await press(scene, 'Add, or replace namesakes');
    expect(text(scene, 'roster')).to.equal('Kei head 2/6 Oona Unhurt');
    await press(scene, 'Undo');
    expect(text(scene, 'roster')).to.equal('Kei Unhurt');
    expect(parts(scene, 'error')).to.eql([]);
  });
});
