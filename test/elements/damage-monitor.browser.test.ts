import { expect } from '@open-wc/testing';
import '../../src/embed/damage-monitor.js';
import { RulesError, type Action } from '../../src/rules/index.js';
import { drawn, heard, showOne } from './page.js';
import { announced, buttons, field, fill, parts, press, row, takeHit, text, track } from './user.js';

const monitorOf = (attributes = '') => showOne('damage-monitor', attributes);
const stab = (amount: number) => ({ type: 'hit', location: 'torso', source: 'edged', amount }) as const;

const bodyPart = (monitor: Element, at: string) =>
  monitor.shadowRoot!.querySelector(`[data-location=${at}]`)!;
const tintOf = (monitor: Element, at: string) => bodyPart(monitor, at).parentElement!.querySelector('.tint');

describe('a Mekton monitor', () => {
  it('has the boxes of its BODY, with the d10 numbers and both SP', async () => {
    const jeff = await monitorOf('body="4" armor="padded vest"');
    expect(['head', 'torso', 'left-leg'].map((at) => track(jeff, at).length)).to.eql([5, 10, 7]);
    expect(text(jeff, 'torso')).to.match(/2–4.*SP 10 \(5 against bruises\)/);
  });

  it('shows wraparound as slashes that turn into crosses', async () => {
    const jeff = await monitorOf('body="4"');
    await takeHit(jeff, 5, 'edged');
    await takeHit(jeff, 7, 'blunt');
    expect([track(jeff, 'torso'), text(jeff, 'status')]).to.eql(['XXXXXXX///', 'Unconscious']);
    expect(announced(jeff)).to.include('2 bruises turn others into wounds. Unconscious.');
    expect(text(jeff, 'forecast')).to.match(/Wakes after 1 hour.*gone in 3 hours/);
  });

  it('previews a hit without taking it', async () => {
    const jeff = await monitorOf('body="4" armor="light mesh"');
    await fill(jeff, { source: 'ballistic', amount: 14 });
    expect(text(jeff, 'preview')).to.match(/^14 from a bullet.*mesh stops 10, which bruise.*Unconscious\.$/);
    expect(track(jeff, 'torso')).to.equal('..........');
  });

  it('remembers the source and clears the amount', async () => {
    const jeff = await monitorOf();
    await takeHit(jeff, 2, 'beam');
    expect([field(jeff, 'source').value, field(jeff, 'amount').value]).to.eql(['beam', '']);
  });

  it('says how dice are written when their sides are left out', async () => {
    const jeff = await monitorOf();
    await takeHit(jeff, '2d', 'edged');
    expect(text(jeff, 'error')).to.match(/^Damage: needs dice such as 2d6/);
  });

  for (const amount of ['', 'lots', '-3', '2.5', '100001']) {
    it(`refuses “${amount}” damage with a message`, async () => {
      const jeff = await monitorOf();
      await takeHit(jeff, amount, 'edged');
      expect(text(jeff, 'error')).to.match(/^Damage: needs/);
      expect(jeff.undo()).to.equal(false);
    });
  }

  it('rolls a location on a d10', async () => {
    const jeff = await monitorOf();
    const { random } = Math;
    try {
      Math.random = () => 0.45;
      await press(jeff, 'Roll d10');
    } finally {
      Math.random = random;
    }
    expect([field(jeff, 'location').value, announced(jeff)]).to.eql(['right-arm', '5: Right arm']);
  });

  it('takes a Kill as 25 points', async () => {
    const jeff = await monitorOf('body="20"');
    await takeHit(jeff, '2K', 'beam');
    expect(jeff.condition).to.nested.include({ 'locations.torso.wounds': 50 });
  });

  it('takes a blade to pierce armor, unless that is unticked', async () => {
    const jeff = await monitorOf('body="4" armor="light mesh"');
    await takeHit(jeff, 10, 'edged');
    expect(track(jeff, 'torso')).to.equal('XXXXX.....');
    await fill(jeff, { 'armor-piercing': false });
    await takeHit(jeff, 11, 'edged');
    expect(track(jeff, 'torso')).to.equal('XXXXXX....');
  });

  it('halves SP for a bullet that is ticked as armor-piercing', async () => {
    const jeff = await monitorOf('body="4" armor="light plate"');
    await fill(jeff, { 'armor-piercing': true });
    await takeHit(jeff, 13, 'ballistic');
    expect(track(jeff, 'torso')).to.equal('XXX.......');
  });

  it('rests and recovers for a time as people say it', async () => {
    const jeff = await monitorOf('body="6" injuries="torso 9 wounds 3 bruises"');
    await fill(jeff, { hours: '2 hrs' });
    await press(jeff, 'Rest');
    expect(track(jeff, 'torso')).to.equal('XXXXXXXXX/..');
    await press(jeff, 'Heal wounds over days');
    await fill(jeff, { days: 'two days', care: true });
    await press(jeff, 'Recover');
    expect(track(jeff, 'torso')).to.equal('XXX.........');
  });

  it('edits the side, initiative and notes, and shows them', async () => {
    const jeff = await monitorOf();
    await press(jeff, 'Edit');
    await fill(jeff, { side: 'Party', initiative: 9, notes: 'Owes Kei a drink.' });
    expect(jeff.character).to.include({ side: 'Party', initiative: 9, notes: 'Owes Kei a drink.' });
    expect(text(jeff, 'header')).to.include('Party');
    expect(text(jeff, 'notes')).to.equal('Owes Kei a drink.');
  });

  it('shows a lost leg in its badge and its figure', async () => {
    const jeff = await monitorOf('injuries="left leg 9 wounds"');
    expect(text(jeff, 'status')).to.equal('Left leg lost');
    expect(parts(jeff, 'figure')[0]!.querySelectorAll('.out')).to.have.length(1);
  });

  it('tints a whole part of its figure by how full it is, and outlines armor', async () => {
    const jeff = await monitorOf('armor="light helmet" injuries="torso 3 wounds 6 bruises; head 1 bruise"');
    const [torso, head] = [tintOf(jeff, 'torso')!, tintOf(jeff, 'head')!];
    expect([torso.classList[1], head.classList[1], tintOf(jeff, 'left-arm')]).to.eql([
      'wound',
      'bruise',
      null,
    ]);
    expect(head.getAttribute('d')).to.equal(bodyPart(jeff, 'head').getAttribute('d'));
    expect(Number(torso.getAttribute('fill-opacity'))).to.be.above(Number(head.getAttribute('fill-opacity')));
    expect(['head', 'torso'].map((at) => bodyPart(jeff, at).matches('.covered'))).to.eql([true, false]);
  });

  it('says Hurt, and how near to dropping, by the fuller of head and torso', async () => {
    const jeff = await monitorOf('injuries="torso 9 bruises; head 1 wound"');
    expect([text(jeff, 'status'), parts(jeff, 'strip')[0]!.ariaLabel]).to.eql([
      'Hurt',
      'Torso: 3 of 12 left',
    ]);
    await takeHit(jeff, 4, 'blunt', 'head');
    expect(parts(jeff, 'strip')[0]!.ariaLabel).to.equal('Head: 1 of 6 left');
  });

  it('shows its stats, attacks and armor without opening Edit, also when readonly', async () => {
    const jeff = await monitorOf(
      'readonly body="8" defense="13" attacks="kick 12; sword 10" armor="light mesh"',
    );
    expect(text(jeff, 'stats')).to.equal('BODY 8 Stun 7 Initiative 6 Defense 13');
    expect(text(jeff, 'kit')).to.equal('Attacks Kick 12 Sword 10 Armor Light mesh 10');
  });

  it('lands new marks one after another, all within a second', async () => {
    const jeff = await monitorOf('body="20" injuries="torso 2 bruises"');
    jeff.apply(stab(90));
    await drawn();
    const timings = parts(jeff, 'box').flatMap((box) =>
      box.getAnimations().map(({ effect }) => effect!.getComputedTiming()),
    );
    expect(timings).to.have.length(92);
    expect(timings.at(-1)!.delay).to.be.above(timings[0]!.delay!);
    expect(Number(timings.at(-1)!.endTime)).to.be.below(1000);
  });

  it('rolls dice in the Damage field when the hit is taken, and builds them from a number pad', async () => {
    const jeff = await monitorOf('body="10"');
    await fill(jeff, { amount: 2 });
    await press(jeff, '+d6 damage');
    expect([field(jeff, 'amount').value, text(jeff, 'preview')]).to.eql(['2d6', 'Hit rolls 2d6.']);
    await press(jeff, 'Hit');
    const [, total] = /^2d6 rolls (\d+)/.exec(text(jeff, 'last'))!;
    expect(jeff.condition).to.nested.include({ 'locations.torso.bruises': Number(total) });
  });

  it('says that a rest healed nothing, until something happens', async () => {
    const jeff = await monitorOf('injuries="torso 2 bruises"');
    await fill(jeff, { hours: '0.5' });
    await press(jeff, 'Rest');
    expect(announced(jeff)).to.include('nothing heals');
    expect(text(jeff, 'rested')).to.include('nothing heals');
    await takeHit(jeff, 1, 'blunt');
    expect(text(jeff, 'rested')).to.equal('');
  });

  it('adds a weapon and armor from the catalogs, and sets the house rules for shots and reach', async () => {
    const jeff = await monitorOf('attacks="sword 14"');
    await press(jeff, 'Edit');
    await fill(jeff, { 'new-attacks': 'club', 'new-armor': 'light-helmet', ammo: true, 'out-of-reach': -2 });
    await press(jeff, 'Add: Club', 'Add: Light helmet');
    expect(text(jeff, 'kit')).to.equal('Attacks Sword 14 Club 14 Armor Light helmet 20');
    expect(jeff.character.houseRules).to.include({ ammo: true, outOfReach: -2 });
  });

  it('starts with its boxes in a fight, and leaves Share and the house rules to the scene', async () => {
    const jeff = Object.assign(await monitorOf(), { inFight: true });
    await drawn();
    expect(buttons(jeff)[0]).to.equal('Box 1: empty');
    await press(jeff, 'Edit');
    expect(buttons(jeff)).not.to.include('Share');
    expect(text(jeff)).to.include('Notes').and.not.include('House rules');
  });

  it('dismisses a Stun save', async () => {
    const jeff = await monitorOf('body="4" stun-save="on"');
    await takeHit(jeff, 6, 'edged');
    await press(jeff, 'Dismiss');
    expect(buttons(jeff)).not.to.include('Stun save');
  });

  it('marks and erases by tapping, with armor playing no part', async () => {
    const jeff = await monitorOf('body="4" armor="light helmet"');
    await press(jeff, 'Box 3: empty');
    expect(track(jeff, 'head')).to.equal('///..');
    await press(jeff, 'Box 3: bruise', 'Wound', 'Box 3: empty');
    expect(track(jeff, 'head')).to.equal('X//..');
  });

  it('says where each penalty comes from', async () => {
    const jeff = await monitorOf(
      'injuries="left arm 9 bruises" armor="Quilt (sp 4, padded, torso, mobility 1)"',
    );
    expect(text(jeff, 'penalty')).to.match(/−4 .*left arm.*1 mobility from armor/);
  });

  it('loses a Bruise everywhere for each whole hour of rest, and no Wound', async () => {
    const jeff = await monitorOf('body="4" injuries="head 5 bruises; torso 2 wounds 1 bruise"');
    await fill(jeff, { hours: '2.5' });
    await press(jeff, 'Rest');
    expect([track(jeff, 'head'), track(jeff, 'torso'), text(jeff, 'status')]).to.eql([
      '///..',
      'XX........',
      'Hurt',
    ]);
  });

  it('undoes and redoes a reset, and logs the newest first', async () => {
    const jeff = await monitorOf('body="4"');
    await takeHit(jeff, 2, 'edged', 'head');
    await press(jeff, 'By hand', 'Clear all injuries', 'Log');
    expect(text(jeff, 'log')).to.match(/All injuries cleared.*2 from a blade/);
    await press(jeff, 'Undo');
    expect(track(jeff, 'head')).to.equal('XX...');
    await press(jeff, 'Redo');
    expect(track(jeff, 'head')).to.equal('.....');
  });

  it('edits name, stats and house rules in place', async () => {
    const jeff = await monitorOf();
    await press(jeff, 'Edit');
    await fill(jeff, { name: '"Ace"', body: 10, bruises: false });
    await takeHit(jeff, 2, 'unarmed', 'head');
    expect([text(jeff, 'title'), track(jeff, 'head')]).to.eql(['"Ace"', 'XX......']);
  });

  it('refuses a bad edit with a message', async () => {
    const jeff = await monitorOf('body="4"');
    await press(jeff, 'Edit');
    await fill(jeff, { body: 99 });
    expect(text(jeff, 'error')).to.match(/BODY.*1 to 20/);
    expect(jeff.character).to.include({ body: 4 });
  });

  it('wears armor down and repairs it', async () => {
    const jeff = await monitorOf('armor="light mesh" armor-wear="on"');
    await takeHit(jeff, 3, 'edged');
    expect(text(jeff, 'torso')).to.include('SP 9');
    await press(jeff, 'By hand', 'Repair armor');
    expect(text(jeff, 'torso')).to.include('SP 10');
  });

  it('prompts for a Stun save and takes the table’s die', async () => {
    const jeff = await monitorOf('body="4" stun-save="on"');
    await takeHit(jeff, 6, 'edged');
    await fill(jeff, { 'defense-dice': 6 });
    await press(jeff, 'Stun save');
    expect(announced(jeff)).to.equal('Stun save failed, 6 against 5. What that does is the table’s call.');
    expect(buttons(jeff)).not.to.include('Stun save');
  });

  it('gives name, injuries and status at a glance when compact', async () => {
    const jeff = await monitorOf('compact name="Jeff" injuries="head 6 bruises"');
    expect(text(jeff, 'header')).to.include('Jeff').and.include('head 6 bruises').and.include('Unconscious');
    expect(jeff.shadowRoot!.querySelector('[part~=box]')).to.equal(null);
  });

  it('words its figures so that none reads as boxes left, or as an injury', async () => {
    const attributes = 'armor="light mesh" injuries="torso 7 wounds"';
    expect(text(await monitorOf(`compact ${attributes}`), 'header'))
      .to.include('torso 7 wounds')
      .and.not.include('7/12');
    expect(text(await monitorOf(attributes), 'torso')).to.include('SP 10 (0 against bruises)');
  });

  it('says at a glance which limbs are out of use', async () => {
    const jeff = await monitorOf('compact injuries="right arm 9 bruises; left leg 9 wounds"');
    expect(text(jeff, 'header')).to.include('right arm impaired · left leg lost');
  });

  it('still shows its marks when readonly', async () => {
    expect(track(await monitorOf('readonly injuries="head 1 wound 2 bruises"'), 'head')).to.equal('X//...');
  });
});

describe('a Heavy Gear monitor', () => {
  const gearOf = (attributes = '') => monitorOf(`ruleset="heavy-gear" ${attributes}`);

  it('shows the thresholds for the body and for vitals', async () => {
    const ada = await gearOf();
    expect([row(ada, 'thresholds', 'Body'), row(ada, 'thresholds', 'Vitals')]).to.eql([
      ['13', '25', '50'],
      ['7', '13', '25'],
    ]);
  });

  it('works armor into the thresholds, less 10 hand to hand', async () => {
    const ada = await gearOf('armor="light flak vest"');
    await fill(ada, { source: 'ballistic' });
    expect(row(ada, 'thresholds', 'Body torso')).to.eql(['28', '40', '65']);
    await fill(ada, { source: 'unarmed' });
    expect(row(ada, 'thresholds', 'Body torso')).to.eql(['18', '30', '55']);
  });

  it('keeps wounds and bruises on shock tracks of their own', async () => {
    const ada = await gearOf('health="1" injuries="2 deep bruises; deep wound; light wound"');
    expect(text(ada, 'shock')).to.equal('Wound shock 3 of 6 | Bruise shock 4 of 6');
    expect(text(ada, 'status')).to.equal('Hurt');
    expect(text(ada, 'penalty')).to.include('−5 to all rolls: 3 from wounds, 2 from bruises');
  });

  it('lists a deep wound with its place, and the arm and hand as useless', async () => {
    const ada = await gearOf();
    await takeHit(ada, 25, 'ballistic', 'left-arm');
    expect(text(ada, 'injury')).to.include('Deep wound left arm');
    expect(text(ada, 'penalty')).to.match(/Useless: left arm, left hand/);
  });

  it('halves armor through a chink, in its thresholds and in the hit', async () => {
    const ada = await gearOf('armor="light flak suit"');
    await fill(ada, { chink: true });
    expect(row(ada, 'thresholds', 'Body')).to.eql(['23', '35', '60']);
    await takeHit(ada, 23, 'ballistic');
    expect(ada.condition).to.include({ lightWounds: 1 });
  });

  it('treats an injury once, and heals it', async () => {
    const ada = await gearOf('injuries="deep wound"');
    await press(ada, 'Treat: Deep wound', 'Treat: Deep wound');
    expect(ada.condition).to.include({ penalty: -1, deepWounds: 1 });
    await press(ada, 'Heal: Deep wound');
    expect(parts(ada, 'injury')).to.eql([]);
  });

  it('lets the table overwrite a healing roll', async () => {
    const ada = await gearOf('injuries="light bruise 2h"');
    await fill(ada, { hours: 5 });
    expect(text(ada, 'injury')).to.include('heals in 5 hours');
  });

  it('heals a light bruise that the page gave no time for, within its longest roll', async () => {
    const ada = await gearOf('injuries="light bruise"');
    await fill(ada, { hours: 1 });
    await press(ada, ...Array<string>(6).fill('Rest'));
    expect(ada.condition).to.include({ lightBruises: 0 });
  });

  it('takes a Monk’s blow as a wound, and a club after it as a bruise', async () => {
    const ada = await gearOf();
    await fill(ada, { source: 'unarmed', monk: true });
    await takeHit(ada, 13, 'unarmed');
    await takeHit(ada, 13, 'blunt');
    expect(ada.condition).to.include({ lightWounds: 1, lightBruises: 1 });
  });

  it('is knocked down and stands', async () => {
    const ada = await gearOf();
    await press(ada, 'By hand', 'Knock down');
    expect(text(ada, 'penalty')).to.include('Knocked down: −2');
    await press(ada, 'Stand');
    expect(ada.condition).to.include({ knockedDown: false });
  });

  it('breaks free only by beating the holder and the hold’s margin', async () => {
    const ada = await gearOf('injuries="left arm held 2"');
    await fill(ada, { 'attack-dice': '5 1', 'defense-dice': '3 2' });
    await press(ada, 'Break free');
    expect(announced(ada)).to.equal('Still held, 3 against 3 (−2 for the hold).');
    await fill(ada, { 'attack-dice': '61', 'defense-dice': '32' });
    await press(ada, 'Break free');
    expect(ada.condition).to.include({ hold: null });
  });

  it('breaks free on totals from the table', async () => {
    const ada = await gearOf('injuries="left arm held 2"');
    await fill(ada, { 'attack-total': 5, 'defense-total': 4 });
    await press(ada, 'Break free');
    expect(announced(ada)).to.equal('Breaks free, 5 against 4 (−2 for the hold).');
  });

  it('draws an injury with no location beside its figure', async () => {
    const ada = await gearOf('injuries="deep wound"');
    expect([tintOf(ada, 'torso'), tintOf(ada, 'groin')]).to.eql([null, null]);
    expect(parts(ada, 'figure')[0]!.querySelector('.aside.wound')!.textContent.trim()).to.equal('2');
  });

  it('shows an outright kill in its figure', async () => {
    const ada = await gearOf();
    await takeHit(ada, 50, 'ballistic');
    const [figure] = parts(ada, 'figure');
    expect(figure!.ariaLabel).to.equal('Dead · killed outright');
    expect(figure!.querySelector(':scope > .cross')).to.exist;
  });

  it('derives Stamina and Health from traits', async () => {
    const ada = await gearOf();
    await press(ada, 'Edit');
    await fill(ada, { build: 1, fitness: 2, psyche: 1 });
    expect(ada.character).to.include({ health: 1, stamina: 35 });
  });
});

describe('a monitor’s methods and events', () => {
  it('reports a change with the character, condition, action and steps', async () => {
    const jeff = await monitorOf();
    const changes = heard(document.body, 'character-change');
    const steps = jeff.apply(stab(3));
    expect(changes).to.eql([
      { character: jeff.character, condition: jeff.condition, action: stab(3), steps },
    ]);
    expect(jeff.condition).to.nested.include({ 'locations.torso.wounds': 3 });
  });

  it('reports undo and redo, and each change of status', async () => {
    const jeff = await monitorOf('body="4"');
    const [changes, statuses] = [heard(jeff, 'character-change'), heard(jeff, 'status-change')];
    await takeHit(jeff, 9, 'edged');
    await takeHit(jeff, 1, 'edged');
    expect([jeff.undo(), jeff.redo(), jeff.redo()]).to.eql([true, true, false]);
    expect(changes.map((change) => (change as { action: object }).action).slice(2)).to.eql([
      { type: 'undo' },
      { type: 'redo' },
    ]);
    expect(statuses).to.eql([
      { from: 'ok', to: 'dead' },
      { from: 'dead', to: 'ok' },
      { from: 'ok', to: 'dead' },
    ]);
  });

  it('reports actions that another monitor can apply', async () => {
    const attributes = 'ruleset="heavy-gear" storage="off" injuries="light bruise 2h; deep wound"';
    const [ada, mirror] = [await monitorOf(attributes), await monitorOf(attributes)];
    const changes = heard(ada, 'character-change');
    ada.addEventListener('character-change', ({ detail }) => mirror.apply(detail.action as Action));
    await fill(ada, { hours: 5 });
    await press(ada, 'Heal: Deep wound');
    expect(mirror.character).to.eql(ada.character);
    expect(mirror.condition).to.include({ deepWounds: 0, lightBruises: 1 });
    expect(JSON.stringify(changes)).not.to.include('uid');
  });

  it('reports a change while it is off the page', () => {
    const jeff = document.createElement('damage-monitor');
    const statuses = heard(jeff, 'status-change');
    jeff.apply(stab(12));
    expect(statuses).to.eql([{ from: 'ok', to: 'dead' }]);
  });

  it('shows a sheet that it is pinned to, and leaves the events to that sheet’s own monitor when silent', async () => {
    const [jeff, second] = [await monitorOf('name="Jeff"'), await monitorOf()];
    Object.assign(second, { pinned: jeff.sheet, silent: true });
    const [own, doubled] = [heard(jeff, 'character-change'), heard(second, 'character-change')];
    await drawn();
    await takeHit(second, 2, 'edged');
    expect([text(second, 'title'), track(jeff, 'torso')]).to.eql(['Jeff', 'XX..........']);
    expect([own.length, doubled.length]).to.eql([1, 0]);
  });

  it('takes other spellings of its settings', async () => {
    expect(await monitorOf('read-only storageKey="jeff"')).to.include({ readonly: true, storageKey: 'jeff' });
  });

  it('sends its events out of a shadow root', async () => {
    const host = await showOne('div');
    const root = host.attachShadow({ mode: 'open' });
    root.innerHTML = '<damage-monitor></damage-monitor>';
    const statuses = heard(host, 'status-change');
    root.querySelector('damage-monitor')!.apply(stab(12));
    expect(statuses).to.eql([{ from: 'ok', to: 'dead' }]);
  });

  it('fires nothing when its character is set', async () => {
    const jeff = await monitorOf();
    const changes = heard(jeff, 'character-change');
    jeff.character = { marks: { head: { wounds: 6 } } };
    await drawn();
    expect([changes, text(jeff, 'status')]).to.eql([[], 'Dead']);
  });

  it('throws on bad input and changes nothing', async () => {
    const jeff = await monitorOf('body="4"');
    expect(() => jeff.apply(stab(-1))).to.throw(RulesError);
    expect(() => (jeff.character = { body: 0 })).to.throw(RulesError);
    expect(jeff.character).to.include({ body: 4 });
    expect(jeff.undo()).to.equal(false);
  });

  it('is not changed through what it hands out', async () => {
    const jeff = await monitorOf('name="Jeff"');
    jeff.addEventListener('character-change', ({ detail }) => (detail.character.name = 'Kei'));
    jeff.apply(stab(1));
    jeff.character.name = 'Oona';
    expect(jeff.character.name).to.equal('Jeff');
  });
});
