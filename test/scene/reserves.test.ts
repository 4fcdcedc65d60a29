// On a table, a reserve is a secret of the owner's log.
import { expect } from '@open-wc/testing';
import { Log } from '../../src/log/log.js';
import { applyTo, applyToEach } from '../../src/scene/model/attacks.js';
import { addCopies, bringIn, newFight, removeFighter } from '../../src/scene/model/cast.js';
import { aim, note, tag, untag } from '../../src/scene/model/doings.js';
import { exportScene } from '../../src/scene/model/exporting.js';
import { setHouseRules } from '../../src/scene/model/house-rules.js';
import { importFighters } from '../../src/scene/model/importing.js';
import { attack } from '../../src/scene/model/rolls.js';
import { Scene } from '../../src/scene/model/scene.js';
import { endFight, nextTurn, rerollInitiative, startFight, wait } from '../../src/scene/model/turns.js';
import { takeOff } from '../../src/table/model/moves.js';
import { putAside, putOn } from '../../src/table/model/reveal.js';
import { outsIn, reservesIn } from '../../src/notation/shared-fight.js';
import { fighterIn } from '../../src/rules/fight/index.js';
import { describeLine } from '../../src/ui/text/log.js';
import { mark, MISS, reloaded, sceneIn, woundsOf } from '../sheet/make.js';
import { recapIn } from '../../src/scene/model/recap.js';

const CAST = {
  jeff: { name: 'Jeff', side: 'Party' },
  guard: { name: 'Guard', side: 'Guards' },
  sniper: { name: 'Sniper', side: 'Guards', notes: 'SECRET bribed' },
};

function newTable() {
  const log = new Log();
  const secrets = new Log(log.writer);
  log.player = secrets.player = { by: 'master' };
  [log.secrets, secrets.shared] = [secrets, log];
  return { id: 'one', log };
}

const sceneOn = (log: Log) => new Scene({ log, key: 'scene:bar' });
const namesIn = ({ cast }: Scene) => cast.map(({ name }) => name);
const heardIn = (log: Log, pattern: RegExp) => pattern.exec(JSON.stringify(log.records))?.[0];
const storyOf = ({ lines }: Scene) => lines.standing.map((line) => describeLine(line, true)).join(' ');

/** A scene in mid-fight, with a reserve to whom something has happened. */
function prepared(): Scene {
  const scene = sceneIn(new Log(), CAST, {}, ['sniper']);
  applyTo(scene, 'sniper', mark(2));
  tag(scene, 'sniper', { name: 'Overwatch' });
  startFight(scene, { initiative: { jeff: 20, guard: 10 } });
  wait(scene);
  note(scene, 'Signals to the sniper');
  note(scene, 'Ducks');
  aim(scene, 'guard', 'jeff');
  return scene;
}

const WAYS = {
  'shared at once': (table: ReturnType<typeof newTable>) => putOn(table, prepared()),
  'shown later'(table: ReturnType<typeof newTable>) {
    putAside(table, prepared());
    putOn(table, sceneOn(table.log.secrets!));
  },
};

for (const [way, share] of Object.entries(WAYS)) {
  describe(`the reserves of a scene that is ${way}`, () => {
    function shared() {
      const table = newTable();
      share(table);
      return { table, log: table.log, scene: sceneOn(table.log) };
    }

    it('are named by no shared record, whatever is done to them', () => {
      const { log, scene } = shared();
      addCopies(scene, { name: 'Bouncer' }, 2, true);
      const ids = scene.cast.filter(({ reserve }) => reserve).map(({ id }) => id);
      tag(scene, ids[1]!, { name: 'SECRET drunk' });
      applyTo(scene, 'sniper', mark(1));
      applyToEach(scene, () => [{ type: 'rest', hours: 1 }]);
      setHouseRules(scene, { ammo: true });
      rerollInitiative(scene);
      attack(scene, 'guard', 'jeff', {}, MISS);
      const { shared: characters, fight } = exportScene(scene);
      nextTurn(scene);
      removeFighter(scene, ids[2]!);
      importFighters(scene, { characters, fight, outs: outsIn(fight), reserves: reservesIn(fight) }, 'same');
      endFight(scene);
      startFight(scene);
      expect(namesIn(scene)).to.eql(['Jeff', 'Guard', 'Sniper', 'Bouncer 1', 'Bouncer 2']);
      expect(namesIn(sceneOn(reloaded(log)))).to.eql(['Jeff', 'Guard']);
      const all = [...ids, ...scene.cast.slice(2).map(({ id }) => id)];
      newFight(scene, ['jeff']);
      expect(namesIn(scene)).to.eql(['Jeff']);
      expect(heardIn(log, new RegExp(`SECRET|sniper|bouncer|overwatch|${all.join('|')}`, 'i'))).to.equal(
        undefined,
      );
    });

    it('leave the players the rest of the fight and its history', () => {
      const player = sceneOn(reloaded(shared().log));
      expect(player.cast.map(({ waiting, tags }) => [waiting, tags.length])).to.eql([
        [true, 0],
        [false, 1],
      ]);
      expect(storyOf(player))
        .to.include('Jeff waits.')
        .and.include('Ducks')
        .and.include('Guard aims at Jeff');
    });

    it('come in as they stand, with no history and no notes, and Undo does not make them secret again', () => {
      const { log, scene } = shared();
      bringIn(scene, 'sniper');
      const player = sceneOn(reloaded(log));
      const sniper = fighterIn(player.fight, 'sniper');
      expect([sniper.able, woundsOf(sniper), sniper.tags, sniper.sheet.history]).to.eql([
        true,
        2,
        [{ name: 'Overwatch' }],
        [],
      ]);
      expect([heardIn(log, /SECRET/), fighterIn(scene.fight, 'sniper').character.notes]).to.eql([
        undefined,
        'SECRET bribed',
      ]);
      scene.undo();
      for (const each of [scene, sceneOn(reloaded(log))])
        expect(each.cast.map(({ reserve }) => reserve)).to.eql([false, false, true]);
      bringIn(scene, 'sniper');
      expect(fighterIn(scene.fight, 'sniper').able).to.equal(true);
    });

    it('leave nothing of their time in reserve in the story of the round that they come in', () => {
      const { log, scene } = shared();
      tag(scene, 'sniper', { name: 'SECRET asleep' });
      untag(scene, 'sniper', 'SECRET asleep');
      bringIn(scene, 'sniper');
      endFight(scene);
      expect(JSON.stringify(recapIn(scene))).to.include('brought-in');
      expect(heardIn(log, /SECRET|Signals/)).to.equal(undefined);
    });

    it('can be added and taken out with one Undo each, and stay with the browser that leaves the table', () => {
      const { table, scene } = shared();
      addCopies(scene, { name: 'Bouncer' }, 1, true);
      removeFighter(scene, 'sniper');
      expect(storyOf(scene)).to.include('Bouncer 1 joined in reserve. Sniper left.');
      scene.undo();
      scene.undo();
      const own = new Log();
      takeOff(table, own);
      const [, , sniper, bouncer] = sceneOn(own).cast;
      expect([sniper!.reserve, woundsOf(sniper!), bouncer]).to.eql([true, 2, undefined]);
    });
  });
}
