import { expect } from '@open-wc/testing';
import '../../src/embed/armor-picker.js';
import '../../src/embed/damage-monitor.js';
import { fightOdds, createCharacter } from '../../src/rules/index.js';
import { percent } from '../../src/embed/text.js';
import { drawn, heard, show, showOne } from './page.js';
import { buttons, fill, parts, press, row, text } from './user.js';

const pickerOf = (attributes = '') => showOne('armor-picker', attributes);

/** The points against a bullet, a blade, a beam and a fist. */
const protection = (picker: Element, location: string) =>
  row(picker, 'protection', location)!.map((cell) => parseInt(cell));

describe('the armor picker', () => {
  it('shows that mesh is nothing in a brawl, half as much against a blade, and leaves the head bare', async () => {
    const picker = await pickerOf('armor="light mesh"');
    expect([protection(picker, 'Torso'), protection(picker, 'Head')]).to.eql([
      [10, 5, 10, 0],
      [0, 0, 0, 0],
    ]);
    expect(parts(picker, 'figure')[0]!.ariaLabel).to.equal('Bare: head');
  });

  it('takes the best layer for wounds and, apart, for bruises', async () => {
    expect(protection(await pickerOf('armor="heavy mesh, padded vest"'), 'Torso')).to.eql([15, 7, 15, 5]);
  });

  it('shows that a duster is nothing hand to hand', async () => {
    const picker = await pickerOf('ruleset="heavy-gear" armor="duster, helmet"');
    expect(['Torso', 'Head', 'Eyes'].map((at) => protection(picker, at))).to.eql([
      [10, 10, 10, 0],
      [10, 10, 10, 10],
      [0, 0, 0, 0],
    ]);
  });

  it('puts a catalog piece on its monitor, and both report it', async () => {
    const jeff = await showOne('damage-monitor', '', '<armor-picker></armor-picker>');
    const picker = jeff.querySelector('armor-picker')!;
    const [worn, changes] = [heard(jeff, 'armor-change'), heard(jeff, 'character-change')];
    await fill(picker, { catalog: 'light-helmet' });
    await press(picker, 'Add');
    expect(text(jeff, 'head')).to.include('SP 20');
    expect(worn).to.eql([{ armor: createCharacter({ armor: ['light-helmet'] }).armor }]);
    expect(changes).to.have.length(1);
    jeff.undo();
    await drawn();
    expect(parts(picker, 'piece')).to.eql([]);
  });

  it('makes a custom piece', async () => {
    const picker = await pickerOf();
    await press(picker, 'Custom piece');
    await fill(picker, { name: 'Quilt', sp: 7, kind: 'padded' });
    await press(picker, 'Head');
    expect(picker.armor[0]).to.deep.include({
      name: 'Quilt',
      sp: 7,
      kind: 'padded',
      covers: ['head', 'torso'],
    });
    expect(protection(picker, 'Head')).to.eql([7, 3, 7, 3]);
  });

  it('narrows what a catalog piece covers', async () => {
    const picker = await pickerOf('armor="light plate"');
    await press(picker, 'Edit: Light plate', 'Left arm');
    expect([protection(picker, 'Left arm')[0], protection(picker, 'Right arm')[0]]).to.eql([0, 20]);
  });

  it('removes one of two pieces that are alike', async () => {
    const picker = await pickerOf('armor="light mesh, light mesh"');
    await press(picker, 'Remove: Light mesh');
    expect(picker.armor).to.have.length(1);
  });

  it('refuses an SP over 1,000 and a 51st piece', async () => {
    const picker = await pickerOf(`armor="${'light mesh,'.repeat(50)}"`);
    await press(picker, 'Add');
    expect(text(picker, 'error')).to.include('50');
    await press(picker, 'Edit: Light mesh');
    await fill(picker, { sp: 1001 });
    expect(text(picker, 'error')).to.match(/SP.*1,?000/);
    expect(picker.armor).to.have.length(50);
  });

  it('shows how armor changes the chance of going down to a chosen weapon', async () => {
    const picker = await pickerOf('armor="powered armor"');
    await fill(picker, { weapon: 'magnum', skill: 15, defense: 8 });
    const bare = fightOdds(
      createCharacter({}),
      { weapon: 'magnum', skill: 15, defense: { skill: 8 } },
      { attacks: 1 },
    );
    const down = (outfit: string) => row(picker, 'odds', outfit)!.map((cell) => cell.split(' ')[0]);
    expect(down('No armor')[0]).to.equal(percent(bare[0]!.down));
    // 4d6 is at most 24, and hard SP 28 passes nothing on.
    expect(down('As worn')).to.eql(['0%', '0%', '0%']);
  });

  it('fires nothing when its armor is set, and keeps it for a monitor that comes later', async () => {
    const picker = await pickerOf('for="jeff"');
    const worn = heard(picker, 'armor-change');
    picker.armor = ['light-helmet'];
    const jeff = (await show('<damage-monitor id="jeff"></damage-monitor>')).firstElementChild!;
    expect(text(jeff, 'head')).to.include('SP 20');
    expect(worn).to.eql([]);
  });

  it('works on its monitor in the very task that makes them', async () => {
    const host = await show('');
    host.innerHTML = '<damage-monitor armor="light mesh"><armor-picker></armor-picker></damage-monitor>';
    const picker = host.querySelector('armor-picker')!;
    picker.armor = [...picker.armor, 'light-helmet'];
    expect(host.querySelector('damage-monitor')!.character.armor.map(({ id }) => id)).to.eql([
      'light-mesh',
      'light-helmet',
    ]);
  });

  it('cannot change a readonly monitor', async () => {
    const jeff = await showOne(
      'damage-monitor',
      'readonly armor="light mesh"',
      '<armor-picker></armor-picker>',
    );
    expect(buttons(jeff.firstElementChild!)).to.eql([]);
  });
});
