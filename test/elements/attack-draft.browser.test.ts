// The calculator on a draft that another element owns, as it is in a scene.
import { ContextProvider } from '@lit/context';
import { expect } from '@open-wc/testing';
import { html, LitElement } from 'lit';
import { Sheet } from '../../src/sheet/sheet.js';
import { calculatorForm } from '../../src/scene/combat-scene/scene-calculator.js';
import { attackContext } from '../../src/elements/called-shot-calc/context.js';
import { AttackDraft } from '../../src/elements/called-shot-calc/draft.js';
import type { Made } from '../../src/elements/called-shot-calc/report.js';
import '../../src/embed/combat-scene.js';
import { fromAttributes } from '../../src/notation/character.js';
import { rollAttack } from '../../src/rules/index.js';
import type { Changes, Character } from '../../src/rules/rulesets.js';
import { drawn, heard, show } from './page.js';
import { button, buttons, field, fill, parts, press, row, text } from './user.js';

class AttackOwner extends LitElement {
  sheets: Sheet[] = [];
  pair = [0, 1];

  readonly draft = new AttackDraft(this, {
    fighters: () => {
      const [attacker, target] = this.pair.map((at) => {
        const character = this.sheets[at]?.character;
        return character && { id: String(at), name: character.name, character };
      });
      return target && { attacker, target };
    },
  });

  constructor() {
    super();
    const { draft } = this;
    const history = { canUndo: false, canRedo: false, undo() {}, redo() {} };
    const roll = () => {
      const made: Made[] = [];
      draft.roll((options, attack) => {
        const target = this.sheets[this.pair[1]!]!;
        const result = rollAttack(target.character, attack, options);
        target.act({ type: 'attack', attack }, { ...options, dice: result.dice });
        made.push({ attack, result });
      });
      return made;
    };
    const keep = (attacks: Character['attacks']) => {
      this.sheets[this.pair[0]!]!.act({ type: 'edit', changes: { attacks } as Changes });
      this.requestUpdate();
    };
    new ContextProvider(this, {
      context: attackContext,
      initialValue: { draft, history, form: calculatorForm(draft, { roll, rollName: () => 'Roll', keep }) },
    });
  }

  announce() {}

  async choose(attacker: number, target: number) {
    this.pair = [attacker, target];
    this.requestUpdate();
    await drawn();
  }

  override render() {
    return html`<slot></slot>`;
  }
}
customElements.define('attack-owner', AttackOwner);

async function fight(ruleset: string, fighters: Record<string, string>[], attributes = '') {
  const page = await show(`<attack-owner><called-shot-calc ${attributes}></called-shot-calc></attack-owner>`);
  const owner = page.querySelector<AttackOwner>('attack-owner')!;
  owner.sheets = fighters.map((each) => Sheet.alone(fromAttributes({ ruleset, ...each }).character));
  await owner.choose(0, 1);
  return { owner, sheets: owner.sheets, calculator: page.querySelector('called-shot-calc')! };
}

const KEI = { name: 'Kei', body: '11', attacks: 'thrust kick 15; sword 9; automag 11' };
const GUARD = { name: 'Guard', defense: '9' };
const ANN = { name: 'Ann', injuries: 'torso 12 bruises' };
const bar = (kei = {}, attributes = '') => fight('mekton', [{ ...KEI, ...kei }, GUARD, ANN], attributes);

describe('a Mekton attack between two fighters', () => {
  it('takes the attacker’s own skill with a weapon that is picked from the list', async () => {
    const { calculator } = await bar();
    await press(calculator, 'Adjust');
    await fill(calculator, { skill: 17, weapon: 'sword' });
    expect(calculator.attack).to.include({ weapon: 'sword', skill: 9 });
  });

  it('applies on Roll, with the damage bonus of the attacker’s BODY and their name', async () => {
    const { calculator, sheets } = await bar();
    const rolls = heard(calculator, 'attack-roll');
    await press(calculator, 'Type the dice');
    await fill(calculator, { location: 'torso', 'attack-dice': 5, 'defense-dice': 5, 'damage-dice': 1 });
    await press(calculator, 'Roll');
    // 1d6+2, and +3 for BODY 11.
    expect(sheets[1]!.character).to.nested.include({ 'marks.torso.bruises': 6 });
    expect(text(calculator, 'result')).to.include('Kei’s thrust kick hits by 3');
    expect([rolls.length, field(calculator, 'attack-dice').value]).to.eql([1, '']);
  });

  it('edits no sheet by rolling, and keeps an attack by a button', async () => {
    const { calculator, sheets } = await bar();
    const before = sheets[0]!.character;
    await press(calculator, 'Adjust');
    expect(buttons(calculator)).not.to.include('Keep as a usual attack');
    await fill(calculator, { weapon: 'club', skill: 10 });
    await press(calculator, 'Roll');
    expect(sheets[0]!.character).to.eql(before);
    await press(calculator, 'Keep as a usual attack');
    expect(sheets[0]!.character.attacks).to.eql([...before.attacks, { weapon: 'club', skill: 10 }]);
    expect(button(calculator, 'Club 10').ariaPressed).to.equal('true');
  });

  it('follows an edit to the attacker’s attacks', async () => {
    const { owner, calculator, sheets } = await bar();
    await press(calculator, 'Sword 9');
    sheets[0]!.act({ type: 'edit', changes: { attacks: [{ weapon: 'sword', skill: 13 }] } });
    await owner.choose(0, 1);
    expect(calculator.attack).to.include({ weapon: 'sword', skill: 13 });
  });

  it('says that a seventh attack cannot be kept', async () => {
    const { calculator } = await bar({ attacks: 'punch 9; kick 9; club 9; sap 9; mace 9; sword 9' });
    await press(calculator, 'Adjust');
    await fill(calculator, { weapon: 'magnum' });
    expect(text(calculator)).to.include('A sheet keeps 6 usual attacks');
  });

  it('gives a row’s figures when it is picked, with an impaired leg', async () => {
    const { calculator } = await bar({ attacks: 'punch 15', injuries: 'right leg 13 bruises' });
    await press(calculator, 'All the odds', '1 attack', /^All \d+ ways/);
    const [hit, down] = row(calculator, 'choices', 'Spin kick, head')!;
    await press(calculator, /^Spin kick, head/);
    expect(calculator.attack).to.include({ weapon: 'spin-kick', modifier: -4 });
    expect(text(calculator, 'verdict')).to.include(`hits ${hit}`).and.include(`down ${down}`);
  });

  it('offers no kick with a leg lost, and rolls one only if the table overrules that', async () => {
    const { calculator } = await bar({ injuries: 'right leg 13 wounds' });
    await press(calculator, 'All the odds', /^All \d+ ways/);
    expect(text(calculator, 'choices')).to.include('Punch').and.not.include('kick');
    expect(text(calculator, 'error')).to.include('cannot use the right leg');
    expect(button(calculator, 'Roll').ariaDisabled).to.equal('true');
    await press(calculator, 'Situations (1)', /right leg/);
    expect(button(calculator, 'Roll').ariaDisabled).to.equal(null);
  });

  it('readies a kick at the unarmed skill to take them alive, though a gun is chosen', async () => {
    const { calculator } = await bar();
    await press(calculator, 'Automag 11', 'All the odds', /^Take them alive/);
    expect(calculator.attack).to.include({ skill: 15, location: 'head' });
    expect(calculator.attack!.weapon).to.match(/kick/);
  });

  it('gives someone unconscious no roll to defend, and no attack', async () => {
    const { owner, calculator } = await bar();
    await owner.choose(0, 2);
    expect(text(calculator, 'sum')).to.include('Difficulty 10');
    await owner.choose(2, 0);
    expect(text(calculator, 'error')).to.equal('Ann is unconscious, and cannot attack.');
    expect(calculator.odds).to.equal(null);
  });

  it('leaves nothing of one attacker to the next, and remembers it for them', async () => {
    const { owner, calculator } = await bar();
    await press(calculator, 'Sword 9', 'Adjust', 'Situations', /^From behind/, 'Type the dice');
    await fill(calculator, { modifier: 2, location: 'head', defense: 7, 'attack-dice': 2 });
    await owner.choose(1, 0);
    expect(field(calculator, 'attack-dice').value).to.equal('');
    expect(calculator.attack)
      .to.include({ weapon: 'kick', skill: 12 })
      .and.not.to.have.any.keys('modifier', 'location');
    expect(calculator.attack!.defense).to.eql({ skill: 10 });
    await owner.choose(0, 1);
    expect(calculator.attack).to.deep.include({ weapon: 'sword', modifier: 2, defense: { skill: 7 } });
  });

  it('spends the aim', async () => {
    const { calculator } = await bar();
    await press(calculator, 'Situations', /^Aim.*\+3$/);
    expect(calculator.attack!.modifier).to.equal(3);
    await press(calculator, 'Roll');
    expect(calculator.attack!.modifier).to.equal(undefined);
  });

  it('uses the calculator’s own weapon only for a fighter with none', async () => {
    const { owner, calculator } = await bar({}, 'weapon="club" skill="8"');
    expect(calculator.attack).to.include({ weapon: 'thrust-kick', skill: 15 });
    await owner.choose(1, 0);
    expect(calculator.attack).to.include({ weapon: 'club', skill: 8 });
  });

  it('changes one part of a usual custom weapon, and keeps the others', async () => {
    const { calculator } = await bar({ attacks: 'custom 12 (damage 2d6, source blunt)' });
    await press(calculator, 'Adjust');
    await fill(calculator, { damage: '3d6' });
    expect(calculator.attack).to.nested.include({
      skill: 12,
      'weapon.damage': '3d6',
      'weapon.source': 'blunt',
    });
  });
});

describe('a Heavy Gear attack between two fighters', () => {
  const against = (attacks: string) => fight('heavy-gear', [{ name: 'Soren', attacks }, GUARD]);

  it('gives a fist at 3 dice a multiplier of 6', async () => {
    expect(text((await against('fist 3')).calculator, 'sum')).to.include('6 × margin');
  });

  it('trips with the unarmed attack, and leaves the sheet as it was', async () => {
    const { calculator, sheets } = await against('9mm pistol 2; fist 5 (specialization wrestling)');
    const before = sheets[0]!.character;
    await press(calculator, 'Trip');
    expect(text(calculator, 'sum')).to.include('5 dice − 1 (trip) = 4 dice');
    await press(calculator, 'Roll', '9mm pistol 2');
    expect(sheets[0]!.character).to.eql(before);
    expect(calculator.attack).to.include({ weapon: 'pistol-9mm', skill: 2 });
  });

  it('remembers a bonus for the next turn, and keeps it on the sheet by the button', async () => {
    const { owner, calculator, sheets } = await against('knife 3');
    await press(calculator, 'Adjust');
    await fill(calculator, { skill: '3+2' });
    await owner.choose(1, 0);
    expect(calculator.attack).to.include({ skillBonus: 0 });
    await owner.choose(0, 1);
    expect(calculator.attack).to.include({ skillBonus: 2 });
    await press(calculator, 'Keep as a usual attack');
    expect(sheets[0]!.character.attacks).to.eql([{ weapon: 'knife', skill: 3, skillBonus: 2 }]);
  });
});

describe('a calculator in a scene', () => {
  async function sceneWith(inKei = '') {
    const page = await show(`<combat-scene>
      <damage-monitor name="Kei" side="Party" attacks="thrust kick 15; sword 9">${inKei}</damage-monitor>
      <damage-monitor name="Guard" side="Guards" defense="9"></damage-monitor>
      <called-shot-calc></called-shot-calc>
    </combat-scene>`);
    const [calculator, nested] = [...page.querySelectorAll('called-shot-calc')].reverse();
    return { scene: page.querySelector('combat-scene')!, calculator: calculator!, nested: nested! };
  }

  it('edits the scene’s attack, applies on Roll and undoes, with each event once', async () => {
    const { scene, calculator } = await sceneWith();
    const [changes, rolls] = [heard(scene, 'attack-change'), heard(scene, 'attack-roll')];
    await press(calculator, 'Sword 9');
    expect(button(scene, 'Sword 9').ariaPressed).to.equal('true');
    await press(calculator, 'Type the dice');
    await fill(calculator, { 'attack-dice': 22, 'defense-dice': 12, 'location-dice': 3, 'damage-dice': 7 });
    await press(calculator, 'Roll');
    expect(scene.characters[1]).to.nested.include({ 'marks.torso.wounds': 7 });
    expect(text(calculator, 'result')).to.include('22 against 12');
    expect([changes.length, rolls.length]).to.eql([1, 1]);
    await press(calculator, 'Undo');
    expect(scene.characters[1]).to.deep.include({ marks: {} });
    expect(parts(calculator, 'result')).to.eql([]);
  });

  it('works on the monitor that it is inside, and not on the scene’s attack', async () => {
    const { nested } = await sceneWith('<called-shot-calc weapon="club"></called-shot-calc>');
    expect(nested.attack).to.eql({ weapon: 'club', skill: 12, defense: { skill: 10 } });
  });
});
