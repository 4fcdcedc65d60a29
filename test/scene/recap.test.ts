import { expect } from '@open-wc/testing';
import { Log } from '../../src/log/log.js';
import { trim } from '../../src/log/trim.js';
import { applyTo } from '../../src/scene/model/attacks.js';
import { addCopies, bringIn, newFight, removeFighter } from '../../src/scene/model/cast.js';
import { CHRONICLE_LIMITS, extended, newChronicle } from '../../src/scene/model/chronicle.js';
import { aim, note, reload, tag, untag } from '../../src/scene/model/doings.js';
import { attack, blast, mobAttack } from '../../src/scene/model/rolls.js';
import type { Scene } from '../../src/scene/model/scene.js';
import {
  actNow,
  capture,
  endFight,
  nextTurn,
  setOut,
  startFight,
  wait,
} from '../../src/scene/model/turns.js';
import type { AnyStep } from '../../src/sheet/steps.js';
import { putOn } from '../../src/table/model/reveal.js';
import { createCharacter, rollAttack, type Spec } from '../../src/rules/index.js';
import { ENGLISH } from '../../src/embed/text.js';
import { recapOf, recapToCopy, tellRecap } from '../../src/scene/recap/describe.js';
import { logOf } from '../../src/scene/recap/scene-log.js';
import { mark, reloaded, sceneIn, sheetIn } from '../sheet/make.js';
import { fatesIn, recapIn, winnersAmong } from '../../src/scene/model/recap.js';
import { pack, unpack } from '../../src/scene/model/packing.js';
import { Gesture } from '../../src/sheet/gesture.js';
import { seeded } from '../../src/rules/forecast/sampler.js';
import { fighterIn, isFoeOf } from '../../src/rules/fight/index.js';
import type { AttackChanges } from '../../src/rules/planning/matchup.js';

const armed = (weapon: string, more = {}) => ({ attacks: [{ weapon, skill: 12 }], ...more }) as Spec;
const gear = (more = {}) =>
  ({ ruleset: 'heavy-gear', attacks: [{ weapon: 'fist', skill: 5 }], ...more }) as Spec;

/** A fight in which they act in the order given. */
function fightOf(cast: Record<string, Spec>, log = new Log()): Scene {
  const scene = sceneIn(log, cast);
  scene.random = () => 0;
  startFight(scene, { initiative: Object.fromEntries(Object.keys(cast).map((id, at) => [id, 900 - at])) });
  return scene;
}

const roll = (margin: number, damage?: number) => ({ totals: { attack: 10 + margin, defense: 10, damage } });
const strike = (
  scene: Scene,
  by: string,
  at: string,
  changes: AttackChanges,
  margin: number,
  damage?: number,
) => attack(scene, by, at, { changes }, roll(margin, damage));

function nextRound(scene: Scene): void {
  const { round } = scene;
  while (scene.round === round) nextTurn(scene);
}

const roundsOf = (scene: Scene) => recapOf(scene).slice(1, -1);
const endingOf = (scene: Scene) => recapOf(scene).at(-1);

function trimAll(log: Log): void {
  log.merge(
    trim(
      log,
      log.tracks.map(({ key }) => key),
    ),
  );
}

describe('a recap’s prose', () => {
  it('tells hits, kills, knockouts and what armor stops', () => {
    const scene = fightOf({ Kei: armed('sword'), Ann: { armor: ['light-helmet'] }, Bo: {} });
    strike(scene, 'Kei', 'Ann', { weapon: 'club', location: 'head' }, 1, 4);
    strike(scene, 'Kei', 'Ann', { location: 'left-arm' }, 1, 9);
    strike(scene, 'Kei', 'Bo', { weapon: 'club', location: 'head' }, 1, 8);
    nextRound(scene);
    strike(scene, 'Kei', 'Ann', { location: 'torso' }, 1, 12);
    expect(recapOf(scene)).to.eql([
      'Bar',
      'Round 1. Kei’s club hits Ann in the head, but the light helmet stops it. ' +
        'Kei’s sword hits Ann in the left arm: 9 wounds, destroying it. ' +
        'Kei’s club knocks out Bo: 8 bruises to the head (2 turn others into wounds).',
      'Round 2. Kei’s sword kills Ann: 12 wounds to the torso.',
      'Dead: Ann. Unconscious: Bo. Still standing: Kei (unhurt).',
    ]);
  });

  it('gives a mob’s misses one sentence, and two who miss each other', () => {
    const guards = ['Guard 1', 'Guard 2', 'Guard 3'];
    const scene = fightOf({ Kei: {}, Ann: {}, ...Object.fromEntries(guards.map((name) => [name, {}])) });
    strike(scene, 'Kei', 'Ann', {}, 0);
    strike(scene, 'Ann', 'Kei', {}, 0);
    nextRound(scene);
    mobAttack(scene, guards, 'Kei', {}, roll(0));
    expect(roundsOf(scene)).to.eql([
      'Round 1. Kei and Ann miss each other.',
      'Round 2. Guard 1, 2, and 3 miss Kei.',
    ]);
  });

  it('tells a blast in one sentence, by its name', () => {
    const weapon = { name: 'Pipe bomb', damage: 7, source: 'ballistic', blast: true };
    const scene = fightOf({ Kei: { attacks: [{ weapon, skill: 12 }] } as Spec, Ann: {}, Bo: {}, Cy: {} });
    blast(scene, 'Kei', ['Ann', 'Bo', 'Cy'], {}, { dice: { attack: [9], location: [2, 1, 3] } });
    expect(roundsOf(scene)).to.eql([
      'Round 1. Kei’s Pipe bomb goes off: Ann and Cy each take 7 wounds to the torso; Bo dies of 7 wounds to the head.',
    ]);
  });

  it('tells holds, and which of two stands', () => {
    const scene = fightOf({ Soren: gear(), Vic: gear(), Rex: gear() });
    strike(scene, 'Soren', 'Rex', { maneuver: 'lock', location: 'right-arm' }, 6);
    strike(scene, 'Vic', 'Rex', { maneuver: 'lock', location: 'left-leg' }, 1);
    strike(scene, 'Vic', 'Rex', { maneuver: 'pin', location: 'left-leg' }, 7);
    applyTo(scene, 'Rex', { type: 'break-free' }, roll(1));
    strike(scene, 'Rex', 'Vic', { maneuver: 'trip' }, 1);
    expect(roundsOf(scene)).to.eql([
      'Round 1. Soren locks Rex’s right arm. Vic gets a grip on Rex, but Soren’s hold stands. ' +
        'Vic pins Rex’s left leg, in place of Soren’s hold. Rex breaks free. Rex trips Vic.',
    ]);
  });

  it('tells all else that a fighter does', () => {
    const scene = fightOf({ Kei: armed('magnum', { houseRules: { ammo: true } }), Ann: {}, Bo: {} });
    wait(scene);
    tag(scene, 'Ann', { name: 'Half cover' });
    tag(scene, 'Bo', { name: 'on fire', rounds: 0 });
    actNow(scene, 'Kei');
    aim(scene, 'Kei', 'Bo');
    nextRound(scene);
    strike(scene, 'Kei', 'Bo', {}, 0);
    reload(scene, 'Kei');
    untag(scene, 'Ann', 'half-cover');
    note(scene, 'the lights go out');
    addCopies(scene, { name: 'Bouncer' }, 2, true);
    bringIn(scene, ...scene.cast.slice(3).map(({ id }) => id));
    setOut(scene, 'Ann', 'fled');
    setOut(scene, 'Bo', 'fled');
    expect(roundsOf(scene)).to.eql([
      'Round 1. Kei holds back. Ann takes cover. Bo is “on fire”. Kei seizes the moment. Kei takes aim at Bo. Bo is no longer “on fire”.',
      'Round 2. Kei’s magnum misses Bo. Kei reloads. Ann leaves cover. The lights go out. Bouncer 1 and Bouncer 2 join the fight. Ann and Bo flee.',
    ]);
  });

  it('adds up marks by hand, and tells healing', () => {
    const scene = fightOf({ Kei: {}, Ann: {} });
    for (const amount of [4, 4, 4]) applyTo(scene, 'Kei', mark(amount, 'bruise'));
    nextRound(scene);
    for (const amount of [1, 1]) applyTo(scene, 'Kei', { ...mark(amount, 'bruise'), type: 'heal' });
    expect(roundsOf(scene)).to.eql([
      'Round 1. Kei takes 12 bruises to the torso. Kei passes out.',
      'Round 2. Kei heals 2 bruises. Kei comes round.',
    ]);
  });

  it('needs no log', () => {
    const punch = {
      skill: 9,
      weapon: 'punch',
      location: 'head',
      by: 'Kei',
      defense: { difficulty: 1 },
    } as const;
    const { steps } = rollAttack(createCharacter({}), punch, roll(1, 2));
    const fates = [{ id: 'a', name: 'Ann', fate: 'still-standing', wounds: 0, bruises: 2 } as const];
    expect(
      tellRecap({ name: '', from: 1, passages: [{ change: '1', round: 1, name: 'Ann', steps }], fates }),
    ).to.eql(['Round 1. Kei’s punch hits Ann in the head: 2 bruises.', 'Still standing: Ann (2 bruises).']);
  });

  it('is told whatever fields another device’s steps lack', () => {
    const codes = Object.keys(ENGLISH).flatMap((key) => /^step-(.*)/.exec(key)?.[1] ?? []);
    for (const name of [undefined, 'Ann']) {
      for (const lead of [[], [{ code: 'attack-hit' }], [{ code: 'attack-hit', weapon: 'lock' }]]) {
        const passages = codes.map((code, at) => {
          const steps = [...lead, { code: 'injured' }, { code }] as AnyStep[];
          return { change: code, round: at + 1, name, steps };
        });
        expect(tellRecap({ name: '', from: 1, passages, fates: [] })).not.to.eql([]);
      }
    }
  });

  it('is copied with nothing in it that a wiki would act on', () => {
    const scene = fightOf({ Kei: { name: '{{Secrets}} <img src=x>' } });
    note(scene, '[[Link]] and //this//');
    const copied = recapToCopy(scene);
    expect(copied).not.to.match(/\{\{|<img|\[\[|\/\//);
    expect(copied.replaceAll('\u200b', '')).to.equal(recapOf(scene).join('\n\n'));
  });
});

describe('a recap’s ending', () => {
  it('has the dead who were removed, and neither reserves nor newcomers', () => {
    const scene = fightOf({ Kei: {}, Ann: {} });
    addCopies(scene, { name: 'Guard' }, 2);
    addCopies(scene, { name: 'Sniper' }, 1, true);
    for (const { id } of scene.cast.slice(2, 4)) {
      strike(scene, 'Kei', id, { weapon: 'sword', location: 'head' }, 1, 6);
      removeFighter(scene, id);
    }
    removeFighter(scene, 'Ann');
    endFight(scene);
    addCopies(scene, { name: 'Guard' }, 2);
    applyTo(scene, 'Kei', mark(3));
    expect(recapOf(scene).slice(1)).to.eql([
      'Round 1. Guard 1 and Guard 2 join the fight. Kei’s sword kills Guard 1: 6 wounds to the head. ' +
        'Kei’s sword kills Guard 2: 6 wounds to the head. Ann leaves the fight.',
      'Dead: Guard 1, Guard 2. Left the fight: Ann. Still standing: Kei (unhurt).',
    ]);
  });

  it('counts the fallen who are captured afterwards', () => {
    const scene = fightOf({ Kei: {}, Ann: { marks: { head: { bruises: 6 } } } });
    endFight(scene);
    capture(scene, ['Ann']);
    expect(endingOf(scene)).to.equal('Captured: Ann. Still standing: Kei (unhurt).');
  });

  it('follows Undo, and the next fight starts a story of its own', () => {
    const scene = fightOf({ Kei: {}, Ann: {} });
    applyTo(scene, 'Ann', mark(2));
    endFight(scene);
    scene.undo();
    applyTo(scene, 'Ann', mark(1));
    endFight(scene);
    expect(recapOf(scene).slice(1)).to.eql([
      'Round 1. Ann takes 3 wounds to the torso.',
      'Still standing: Kei (unhurt), Ann (3 wounds).',
    ]);
    startFight(scene);
    nextRound(scene);
    expect(roundsOf(scene)).to.eql([]);
    newFight(scene, ['Kei']);
    expect(scene.state.chronicle).to.equal(undefined);
  });
});

describe('a finished fight', () => {
  const cast = { Kei: { side: 'Party' }, Ann: { side: 'Guards' }, Bo: { side: 'Guards' } };
  const aftermathOf = (scene: Scene) => [recapOf(scene), winnersAmong(fatesIn(scene)).map(({ id }) => id)];

  function won(log?: Log): Scene {
    const scene = fightOf(cast, log);
    strike(scene, 'Kei', 'Ann', { weapon: 'sword', location: 'head' }, 1, 6);
    strike(scene, 'Kei', 'Bo', { weapon: 'club', location: 'head' }, 1, 6);
    endFight(scene);
    return scene;
  }

  const AS_IT_ENDED = [
    [
      'Bar',
      'Round 1. Kei’s sword kills Ann: 6 wounds to the head. Kei’s club knocks out Bo: 6 bruises to the head.',
      'Dead: Ann. Unconscious: Bo. Still standing: Kei (unhurt).',
    ],
    ['Kei'],
  ];

  const LATER: Record<string, (scene: Scene) => unknown> = {
    'three days of rest': (scene) => applyTo(scene, 'Bo', { type: 'rest', hours: 72 }),
    'removing the dead': (scene) => removeFighter(scene, 'Ann'),
    'a newcomer': (scene) => addCopies(scene, { name: 'Guard', side: 'Guards' }),
    'a late hit': (scene) => strike(scene, 'Kei', 'Bo', { weapon: 'sword', location: 'head' }, 1, 6),
    'a death elsewhere': ({ log }) => sheetIn(log, 'Kei').act(mark(30)),
  };
  for (const [name, change] of Object.entries(LATER))
    it(`stays as it ended after ${name}`, () => {
      const scene = won();
      const characters = scene.cast.map(({ character }) => character);
      change(scene);
      expect(scene.cast.map(({ character }) => character)).not.to.eql(characters);
      expect(aftermathOf(scene)).to.eql(AS_IT_ENDED);
    });

  it('follows who is captured and let go, whatever has become of their sheet', () => {
    const scene = won();
    applyTo(scene, 'Bo', { type: 'rest', hours: 72 });
    capture(scene, ['Ann', 'Bo']);
    expect(endingOf(scene)).to.equal('Dead: Ann. Captured: Bo. Still standing: Kei (unhurt).');
    setOut(scene, 'Bo', null);
    expect(aftermathOf(scene)).to.eql(AS_IT_ENDED);
    setOut(scene, 'Bo', 'fled');
    removeFighter(scene, 'Bo');
    expect(endingOf(scene)).to.equal('Dead: Ann. Fled: Bo. Still standing: Kei (unhurt).');
  });

  function felled(): Scene {
    const scene = fightOf(cast);
    strike(scene, 'Kei', 'Ann', { weapon: 'sword', location: 'head' }, 1, 6);
    strike(scene, 'Kei', 'Bo', { weapon: 'club', location: 'head' }, 1, 6);
    return scene;
  }

  for (const out of ['surrendered', 'fled'] as const) {
    it(`leaves out of its story that the fallen ${out}, until they wake`, () => {
      const scene = felled();
      for (const way of [out, null]) for (const id of ['Ann', 'Bo']) setOut(scene, id, way);
      expect(recapOf(scene)).to.eql(AS_IT_ENDED[0]);
      applyTo(scene, 'Bo', { type: 'rest', hours: 72 });
      setOut(scene, 'Bo', out);
      expect(roundsOf(scene)[0]).to.match(/Bo (surrenders|flees)\.$/);
    });
  }

  it('tells of the capture of the unconscious, but not of the dead', () => {
    const scene = felled();
    capture(scene, ['Ann', 'Bo']);
    expect(roundsOf(scene)[0]).to.match(/bruises to the head\. Bo is [a-z ]+\.$/);
  });

  it('is won once the last foes surrender', () => {
    const scene = fightOf(cast);
    endFight(scene);
    expect(aftermathOf(scene)[1]).to.eql([]);
    for (const id of ['Ann', 'Bo']) setOut(scene, id, 'surrendered');
    expect(aftermathOf(scene)[1]).to.eql(['Kei']);
  });

  it('needs none of its history', () => {
    const { log } = won();
    log.merge(log.tracks.map((track) => track.checkpoint(track.moments.length)!));
    const later = sceneIn(reloaded(log), cast);
    expect(later.lines.all).to.eql([]);
    expect(aftermathOf(later)).to.eql(AS_IT_ENDED);
  });

  it('is packed by the next change, if format 3 ended it', () => {
    const scene = won();
    const { name, ...story } = recapIn(scene);
    const fates = story.fates.map(({ side, ...fate }) => fate);
    const gesture = new Gesture();
    const state = { ...scene.state, chronicle: { ...story, fates, over: true } };
    gesture.add(scene, { type: 'restore', state });
    gesture.commit('upkeep');
    expect(aftermathOf(scene)).to.eql(AS_IT_ENDED);
    removeFighter(scene, 'Kei');
    expect(scene.state.chronicle!.passages).to.eql([]);
    expect(aftermathOf(scene)).to.eql(AS_IT_ENDED);
  });

  it('goes to a table without anyone whom the players have not met', () => {
    const scene = won();
    removeFighter(scene, 'Ann');
    const log = new Log();
    log.player = { by: 'phone', who: 'Bo' };
    putOn({ id: 'table', log }, scene);
    expect(recapOf(sceneIn(log, { Kei: {}, Bo: {} })).slice(1)).to.eql([
      'Round 1. Kei’s club knocks out Bo: 6 bruises to the head.',
      'Unconscious: Bo. Still standing: Kei (unhurt).',
    ]);
  });

  it('has no passages if they are damaged, or far too long', () => {
    const text = 'a'.repeat(1000);
    const flood = Array.from({ length: 2000 }, () => ({
      change: '',
      round: 1,
      steps: [{ code: 'note', text } as const],
    }));
    expect(unpack(pack(flood.slice(0, 3)))).to.have.length(3);
    expect(['not base64!', btoa('not deflated'), pack(flood)].map(unpack)).to.eql([[], [], []]);
  });

  it('leaves at most 12 kB with its foes, after five rounds of five against six', () => {
    const fighter = (side: string) => armed('tonfa', { side, body: 10, armor: ['light-mesh'] });
    const heroes = Object.fromEntries([...'ABCDE'].map((name) => [`Hero ${name}`, fighter('Party')]));
    const scene = sceneIn(new Log(), heroes);
    scene.random = seeded(1);
    addCopies(scene, { ...fighter('Guards'), name: 'Guard' }, 6);
    startFight(scene);
    while (scene.round <= 5) {
      const { cast: all, turn } = scene;
      const foes = all.filter((other) => isFoeOf(fighterIn(scene.fight, turn!), other));
      attack(scene, turn!, foes[Math.floor(scene.random() * foes.length)]!.id);
      nextTurn(scene);
    }
    endFight(scene);
    const keys = [scene.key, ...scene.cast.slice(5).map(({ sheet }) => sheet.key)];
    const tracks = scene.log.tracks.filter(({ key }) => keys.includes(key as (typeof keys)[number]));
    const left = JSON.stringify(tracks.map((track) => track.checkpoint(track.moments.length)));
    expect(recapIn(scene).passages.length).to.be.above(40);
    expect(left.length).to.be.below(12_000);
  });
});

describe('the story that a scene keeps', () => {
  it('has 30 rounds of 8 fighters, and a box healed by hand, after the log is trimmed', () => {
    const cast = Object.fromEntries(
      [...'ABCDEFGH'].map((name) => [name, { marks: { torso: { wounds: 1 } } }]),
    );
    const scene = fightOf(cast);
    applyTo(scene, 'A', { ...mark(1), type: 'heal' });
    while (scene.round <= 30) {
      strike(scene, scene.turn!, scene.turn === 'A' ? 'B' : 'A', {}, 0);
      nextTurn(scene);
      trimAll(scene.log);
    }
    endFight(scene);
    const later = sceneIn(reloaded(scene.log), cast);
    expect(later.lines.standing.find(({ round }) => round)!.round).to.be.above(1);
    const misses = 'A’s kick misses B. B, C, D, E, F, G, and H miss A.';
    expect(roundsOf(later)).to.eql(
      Array.from({ length: 30 }, (_, at) => `Round ${at + 1}. ${at ? '' : 'A heals 1 wound. '}${misses}`),
    );
  });

  it('loses nothing of one very long round', () => {
    const scene = fightOf({ Kei: { hits: { torso: 200 } } });
    for (let count = 0; count < 150; count++) {
      applyTo(scene, 'Kei', mark(1));
      trimAll(scene.log);
    }
    expect(sheetIn(scene.log, 'Kei').history.length).to.be.below(150);
    expect(roundsOf(scene)).to.eql(['Round 1. Kei takes 150 wounds to the torso.']);
  });

  it('has the last 100 rounds, and says that earlier ones are left out', () => {
    const scene = fightOf({ Kei: {} });
    while (scene.round <= 103) {
      note(scene, 'Tick');
      nextTurn(scene);
    }
    const [leftOut, first, ...rest] = roundsOf(scene);
    expect([leftOut, first, rest.length]).to.eql(['Rounds 1 to 3 are left out.', 'Round 4. Tick.', 99]);
  });

  it('gives up its earliest rounds to stay within a table’s record', () => {
    const steps = [{ code: 'note', text: '零'.repeat(2000) } as const];
    const passages = Array.from({ length: 90 }, (_, at) => ({ change: `${at}`, round: at + 1, steps }));
    const kept = extended(newChronicle(), { ...newChronicle(), passages, undone: [] });
    expect(new Blob([JSON.stringify(kept.passages)]).size).to.be.within(
      CHRONICLE_LIMITS.bytes - 7000,
      CHRONICLE_LIMITS.bytes,
    );
    expect([kept.passages[0]!.round, kept.passages.at(-1)!.round]).to.eql([kept.from, 90]);
  });

  it('drops a change of an earlier round that is taken back', () => {
    const scene = fightOf({ Kei: {} });
    applyTo(scene, 'Kei', mark(2));
    const { id } = scene.lines.last!;
    nextTurn(scene);
    scene.undoable.takeBack(id);
    expect(roundsOf(scene)).to.eql([]);
    nextTurn(scene);
    expect(scene.state.chronicle!.passages).to.eql([]);
  });

  it('goes to a table once, and without anyone whom the players have not met', () => {
    const scene = fightOf({ Kei: {}, Ann: {} });
    addCopies(scene, { name: 'Spy' });
    addCopies(scene, { name: 'Sniper' }, 1, true);
    const [spy, sniper] = scene.cast.slice(2).map(({ id }) => id) as [string, string];
    strike(scene, spy, 'Kei', { location: 'torso' }, 1, 2);
    strike(scene, 'Kei', spy, {}, 0);
    applyTo(scene, sniper, mark(1));
    tag(scene, sniper, { name: 'prone' });
    note(scene, 'The sniper is on the roof');
    note(scene, 'It rains');
    nextRound(scene);
    removeFighter(scene, spy);
    const log = new Log();
    log.player = { by: 'phone', who: 'Ann' };
    putOn({ id: 'table', log }, scene);
    expect(JSON.stringify(log.records)).not.to.match(new RegExp(`spy|sniper|${spy}|${sniper}`, 'i'));
    expect(roundsOf(sceneIn(log, { Kei: {}, Ann: {} }))).to.eql([
      'Round 1. Kick hits Kei in the torso: 2 bruises. It rains.',
    ]);
  });
});

describe('a scene’s log', () => {
  const skipped = (scene: Scene) =>
    logOf(scene.lines).flatMap(({ text }) => /^(\w+)’s turn passed/.exec(text)?.[1] ?? []);

  it('calls a turn idle only if nothing was done in it, before or after an interruption', () => {
    const scene = fightOf({ Kei: {}, Ann: {}, Bo: {}, Cy: {} });
    wait(scene);
    aim(scene, 'Ann', 'Bo');
    actNow(scene, 'Kei');
    note(scene, 'Shouts');
    nextTurn(scene);
    nextTurn(scene);
    tag(scene, 'Bo', { name: 'dazed', rounds: 0 });
    nextTurn(scene);
    nextTurn(scene);
    expect(skipped(scene)).to.eql(['Bo', 'Cy']);
  });
});

it('a Heavy Gear recap ends with how deep each injury is', () => {
  const hurt = { id: 'a', name: 'Ada', fate: 'still-standing', wounds: 3, bruises: 1 } as const;
  const fates = [{ ...hurt, deep: { wound: 1, bruise: 0 } }];
  expect(tellRecap({ name: '', from: 1, passages: [], fates })).to.eql([
    'Still standing: Ada (a deep wound, 2 light wounds, a light bruise).',
  ]);
});
