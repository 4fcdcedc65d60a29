// What a fighter can do besides attack, on the screen and by the scene's methods.
import { expect } from '@open-wc/testing';
import type { AttackResult } from '../../src/rules/api.js';
import { RulesError } from '../../src/rules/errors.js';
import { countMarks } from '../../src/rules/harm.js';
import { attackOdds } from '../../src/rules/odds.js';
import type { Attack } from '../../src/rules/rulesets.js';
import { percent } from '../../src/ui/text/numbers.js';
import { GEAR, inRow, sceneOf } from './combat-scene-page.js';
import { drawn, heard, leave } from '../elements/page.js';
import {
  button,
  buttons,
  click,
  field,
  fill,
  keys,
  parts,
  press,
  row,
  text,
  type,
  visible,
  wordsIn,
} from '../elements/user.js';

const KEI = 'name="Kei" side="Party" attacks="combat pistol 10; frag grenade 12; submachine gun 10"';
const OONA = 'name="Oona" side="Party" attacks="club 9"';
const GUARDS = 'name="Guard" side="Guards" count="3" body="20" attacks="tonfa 11" defense="9"';

async function fighting(attributes = '', ...cast: string[]) {
  const page = await sceneOf(attributes, ...(cast.length ? cast : [KEI, OONA, GUARDS]));
  page.startInOrder();
  await drawn();
  const rolls = heard(page.scene, 'attack-roll') as { attack: Attack; result: AttackResult }[];
  return { ...page, rolls };
}

describe('a tag', () => {
  it('stays on the tile, counts in the sum, and comes off by the same chip', async () => {
    const { scene, tags, sum } = await fighting();
    await press(scene, 'Tag');
    await fill(scene, { tagged: 'Guard 1' });
    await press(scene, /^Half cover/);
    expect(tags('Guard 1')).to.eql(['Half cover']);
    expect(sum()).to.include('Defense 9 + 2 (half cover) = 11 + d10');
    await press(scene, /^Half cover/);
    expect([tags('Guard 1'), sum().includes('cover')]).to.eql([[], false]);
  });

  it('can be any text, with modifiers and rounds', async () => {
    const { scene, tags, sum, fighter } = await fighting();
    await press(scene, 'Tag');
    await fill(scene, { 'tag-name': 'On <b>fire', 'tag-attack': '−2' });
    await type(scene, 'tag-rounds', 0);
    await keys('Enter');
    expect(fighter('Kei').tags).to.eql([{ name: 'On <b>fire', attack: -2, rounds: 0 }]);
    expect([tags('Kei'), sum().includes('− 2 (On <b>fire)')]).to.eql([['On <b>fire'], true]);
    await press(scene, 'Next', 'Next', 'Next', 'Next', 'Next');
    expect(tags('Kei')).to.eql([]);
  });

  it('refuses a modifier that is no number, and keeps what was typed', async () => {
    const { scene, fighter } = await fighting();
    await press(scene, 'Tag');
    await fill(scene, { 'tag-name': 'Dazed', 'tag-defense': 'lots' });
    await press(scene, 'Add tag');
    expect(text(scene, 'error')).to.match(/^Defense: /);
    expect([field(scene, 'tag-name').value, fighter('Kei').tags]).to.eql(['Dazed', []]);
  });

  for (const [ruleset, attacks, cover] of [
    ['mekton', 'magnum 12', 'half-cover'],
    ['heavy-gear', '9mm pistol 3', 'running'],
  ] as const) {
    it(`gives the roll the odds that are on the screen, in ${ruleset}`, async () => {
      const cast = [`name="Ada" side="A" attacks="${attacks}"`, 'name="Bo" side="B"'];
      const { scene, id, fighter, rolls } = await fighting(`ruleset="${ruleset}"`, ...cast);
      const plain = text(scene, 'verdict');
      scene.tag(id('Bo'), { name: cover });
      scene.tag(id('Bo'), { name: 'Dazed', attack: -3, defense: -1 });
      scene.tag(id('Ada'), { name: 'Smoke', attack: -2, defense: 5 });
      await press(scene, 'Aim');
      const [shown, target] = [text(scene, 'verdict'), fighter('Bo').character];
      await press(scene, 'Roll');
      const { attack } = rolls[0]!;
      // Smoke and the Aim for her, and cover or running with Dazed for him.
      expect(attack.defense).to.include({ modifier: 1 });
      expect(attack.modifier).to.equal(-1);
      const { hit, hurt, down, dead } = attackOdds(target, attack);
      expect(shown)
        .to.equal(`Hit ${percent(hit)} Hurt ${percent(hurt)} Drop ${percent(down)} Kill ${percent(dead)}`)
        .and.not.to.equal(plain);
    });
  }
});

describe('Aim', () => {
  it('is the turn’s doing, builds up to the limit, counts against one target and is spent', async () => {
    const { scene, sum, tap, tags } = await fighting();
    await press(scene, 'Aim');
    expect(button(scene, 'Next').nextElementSibling!.textContent).to.equal('ends Kei’s turn');
    await press(scene, 'Aim', 'Aim', 'Aim');
    expect([sum().includes('+ 4 (aim'), button(scene, 'Aim').ariaDisabled]).to.eql([true, 'true']);
    await tap('Guard 2');
    expect(sum()).not.to.include('aim');
    await tap('Guard 1');
    await press(scene, 'Roll');
    expect([tags('Kei'), sum().includes('aim')]).to.eql([[], false]);
  });
});

describe('Wait', () => {
  it('passes the turn, and Act now takes it and gives it back', async () => {
    const { scene, tiles, order } = await fighting();
    await press(scene, 'Wait');
    expect([tiles('waiting'), order()]).to.eql([['Kei'], ['Oona', 'Guard 1', 'Guard 2', 'Guard 3', 'Kei']]);
    await press(scene, 'Roll');
    expect(button(scene, 'Wait').ariaDisabled).to.equal('true');
    await press(scene, 'Act now: Kei');
    expect([tiles('waiting'), order().slice(0, 3)]).to.eql([[], ['Kei', 'Oona', 'Guard 1']]);
    await press(scene, 'Next');
    expect([tiles('turn'), tiles('acted')]).to.eql([['Oona'], ['Kei']]);
  });
});

describe('a note', () => {
  it('is the turn’s doing, and goes in the log and the recap', async () => {
    const { scene, headline } = await fighting();
    await press(scene, 'Note');
    await type(scene, 'note-text', 'Kicks the table over');
    await keys('Enter');
    expect([headline().includes('Kicks the table over'), button(scene, 'Note').matches(':focus')]).to.eql([
      true,
      true,
    ]);
    expect(button(scene, 'Wait').ariaDisabled).to.equal('true');
    await press(scene, 'Cast', 'End fight');
    expect(text(scene, 'recap')).to.include('Kicks the table over');
  });
});

describe('reserves', () => {
  const BOUNCERS = 'name="Bouncer" side="Guards" count="2" reserve';

  it('are apart and out of the score, until their mob is brought in', async () => {
    const { scene, tiles, order } = await fighting('', KEI, 'name="Guard" side="Guards"', BOUNCERS);
    const changes = heard(scene, 'scene-change');
    expect([tiles(), text(scene, 'score')]).to.eql([
      ['Kei', 'Guard'],
      'Round 1. Party 1 of 1 up, Guards 1 of 1.',
    ]);
    await press(scene, 'Bring in: Bouncer × 2');
    expect(order()).to.have.members(['Kei', 'Guard', 'Bouncer 1', 'Bouncer 2']);
    expect([parts(scene, 'reserves'), changes.length]).to.eql([[], 1]);
  });

  it('are added and brought in one at a time under Cast', async () => {
    const { scene, tiles, fighter } = await fighting('', KEI, 'name="Guard" side="Guards"');
    await press(scene, 'Cast');
    await fill(scene, { copies: 2, reserve: true });
    await press(scene, 'Add');
    await click(inRow(scene, 'Guard 2', 'button')[0]!);
    expect([tiles(), fighter('Guard 1').reserve]).to.eql([['Kei', 'Guard', 'Guard 2'], true]);
  });

  it('are on no player’s screen, and no watcher’s', async () => {
    const { scene, id } = await fighting('', KEI, 'name="Guard" side="Guards"', BOUNCERS);
    for (const settings of [{ playing: id('Kei') }, { readonly: true }]) {
      Object.assign(scene, settings);
      await drawn();
      expect(text(scene)).to.include('Guard').and.not.include('Bouncer');
    }
  });
});

const ownFields = (scene: Element) =>
  Object.fromEntries(
    visible(scene, '.own-rolls fieldset').map((each) => [
      wordsIn(each.querySelector('legend')!),
      each.querySelector('input')!,
    ]),
  );

const ownDice = (scene: Element) =>
  Object.fromEntries(Object.entries(ownFields(scene)).map(([name, { value }]) => [name, value]));

async function typeFor(scene: Element, dice: Record<string, string>) {
  for (const [name, faces] of Object.entries(dice)) {
    await click(ownFields(scene)[name]!);
    ownFields(scene)[name]!.select();
    await keys(...faces);
  }
}

describe('an ambush', () => {
  it('gives round 1 to one side, and is in the log and the recap', async () => {
    const { scene, tiles } = await sceneOf('', `${KEI} initiative="50"`, OONA, 'name="Guard" side="Guards"');
    expect(() => scene.startFight({ first: 'Gards' }))
      .to.throw(RulesError)
      .with.property('code', 'unknown-value');
    await fill(scene, { ambush: 'Guards' });
    await press(scene, 'Start fight');
    expect([scene.round, tiles('turn'), tiles('acted')]).to.eql([1, ['Guard'], ['Kei', 'Oona']]);
    await press(scene, 'Next', 'Log');
    expect([scene.round, tiles('turn')]).to.eql([2, ['Kei']]);
    expect(text(scene, 'log')).to.include('round 1 belongs to Guards');
    scene.endFight();
    await drawn();
    expect(text(scene, 'recap')).to.include('ambush by Guards');
  });
});

describe('the forms of Note and Tag', () => {
  it('open with the cursor in their field', async () => {
    const { scene } = await fighting();
    await press(scene, 'Note');
    expect(field(scene, 'note-text').matches(':focus')).to.equal(true);
    await press(scene, 'Tag');
    expect(field(scene, 'tag-name').matches(':focus')).to.equal(matchMedia('(pointer: fine)').matches);
  });
});

describe('a gun with one shot, under a bare `ammo`', () => {
  it('is said to need reloading in the odds of several attacks, and keeps its name in the log', async () => {
    const { scene, id } = await fighting(
      'ammo',
      'name="Kei" side="A" attacks="Old Betsy 14 (damage 4d6, source ballistic, shots 1)"',
      GUARDS,
    );
    await press(scene, 'Odds', '1 attack');
    expect(text(scene, 'aims')).not.to.include('reload');
    await press(scene, '3 attacks');
    expect(
      [text(scene, 'aims'), text(scene, 'best')].map((each) => each.includes('must reload after 1')),
    ).to.eql([true, true]);
    scene.attack(id('Kei'), id('Guard 1'));
    await drawn();
    await press(scene, 'Reload', 'Log');
    expect(text(scene, 'log')).to.include('Kei reloads Old Betsy.');
  });
});

describe('a blast', () => {
  it('takes each tile that is tapped, and is one roll, one result and one Undo', async () => {
    const { scene, tap, tiles, headline, rolls } = await fighting();
    await press(scene, 'Frag grenade 12');
    for (const name of ['Guard 2', 'Guard 1', 'Guard 3', 'Guard 1']) await tap(name);
    expect(tiles('target')).to.eql(['Guard 2', 'Guard 3']);
    // 12 + d10 beats 15 on a 4 or more.
    expect(row(scene, 'verdict', 'Guard 3')![0]).to.equal('70%');
    await press(scene, 'Dice & mods');
    await fill(scene, { 'attack-dice': 9, 'damage-dice': '1 1 1 1 2' });
    await typeFor(scene, { 'Guard 2': '2', 'Guard 3': '9' });
    await press(scene, 'Roll');
    expect([headline(), rolls.length]).to.eql(['Kei’s frag grenade hits 2 targets', 2]);
    expect(scene.characters[3]).to.nested.include({ 'marks.torso.wounds': 6 });
    expect(scene.characters[4]).to.nested.include({ 'marks.left-leg.wounds': 6 });
    await press(scene, 'Correct');
    expect(ownDice(scene)).to.eql({ 'Guard 2': '2', 'Guard 3': '9' });
    expect(scene.characters.slice(3).map((each) => 'marks' in each && each.marks)).to.eql([{}, {}]);
  });

  for (const [ruleset, skill, attack, faces] of [
    ['', 12, '9', ['1', '3', '7']],
    [GEAR, 2, '4 2', ['1', '4', '6']],
  ] as const)
    it(`leaves each target their own dice when another is taken out, and after a reload: ${ruleset}`, async () => {
      const open = () =>
        sceneOf(
          `id="yard" ${ruleset}`,
          `name="Kei" side="A" attacks="frag grenade ${skill}"`,
          'name="Thug" side="B" count="3" defense="1"',
        );
      const first = await open();
      for (const name of ['Thug 1', 'Thug 2', 'Thug 3']) await first.tap(name);
      await press(first.scene, 'Dice & mods');
      await fill(first.scene, { 'attack-dice': attack });
      await typeFor(first.scene, { 'Thug 1': faces[0], 'Thug 2': '1 2', 'Thug 3': faces[2] });
      await press(first.scene, 'Roll');
      expect(text(first.scene, 'error')).to.match(/^Thug 2: \w+ dice: needs only 1 die/);
      await typeFor(first.scene, { 'Thug 2': faces[1] });
      await press(first.scene, 'Roll');
      const rolled = first.scene.characters.slice(2);
      await press(first.scene, 'Correct');
      leave();
      const { scene, tap } = await open();
      await tap('Thug 1');
      expect(ownDice(scene)).to.eql({ 'Thug 2': faces[1], 'Thug 3': faces[2] });
      await press(scene, 'Roll');
      expect(scene.characters.slice(2)).to.eql(rolled);
      expect(countMarks(scene.characters[1]!)).to.eql({ wounds: 0, bruises: 0 });
      expect(text(scene, 'result')).not.to.include('bullet');
    });

  it('goes back to one target with another weapon', async () => {
    const { scene, tap, tiles } = await fighting();
    await press(scene, 'Frag grenade 12');
    for (const name of ['Guard 1', 'Guard 2']) await tap(name);
    await press(scene, 'Combat pistol 10');
    expect(tiles('target')).to.eql(['Guard 1']);
  });
});

describe('guns', () => {
  it('fire a single shot from a burst weapon', async () => {
    const { scene, rolls } = await fighting();
    expect(buttons(scene)).not.to.include('Single shot');
    await press(scene, 'Submachine gun 10', 'Single shot', 'Dice & mods');
    await fill(scene, { 'attack-dice': 30, 'defense-dice': 11 });
    await press(scene, 'Roll');
    expect(rolls[0]!.result.steps.filter(({ code }) => code === 'hit')).to.have.length(1);
  });

  it('show their shots with the house rule, and offer Reload when they are empty', async () => {
    const { scene, id } = await fighting('ammo="on"', 'name="Kei" side="Party" attacks="magnum 10"', GUARDS);
    expect(buttons(scene)).to.include('Magnum 10 6 left').and.not.include('Reload');
    for (let shot = 0; shot < 6; shot++)
      scene.attack(id('Kei'), id('Guard 1'), {}, { totals: { attack: 1, defense: 30 } });
    await drawn();
    expect([buttons(scene).includes('Magnum 10 0 left'), button(scene, 'Attack again').ariaDisabled]).to.eql([
      true,
      'true',
    ]);
    expect(text(scene, 'error')).to.match(/reload/i);
    await press(scene, 'Reload');
    expect([buttons(scene).includes('Magnum 10 6 left'), text(scene, 'error')]).to.eql([true, '']);
  });
});

describe('a custom attack', () => {
  it('goes by its name on its chip, in the result and in the odds', async () => {
    const bruno = 'name="Bruno" side="A" attacks="Lead pipe 11 (damage 2d6, source impact)"';
    const { scene } = await fighting('', bruno, GUARDS);
    await press(scene, 'Lead pipe 11', 'Odds', 'Dice & mods');
    expect(text(scene, 'aims')).to.include('Lead pipe').and.not.include('Custom');
    await fill(scene, { 'attack-dice': 12, 'defense-dice': 30 });
    await press(scene, 'Roll');
    expect(text(scene, 'result')).to.include('Bruno’s Lead pipe misses');
  });
});

describe('a mob', () => {
  it('leaves out the one who has just attacked', async () => {
    const rovers = 'name="Rover" side="Rovers" count="3" attacks="fist 1"';
    const { scene, rolls } = await fighting(GEAR, rovers, 'name="Ada" side="Party" stamina="200"');
    expect(buttons(scene)).to.include('All 3 attack & end turn');
    await press(scene, 'Roll', 'Both attack & end turn');
    expect(rolls.map(({ attack }) => attack.by)).to.eql(['Rover 1', 'Rover 2', 'Rover 3']);
  });

  it('shares one initiative with group-initiative', async () => {
    const { scene } = await sceneOf('group-initiative', 'name="Guard" count="12"');
    await press(scene, 'Start fight');
    expect(new Set(scene.fighters.map(({ initiative }) => initiative)).size).to.equal(1);
  });
});

describe('a player', () => {
  it('has their own state first, then the foes, and tags, aims and waits only for themselves', async () => {
    const { scene, id, tiles, fighter } = await fighting();
    scene.playing = id('Oona');
    await drawn();
    expect(text(scene, 'own')).to.equal('Oona OK Unhurt Kei’s turn');
    expect([tiles(), button(scene, 'Wait').ariaDisabled]).to.eql([
      ['Guard 1', 'Guard 2', 'Guard 3', 'Kei', 'Oona'],
      'true',
    ]);
    scene.wait();
    await drawn();
    expect(buttons(scene)).not.to.include('Act now: Kei');
    await press(scene, 'Tag', /^Prone/, 'Wait', 'Act now: Oona', 'Aim');
    expect(fighter('Oona').tags.map(({ name }) => name)).to.eql(['prone', 'aim-1']);
    expect(text(scene, 'whose-turn')).to.equal('Your turn');
    expect(() => field(scene, 'tagged')).to.throw();
  });
});

describe('a scene’s methods', () => {
  it('tag, aim, wait, bring in, reload and note, each as one Undo', async () => {
    const { scene, id, fighter } = await fighting('ammo="on"', KEI, GUARDS, 'name="Late" reserve');
    const [kei, guard] = [id('Kei'), id('Guard 1')];
    const before = scene.fighters;
    scene.wait();
    expect([fighter('Kei').waiting, scene.turn]).to.eql([true, guard]);
    scene.actNow(kei);
    scene.aim(kei, guard);
    scene.tag(kei, { name: 'Dazed', attack: -3, rounds: 1 });
    expect(fighter('Kei').tags).to.eql([
      { name: 'aim-1', attack: 1 },
      { name: 'Dazed', attack: -3, rounds: 1 },
    ]);
    scene.untag(kei, 'dazed');
    const { steps } = scene.attack(kei, guard, {}, { dice: { attack: [2], defense: [9] } });
    // 10, 1 for the pistol's accuracy, 1 for the Aim and the die.
    expect(steps[0]).to.include({ total: 14 });
    scene.reload(kei, 'combat-pistol');
    scene.note('The lights go out');
    scene.bringIn(id('Late'));
    expect(fighter('Late').reserve).to.equal(false);
    for (let change = 0; change < 9; change++) scene.undo();
    expect([scene.fighters, scene.turn]).to.eql([before, kei]);
  });

  it('give a list of results for a blast, and refuse a list for any other weapon', async () => {
    const { scene, id, rolls } = await fighting();
    const targets = [id('Guard 1'), id('Guard 2')];
    const results = scene.attack(id('Kei'), targets, { weapon: 'frag-grenade' }, { totals: { attack: 20 } });
    expect([results.map(({ hit }) => hit), rolls.length]).to.eql([[true, true], 2]);
    expect(() => scene.attack(id('Kei'), targets))
      .to.throw(RulesError)
      .with.property('code', 'conflict');
  });
});
