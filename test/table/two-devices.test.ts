import { expect } from '@open-wc/testing';
import { Log } from '../../src/log/log.js';
import { inOrder, isEntry } from '../../src/log/records.js';
import { applyTo } from '../../src/scene/model/attacks.js';
import { bringIn } from '../../src/scene/model/cast.js';
import { tag } from '../../src/scene/model/doings.js';
import { attack } from '../../src/scene/model/rolls.js';
import { keep } from '../../src/table/model/moves.js';
import { putAside, putOn } from '../../src/table/model/reveal.js';
import { Runs } from '../../src/table/model/runs.js';
import { describeLine } from '../../src/ui/text/log.js';
import { mark, sceneIn, sheetIn, woundsOf } from '../sheet/make.js';
import { Device, meet } from './devices.js';

const CAST = {
  jeff: { name: 'Jeff', side: 'Party' },
  guard: { name: 'Guard', side: 'Guards' },
  sniper: { name: 'HUSH sniper', side: 'Guards' },
};

/** Two of the owner's devices, with a scene that has not been shown, whose guard has one Wound. */
function prepared() {
  const [laptop, tablet] = [new Device('laptop'), new Device('tablet')];
  putAside(laptop, sceneIn(new Log(), CAST, {}, ['sniper']));
  applyTo(laptop.scene(), 'guard', mark(1));
  tablet.hear(laptop);
  return { laptop, tablet, show: (device = laptop) => putOn(device, device.scene()) };
}

const woundsOn = (id: string, ...devices: Device[]) => devices.map((device) => woundsOf(device.sheet(id)));

describe('two of the owner’s devices, out of touch', () => {
  for (const returning of ['the one that hit', 'the one that showed'])
    it(`land hits on a foe who was shown meanwhile, once, when ${returning} comes back`, () => {
      const { laptop, tablet, show } = prepared();
      show();
      applyTo(tablet.scene(), 'guard', mark(2));
      for (let more = 0; more < 20; more++) applyTo(tablet.scene(), 'jeff', mark(1, 'bruise'));
      applyTo(tablet.scene(), 'guard', mark(1));
      if (returning === 'the one that hit') meet(tablet, laptop);
      else meet(laptop, tablet);
      expect(woundsOn('guard', laptop, tablet)).to.eql([4, 4]);
      expect([laptop.unlanded, tablet.unlanded]).to.eql([[], []]);
    });

  it('make the same entries, which leave no gap for a server to refuse', () => {
    const { laptop, tablet, show } = prepared();
    show();
    applyTo(tablet.scene(), 'guard', mark(2));
    applyTo(tablet.scene(), 'guard', mark(1));
    tablet.scene().undo();
    const [third, fourth] = [new Device('third'), new Device('fourth')];
    for (const other of [laptop, tablet]) third.hear(other);
    for (const other of [tablet, laptop]) fourth.hear(other);
    const [entries, same] = [third, fourth].map(({ log }) => log.records.filter(isEntry).sort(inOrder));
    expect(entries).to.eql(same);
    expect(woundsOn('guard', third, fourth)).to.eql([3, 3]);
    const runs = new Runs();
    for (const entry of entries!) {
      expect(runs.continuesWith(entry), entry.id).to.equal(true);
      runs.add(entry);
    }
  });

  it('let the device that hit take it back afterwards', () => {
    const { laptop, tablet, show } = prepared();
    show();
    applyTo(tablet.scene(), 'guard', mark(2));
    meet(tablet, laptop);
    tablet.scene().undo();
    meet(tablet, laptop);
    expect(woundsOn('guard', laptop, tablet)).to.eql([1, 1]);
  });

  it('keep a hit once when both show the scene', () => {
    for (const busy of ['laptop', 'tablet'] as const) {
      const { show, ...devices } = prepared();
      const { laptop, tablet } = devices;
      applyTo(devices[busy].scene(), 'guard', mark(2));
      show(laptop);
      show(tablet);
      meet(tablet, laptop);
      expect(woundsOn('guard', laptop, tablet)).to.eql([3, 3]);
    }
  });

  it('land a hit on a reserve who was brought in meanwhile, and list their tag', () => {
    const { laptop, tablet, show } = prepared();
    show();
    tablet.hear(laptop);
    applyTo(tablet.scene(), 'sniper', mark(2));
    tag(tablet.scene(), 'sniper', { name: 'Drunk' });
    for (let more = 0; more < 5; more++) applyTo(laptop.scene(), 'jeff', mark(1, 'bruise'));
    bringIn(laptop.scene(), 'sniper');
    meet(tablet, laptop);
    expect(woundsOn('sniper', laptop, tablet)).to.eql([2, 2]);
    expect(tablet.unlanded.join()).to.match(/HUSH sniper.*Drunk/);
  });

  it('tell the players neither who made a late hit nor a foe’s late notes, and list what is left out', () => {
    const { laptop, tablet, show } = prepared();
    show();
    const scene = tablet.scene();
    bringIn(scene, 'sniper');
    const totals = { attack: 20, defense: 1, damage: 2 };
    attack(scene, 'sniper', 'guard', { changes: { weapon: 'sword', location: 'torso' } }, { totals });
    applyTo(scene, 'guard', { type: 'edit', changes: { notes: 'HUSH bribed' } });
    meet(tablet, laptop);
    expect(woundsOn('guard', laptop)).to.eql([3]);
    expect(JSON.stringify(laptop.log.records)).not.to.match(/HUSH|sniper/);
    expect(tablet.unlanded).to.have.length(2);
    expect(tablet.unlanded.join())
      .to.match(/HUSH sniper/)
      .and.match(/Guard: Notes/);
    expect(laptop.unlanded).to.eql([]);
  });

  it('list a hit on a foe who was deleted meanwhile', () => {
    const { laptop, tablet } = prepared();
    applyTo(tablet.scene(), 'guard', mark(2));
    keep((upkeep) => upkeep.add(laptop.sheet('guard'), { type: 'delete' }));
    meet(tablet, laptop);
    expect([laptop.unlanded, tablet.unlanded]).to.eql([[], ['Guard: Torso, by hand: 2 wounds.']]);
  });
});

describe('a player and the game master, who edit one list of attacks', () => {
  function edited(own: object[], masters: object[], first: 'player' | 'master') {
    const devices = { master: new Device('master'), player: new Device('phone', 'player') };
    const { master, player } = devices;
    putOn(master, sheetIn(new Log(), 'Rin', { attacks: [KICK, GUN] }), () => true);
    player.hear(master);
    // Whoever has done more since is later in the log.
    devices[first === 'player' ? 'master' : 'player'].sheet('Rin').act(mark(1));
    player.sheet('Rin').act({ type: 'edit', changes: { attacks: own } } as never);
    master.sheet('Rin').act({ type: 'edit', changes: { attacks: masters } } as never);
    meet(player, master);
    return devices;
  }
  const KICK = { weapon: 'kick', skill: 14 } as const;
  const GUN = { weapon: 'combat-pistol', skill: 12 } as const;
  const OTHER = { weapon: 'automag', skill: 12 } as const;

  for (const first of ['player', 'master'] as const) {
    it(`both hear that a raise went with the gun that was swapped, where the ${first} was first`, () => {
      const { master, player } = edited([KICK, { ...GUN, skill: 15 }], [KICK, OTHER], first);
      const told = 'Rin: A change to combat pistol was lost: it was taken off the sheet at the same time.';
      expect([player.unlanded, master.unlanded]).to.eql([[told], [told]]);
      expect(describeLine(player.sheet('Rin').last!)).to.match(/change to combat pistol was lost/);
    });

    it(`hear of no clash over different attacks, where the ${first} was first`, () => {
      const { master, player } = edited([{ ...KICK, skill: 16 }, GUN], [KICK, OTHER], first);
      expect([player.unlanded, master.unlanded]).to.eql([[], []]);
      expect(player.sheet('Rin').character.attacks.map(({ skill }) => skill)).to.eql([16, 12]);
    });
  }
});
