// Slips of the hand that must end in a message that names them, never in a wrong sheet.
import { expect } from '@open-wc/testing';
import '../../src/embed/index.js';
import { showOne } from './page.js';
import { fill, press, takeHit, text, track } from './user.js';

const GEAR = 'ruleset="heavy-gear"';

describe('a slip in a list', () => {
  for (const [attributes, message] of [
    ['armor="light mesh (2 arms)"', '“2 arms” is not one of'],
    ['armor="leather jacket (sp 8, torso)"', 'needs one of these kinds: soft, padded, hard'],
    ['attacks="Boat hook"', '“Boat hook” needs a skill after its name'],
    ['attacks="kick 12; Pike (damage 2d6, source edged)"', '“Pike” needs a skill after its name'],
    [`${GEAR} attacks="9mm pistol"`, '“9mm pistol” needs a skill after its name'],
    ['attacks="sword 12 (defense 8)"', '“defense 8” is not one of'],
    ['attacks="sword 12 (modifier 2)"', '“modifier 2” is not one of'],
    ['injuries="torso 3 wounds. head 1 bruise."', 'cannot read “torso 3 wounds. head 1 bruise.”'],
    [`${GEAR} injuries="light bruise 4"`, 'cannot read “light bruise 4”'],
  ]) {
    it(`is named in ${attributes}`, async () => {
      expect(text(await showOne('damage-monitor', attributes), 'error')).to.include(message);
    });
  }

  it('is not a full stop at the end, or hours with no unit', async () => {
    expect(track(await showOne('damage-monitor', 'injuries="head 2 wounds."'), 'head')).to.equal('XX....');
    const out = await showOne('damage-monitor', `${GEAR} injuries="knocked out 3"`);
    expect(out.character).to.include({ knockout: 3 });
  });
});

describe('a slip at the table', () => {
  it('in the dice is named by its field', async () => {
    const calculator = await showOne('called-shot-calc', 'weapon="automag" skill="30"');
    await fill(calculator, { 'attack-dice': 5, 'defense-dice': 5, 'damage-dice': '3.4.9' });
    await press(calculator, 'Roll');
    expect(text(calculator, 'error')).to.equal('Damage dice: a d6 cannot show 9.');
    await fill(calculator, { 'location-dice': 'torso' });
    await press(calculator, 'Roll');
    expect(text(calculator, 'error')).to.match(/^Location dice: /);
  });

  it('cannot leave a blade’s armor piercing on the bullet after it', async () => {
    const monitor = await showOne('damage-monitor', 'body="4" armor="light mesh"');
    await takeHit(monitor, 6, 'edged', 'left-arm');
    await takeHit(monitor, 9, 'ballistic');
    expect(track(monitor, 'torso')).to.equal('/////////.');
  });

  it('in the hours is named, with how to write a time', async () => {
    const monitor = await showOne('damage-monitor');
    await fill(monitor, { hours: 'all day' });
    await press(monitor, 'Rest');
    expect(text(monitor, 'error')).to.match(/“all day”.*8 hours, 90 min or 3 days/);
  });
});
