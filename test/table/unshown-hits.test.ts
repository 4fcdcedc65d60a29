import { expect } from '@open-wc/testing';
import { Log } from '../../src/log/log.js';
import { compact } from '../../src/log/trim.js';
import { applyTo } from '../../src/scene/model/attacks.js';
import { attack, mobAttack } from '../../src/scene/model/rolls.js';
import { Scene } from '../../src/scene/model/scene.js';
import { endFight, nextTurn, startFight } from '../../src/scene/model/turns.js';
import { recapOf } from '../../src/scene/recap/describe.js';
import type { Spec } from '../../src/rules/index.js';
import { takeOff } from '../../src/table/model/moves.js';
import { putAside, putOn } from '../../src/table/model/reveal.js';
import { describeLine } from '../../src/ui/text/log.js';
import { mark, MISS, reloaded, sceneIn, sheetIn, woundsOf, lastRoll } from '../sheet/make.js';
import { Device } from './devices.js';

const BLADE = { name: 'Cursed blade', source: 'edged', damage: '1d6' } as const;
const CULTIST: Spec = { side: 'Cult', attacks: [{ weapon: BLADE, skill: 17 }] };
const CAST = { Rin: { side: 'Party' }, Priest: CULTIST, Monk: CULTIST, Novice: CULTIST, Abbot: CULTIST };
const AT_TORSO = { changes: { location: 'torso' } } as const;
const hitFor = (damage: number) => ({ totals: { attack: 23, defense: 9 }, dice: { damage: [damage] } });

function unshown() {
  const master = new Device('master');
  putOn(master, sheetIn(new Log(), 'Rin', CAST.Rin));
  putAside(master, sceneIn(new Log(), CAST));
  return master;
}

function fight(scene: Scene): Scene {
  startFight(scene, { initiative: { Priest: 5, Abbot: 4, Monk: 3, Novice: 2, Rin: 1 } });
  attack(scene, 'Priest', 'Rin', AT_TORSO, MISS);
  attack(scene, 'Priest', 'Rin', AT_TORSO, hitFor(2));
  mobAttack(scene, ['Abbot', 'Monk', 'Novice'], 'Rin', AT_TORSO, [hitFor(1), MISS, hitFor(3)]);
  return scene;
}

const storyOf = ({ lines }: Scene) => lines.standing.map((line) => describeLine(line, true));

describe('an attack in a scene that has not been shown', () => {
  it('tells its target only the damage', () => {
    const master = unshown();
    const before = master.log.records.length;
    fight(master.scene());
    const told = JSON.stringify(
      master.log.records.slice(before).map((record) => 'parts' in record && record.parts),
    );
    expect(told).not.to.match(/Cursed|Priest|Monk|skill|dice|roll|attack/);
    expect(woundsOf(master.sheet('Rin'))).to.equal(6);
  });

  it('tells nothing of a miss, or of its Undo', () => {
    const master = unshown();
    const { revision } = master.log;
    attack(master.scene(), 'Priest', 'Rin', AT_TORSO, MISS);
    applyTo(
      master.scene(),
      'Rin',
      { type: 'attack', attack: { weapon: BLADE, skill: 17, defense: { skill: 5 } } },
      MISS,
    );
    expect(storyOf(master.scene()).join()).to.match(/Cursed blade misses.*Cursed blade misses/);
    expect(master.scene().undo()).to.equal(true);
    expect(master.log.revision).to.equal(revision);
  });

  it('is told in full to the owner, in the log and in the recap, and still is once the scene is shown', () => {
    const master = unshown();
    const [secret, plain] = [fight(master.scene()), fight(sceneIn(new Log(), CAST))];
    expect(storyOf(secret)).to.eql(storyOf(plain));
    for (const scene of [secret, plain]) endFight(scene);
    expect(recapOf(secret)).to.eql(recapOf(plain));
    putOn(master, secret);
    expect(storyOf(master.scene())).to.eql(storyOf(plain));
  });

  it('keeps its attacker’s name if it was made before there was a table, and tells the players only once shown', () => {
    const master = new Device('master');
    const early = fight(sceneIn(new Log(master.log.writer), CAST));
    const [story, recap] = [storyOf(early), recapOf(early)];
    putOn(master, early.sheetOf('Rin'));
    putAside(master, early);
    expect(JSON.stringify(master.log.records)).not.to.match(/Priest|Monk/);
    expect([storyOf(master.scene()), recapOf(master.scene())]).to.eql([story, recap]);
    putOn(master, master.scene());
    expect([storyOf(master.scene()), recapOf(master.scene())]).to.eql([story, recap]);
  });

  it('names neither attacker nor scene in a later scene’s log, even once its own is shown', () => {
    const master = new Device('master');
    const early = fight(sceneIn(new Log(master.log.writer), CAST));
    putOn(master, early.sheetOf('Rin'));
    putAside(master, early);
    putOn(master, master.scene());
    const cast = [{ address: master.sheet('Rin'), character: master.sheet('Rin').character }];
    const later = storyOf(new Scene({ log: master.log, key: 'scene:later' }, { cast })).join('\n');
    expect(later).to.match(/^In another scene: Rin: Cursed blade hits/m);
    expect(later).not.to.match(/Priest|Monk/);
  });

  it('stays before a rest that healed it, once the scene is shown and after going on alone', () => {
    const [master, phone, alone] = [unshown(), new Device('phone', 'player'), new Log()];
    const secret = fight(master.scene());
    master.sheet('Rin').act({ type: 'recover', days: 7, care: true });
    const story = storyOf(secret);
    expect(story.at(-1)).to.match(/^Rin: .*7 days/);
    putOn(master, secret);
    phone.hear(master);
    takeOff(phone, alone);
    const apart = new Scene({ log: alone, key: secret.key });
    for (const each of [master.scene(), phone.scene(), apart]) expect(storyOf(each)).to.eql(story);
    applyTo(apart, 'Rin', mark(1));
    expect(storyOf(apart)).to.eql([...story, 'Rin: Torso, by hand: 1 wound.']);
  });

  it('keeps its dice for Correct', () => {
    const [secret, plain] = [fight(unshown().scene()), fight(sceneIn(new Log(), CAST))];
    expect(lastRoll(secret)!.dice).to.have.length(3).and.eql(lastRoll(plain)!.dice);
  });
});

/** As the server does, which knows nothing of any other log. */
function cutWhole(log: Log): void {
  const alone = reloaded(log);
  log.merge(compact(alone, new Map(alone.tracks.map(({ key, entries }) => [key, [...entries]]))));
}

describe('the recap of a paused fight whose fighters are in another log than its scene', () => {
  const PAUSES: Record<string, (scene: Scene) => unknown> = {
    'a Next': nextTurn,
    'a hit': (scene) => attack(scene, 'Priest', 'Rin', AT_TORSO, hitFor(4)),
    'a miss': (scene) => attack(scene, 'Priest', 'Rin', AT_TORSO, MISS),
    'an Undo': (scene) => scene.undo(),
    'two of them': (scene) => [scene.undo(), scene.undo()],
    'a Redo': (scene) => [scene.undo(), scene.redo()],
  };

  for (const [last, play] of Object.entries(PAUSES))
    for (const cut of [['shared'], ['secret'], ['shared', 'secret'], ['secret', 'shared']] as const)
      it(`is whole after ${last}, once the server has cut the ${cut.join(' and the ')} log`, () => {
        const master = unshown();
        const plain = fight(sceneIn(new Log(), CAST));
        for (const scene of [plain, fight(master.scene())]) play(scene);
        for (const each of cut) cutWhole(each === 'shared' ? master.log : master.log.secrets!);
        expect(recapOf(master.scene())).to.eql(recapOf(plain));
      });

  it('is whole for a scene that is on no table', () => {
    const master = unshown();
    const log = new Log(master.log.writer);
    const cast = Object.entries(CAST).map(([name, spec]) => ({
      address: { log: name === 'Rin' ? master.log : log, key: `sheet:${name}` as const },
      character: sheetIn(log, name, spec).character,
    }));
    const scene = fight(new Scene({ log, key: 'scene:own' }, { cast }));
    const recap = recapOf(scene);
    cutWhole(master.log);
    expect(recapOf(scene)).to.eql(recap);
  });
});
