import { expect } from '@open-wc/testing';
import { Log } from '../../src/log/log.js';
import { applyTo } from '../../src/scene/model/attacks.js';
import { bringIn } from '../../src/scene/model/cast.js';
import { rollOf, undoTo } from '../../src/scene/model/corrections.js';
import { aim, note, reload, tag, untag } from '../../src/scene/model/doings.js';
import { exportScene } from '../../src/scene/model/exporting.js';
import { importFighters } from '../../src/scene/model/importing.js';
import { attack, blast, mobAttack } from '../../src/scene/model/rolls.js';
import type { Scene } from '../../src/scene/model/scene.js';
import { actNow, endFight, nextTurn, startFight, wait } from '../../src/scene/model/turns.js';
import { readImport } from '../../src/files/import/read.js';
import { toFile } from '../../src/notation/share.js';
import { aimOf, fighterIn, holdOn, isDecided, publicTag, shotsLeft } from '../../src/rules/fight/index.js';
import type { Spec } from '../../src/rules/index.js';
import { withoutUids } from '../../src/rules/uids.js';
import { describeLine } from '../../src/ui/text/log.js';
import { seeded } from '../rules/seeded.js';
import { codeOf, mark, MISS, reloaded, sceneIn, sent, lastRoll } from '../sheet/make.js';

const GUNNER: Spec = { attacks: [{ weapon: 'magnum', skill: 10 }], defense: 10, houseRules: { ammo: true } };
const GEAR: Spec = { ruleset: 'heavy-gear', attacks: [{ weapon: 'fist', skill: 3 }] };

const castOf = (spec: Spec) => ({ a: spec, b: spec, c: spec });

function fight(spec: Spec = GUNNER) {
  const scene = sceneIn(new Log(), castOf(spec));
  scene.random = seeded(7);
  startFight(scene, { initiative: { a: 9, b: 8, c: 7 } });
  return scene;
}

const who = (scene: Scene, id: string) => fighterIn(scene.fight, id);
const tagsOn = (scene: Scene, id: string) => who(scene, id).tags.map(({ name }) => name);
const lastLine = (scene: Scene) => describeLine(scene.lines.last!);
const charactersIn = ({ cast }: Scene) => cast.map(({ character }) => withoutUids(character));

/** The margin of a magnum (+2) at skill 10 against defense 10, with a 2 against a 9: −5, before any tag. */
const marginOf = (scene: Scene, attacker: string, target: string) =>
  attack(scene, attacker, target, {}, { dice: { attack: [2], defense: [9] } }).result.margin;

describe('a tag', () => {
  it('counts in its fighter’s own rolls, and never in totals from the table', () => {
    const scene = fight();
    tag(scene, 'a', { name: 'Drunk', attack: -3, defense: -1 });
    tag(scene, 'b', { name: 'prone' });
    expect([marginOf(scene, 'a', 'b'), marginOf(scene, 'c', 'a')]).to.eql([-5 - 3 - 2, -5 + 1]);
    expect(attack(scene, 'a', 'b', {}, MISS).result.margin).to.equal(-20);
  });

  it('replaces one of its name or group, comes off by name, and ends with the fight', () => {
    const scene = fight();
    for (const name of ['Drunk', 'prone', 'drunk', 'crouched', 'Angry']) tag(scene, 'a', { name });
    expect(tagsOn(scene, 'a')).to.eql(['drunk', 'crouched', 'Angry']);
    untag(scene, 'a', ' ANGRY ');
    expect(tagsOn(scene, 'a')).to.eql(['drunk', 'crouched']);
    endFight(scene);
    expect(tagsOn(scene, 'a')).to.eql([]);
  });

  it('lasts this round with no rounds, and otherwise until the end of a turn that they are not yet in', () => {
    const scene = fight();
    tag(scene, 'a', { name: 'now', rounds: 0 });
    tag(scene, 'a', { name: 'own', rounds: 1 });
    tag(scene, 'b', { name: 'one', rounds: 1 });
    tag(scene, 'b', { name: 'two', rounds: 2 });
    const seen = [1, 2, 3, 4, 5].map(() => {
      nextTurn(scene);
      return [...tagsOn(scene, 'a'), ...tagsOn(scene, 'b')].join(' ');
    });
    expect(seen).to.eql(['now own one two', 'now own two', 'own two', 'two', '']);
    expect(lastLine(scene)).to.equal('B: two ends. C’s turn.');
  });

  it('outlasts a Wait, and ends once with a mob’s turn', () => {
    const scene = fight();
    tag(scene, 'b', { name: 'Dazed', rounds: 2 });
    nextTurn(scene);
    wait(scene);
    actNow(scene, 'b');
    expect(who(scene, 'b').tags.map(publicTag)).to.eql([{ name: 'Dazed', rounds: 2 }]);
    mobAttack(scene, ['b'], 'a', {}, MISS);
    expect([scene.turn, who(scene, 'b').tags]).to.eql(['c', [{ name: 'Dazed', rounds: 1 }]]);
  });

  it('is refused past 20, also where two devices each give the twentieth', () => {
    const here = fight();
    for (let count = 1; count < 20; count++) tag(here, 'a', { name: `Tag ${count}` });
    const there = sceneIn(reloaded(here.log), castOf(GUNNER));
    tag(here, 'a', { name: 'Here' });
    tag(there, 'a', { name: 'There' });
    expect(codeOf(() => tag(here, 'a', { name: 'More' }))).to.equal('too-long');
    here.log.merge(sent(there.log.records));
    expect(tagsOn(here, 'a')).to.have.length(20);
  });
});

describe('Aim', () => {
  it('builds up to the rule set’s limit, and is spent by the next attack', () => {
    for (const [spec, limit] of [
      [GUNNER, 4],
      [GEAR, 3],
    ] as const) {
      const scene = fight(spec);
      for (let turn = 0; turn < 5; turn++) aim(scene, 'a', 'b');
      expect([aimOf(who(scene, 'a')), who(scene, 'a').done]).to.eql([limit, ['aim']]);
    }
    const scene = fight();
    aim(scene, 'a', 'b');
    aim(scene, 'a', 'b');
    expect(lastLine(scene)).to.equal('A aims at b, for +2.');
    expect([marginOf(scene, 'a', 'b'), marginOf(scene, 'a', 'b')]).to.eql([-3, -5]);
  });

  it('is lost with a change of target', () => {
    const scene = fight();
    aim(scene, 'a', 'b');
    aim(scene, 'a', 'c');
    expect(aimOf(who(scene, 'a'))).to.equal(1);
    expect([marginOf(scene, 'a', 'b'), marginOf(scene, 'a', 'c')]).to.eql([-5, -5]);
  });
});

describe('a gun, with the house rule for ammunition', () => {
  it('runs dry, is reloaded as the turn’s doing, and is full in the next fight', () => {
    const scene = fight();
    const left = () => shotsLeft(who(scene, 'b'), 'magnum');
    for (let shot = 0; shot < 6; shot++) attack(scene, 'b', 'a', {}, MISS);
    expect([left(), codeOf(() => attack(scene, 'b', 'a'))]).to.eql([0, 'no-ammo']);
    for (let turn = 0; turn < 3; turn++) nextTurn(scene);
    expect(mobAttack(scene, ['b', 'c'], 'a', {}, MISS).map(({ id }) => id)).to.eql(['c']);
    reload(scene, 'b', 'magnum');
    expect([left(), who(scene, 'b').done, lastLine(scene)]).to.eql([6, ['reload'], 'B reloads the magnum.']);
    scene.undo();
    expect(left()).to.equal(0);
    startFight(scene);
    expect(left()).to.equal(6);
  });

  it('is reloaded by its own name, and what has no shots is not', () => {
    const weapon = { name: 'Zip gun', damage: '1d6', source: 'ballistic', shots: 1 } as const;
    const scene = fight({ ...GUNNER, attacks: [{ weapon, skill: 10 }] });
    attack(scene, 'a', 'b', {}, MISS);
    expect(shotsLeft(who(scene, 'a'), weapon)).to.equal(0);
    reload(scene, 'a', 'zip gun' as 'magnum');
    expect([shotsLeft(who(scene, 'a'), weapon), codeOf(() => reload(scene, 'a', 'kick'))]).to.eql([
      1,
      'no-reload',
    ]);
  });
});

describe('a blast', () => {
  const GRENADE = { changes: { weapon: 'frag-grenade' } } as const;

  it('is one roll, one entry and one Undo', () => {
    const scene = fight();
    const before = [scene.lines.standing.length, charactersIn(scene)] as const;
    const made = blast(scene, 'a', ['b', 'c', 'b'], GRENADE, {
      totals: { attack: 16, damage: 3 },
      dice: { location: [1, 2] },
    });
    expect(made.map(({ result }) => result.margin)).to.eql([1, 1]);
    const [, b, c] = charactersIn(scene).map((each) => ('marks' in each ? each.marks : {}));
    expect([b!.head?.wounds, c!.torso?.wounds, scene.lines.standing.length]).to.eql([3, 3, before[0] + 1]);
    scene.undo();
    expect([charactersIn(scene), who(scene, 'a').done]).to.eql([before[1], []]);
  });

  it('is the only attack that takes several targets', () => {
    const scene = fight();
    expect([
      codeOf(() => blast(scene, 'a', ['b', 'c'])),
      codeOf(() => blast(scene, 'a', [], GRENADE)),
    ]).to.eql(['conflict', 'missing']);
  });
});

describe('a note', () => {
  it('goes in the log as it was typed, and is the turn’s doing', () => {
    const scene = fight();
    note(scene, '  Kicks {name}\n the door ');
    expect([lastLine(scene), who(scene, 'a').done]).to.eql([
      'Note on a’s turn: Kicks {name} the door',
      ['note'],
    ]);
    expect([' ', 'x'.repeat(2001)].map((text) => codeOf(() => note(scene, text)))).to.eql([
      'missing',
      'too-long',
    ]);
  });
});

describe('a hold in a scene', () => {
  const lock = (scene: Scene, id: string, location: 'right-arm' | 'left-leg', margin: number) =>
    attack(
      scene,
      id,
      'c',
      { changes: { maneuver: 'lock', location } },
      { totals: { attack: margin, defense: 0 } },
    );

  it('stays with the stronger of two holders, and ends with that one', () => {
    const scene = fight(GEAR);
    lock(scene, 'a', 'right-arm', 6);
    expect(lock(scene, 'b', 'left-leg', 1).result.steps.map(({ code }) => code)).to.include('hold-stands');
    expect(holdOn(who(scene, 'c'))).to.include({ holder: 'a', margin: 6 });
    lock(scene, 'b', 'left-leg', 7);
    attack(scene, 'a', 'b', { changes: { weapon: 'rifle-7mm' } }, { totals: { attack: 9, defense: 0 } });
    expect([who(scene, 'b').able, holdOn(who(scene, 'c'))]).to.eql([false, null]);
  });

  it('takes the turn to break, and so does standing up, from the sheet too', () => {
    const scene = fight(GEAR);
    lock(scene, 'a', 'right-arm', 1);
    applyTo(scene, 'c', { type: 'break-free' }, { totals: { attack: 5, defense: 1 } });
    applyTo(scene, 'b', { type: 'knock-down' });
    who(scene, 'b').sheet.act({ type: 'stand' });
    expect(scene.cast.map(({ done }) => done)).to.eql([['attack'], ['stand'], ['break-free']]);
  });
});

describe('someone in reserve', () => {
  const SIDES = { a: { side: 'Party' }, b: { side: 'Guards' }, c: { side: 'Guards' } };

  it('takes no turn, cannot be hit and is not in the score, until they come in as a latecomer', () => {
    const scene = sceneIn(new Log(), SIDES, {}, ['c']);
    startFight(scene, { initiative: { a: 30, b: 29 } });
    nextTurn(scene);
    nextTurn(scene);
    applyTo(scene, 'b', mark(12));
    expect([scene.round, who(scene, 'c').initiative, isDecided(scene.cast)]).to.eql([2, null, true]);
    expect([codeOf(() => attack(scene, 'a', 'c')), codeOf(() => attack(scene, 'c', 'a'))]).to.eql([
      'in-reserve',
      'in-reserve',
    ]);
    scene.random = () => 0.45;
    bringIn(scene, 'c');
    const again = sceneIn(reloaded(scene.log), SIDES, {}, ['c']);
    nextTurn(again);
    expect([again.round, again.turn, who(again, 'c').initiative]).to.eql([2, 'c', 11]);
    scene.undo();
    expect(who(scene, 'c')).to.include({ reserve: true, initiative: null });
  });

  it('follows the page, which sends nobody out of a fight that they are in', () => {
    const scene = sceneIn(new Log(), SIDES, {}, ['c']);
    startFight(scene);
    const edited = sceneIn(scene.log, SIDES, {}, ['b']);
    expect(edited.cast.map(({ reserve }) => reserve)).to.eql([false, false, false]);
  });
});

describe('Correct', () => {
  const changes = { weapon: 'submachine-gun', skill: 16 } as const;
  const ticks = { 'attack:past-combat-range': true };

  it('can make any roll again from the log alone, after a reload and a Next', () => {
    const rolls = {
      attack: (scene: Scene) => attack(scene, 'a', 'c', { changes, ticks }, { totals: { defense: 3 } }),
      mob: (scene: Scene) => mobAttack(scene, ['a', 'b'], 'c', { changes: { weapon: 'punch' }, ticks }),
      blast: (scene: Scene) =>
        blast(scene, 'a', ['b', 'c'], { changes: { weapon: 'frag-grenade', skill: 30 } }),
    };
    for (const [kind, make] of Object.entries(rolls)) {
      const first = fight();
      make(first);
      const { id, dice } = lastRoll(first)!;
      nextTurn(first);
      const scene = sceneIn(reloaded(first.log), castOf(GUNNER));
      scene.random = () => expect.fail('No die is rolled anew.');
      const roll = rollOf(scene, id)!;
      expect([roll.kind, undoTo(scene, id), scene.turn]).to.eql([kind, true, 'a']);
      expect(charactersIn(scene)).to.eql(charactersIn(fight()));
      const { attackers, targets, options } = roll;
      if (kind === 'mob') mobAttack(scene, attackers, targets[0]!, roll, options);
      else blast(scene, attackers[0]!, targets, roll, options[0], roll.own);
      expect([charactersIn(scene), lastRoll(scene)!.dice], kind).to.eql([charactersIn(first), dice]);
    }
  });

  it('does not reach past a Next that somebody else has played on from', () => {
    const scene = fight();
    scene.log.player = { by: 'player' };
    attack(scene, 'a', 'b', {}, MISS);
    const { id } = lastRoll(scene)!;
    nextTurn(scene);
    scene.log.player = { by: 'master' };
    nextTurn(scene);
    scene.log.player = { by: 'player' };
    expect([rollOf(scene, id), undoTo(scene, id), scene.turn]).to.eql([undefined, false, 'c']);
  });
});

describe('a scene’s file', () => {
  it('holds tags, Aim, waiting, an interrupted turn, reserves and shots', () => {
    const scene = sceneIn(new Log(), { ...castOf(GUNNER), d: {} }, {}, ['d']);
    startFight(scene, { initiative: { a: 9, b: 8, c: 7 } });
    wait(scene);
    wait(scene);
    attack(scene, 'c', 'a', {}, MISS);
    tag(scene, 'c', { name: 'Dazed', attack: -1, rounds: 1 });
    actNow(scene, 'a');
    aim(scene, 'a', 'c');
    const copy = sceneIn(new Log(), {});
    const read = readImport(toFile(exportScene(scene)).text);
    if (!('characters' in read)) throw new Error('It is no scene.');
    importFighters(copy, read, 'same');
    const [a, b, c, d] = copy.cast;
    expect([aimOf(a!, c!.id), b!.waiting, shotsLeft(c!, 'magnum'), d!.reserve]).to.eql([1, true, 5, true]);
    for (let turn = 0; turn < 4; turn++) {
      expect(exportScene(copy).fight).to.eql(exportScene(scene).fight);
      for (const each of [scene, copy]) nextTurn(each);
    }
  });
});
