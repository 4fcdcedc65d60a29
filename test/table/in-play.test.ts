import { expect } from '@open-wc/testing';
import { Log } from '../../src/log/log.js';
import { applyTo } from '../../src/scene/model/attacks.js';
import { Scene } from '../../src/scene/model/scene.js';
import { createCharacter } from '../../src/rules/index.js';
import { IN_PLAY, keepInPlay, putInPlay, sceneInPlay } from '../../src/table/model/in-play.js';
import { keep } from '../../src/table/model/moves.js';
import { putOn } from '../../src/table/model/reveal.js';
import { mark } from '../sheet/make.js';
import { Device, meet } from './devices.js';

function sceneOf(id: string): Scene {
  const log = new Log();
  const jeff = { address: { log, key: 'sheet:jeff' as const }, character: createCharacter({ name: 'Jeff' }) };
  return new Scene({ log, key: `scene:${id}` }, { name: id, cast: [jeff] });
}

/** The docks were shown after the bar, which a phone has not heard. */
function twoScenes() {
  const [master, phone] = [new Device('master'), new Device('phone', 'player')];
  putOn(master, sceneOf('bar'));
  phone.hear(master);
  putOn(master, sceneOf('docks'));
  return { master, phone };
}

describe('the scene that the players see', () => {
  it('stays when an earlier one is renamed or played in, by the owner or by a phone that comes back', () => {
    const { master, phone } = twoScenes();
    master.scene().play((move) => move.do({ type: 'visit', name: 'Last orders' }));
    for (let hits = 0; hits < 20; hits++) applyTo(phone.scene(), 'jeff', mark(1, 'bruise'));
    meet(phone, master);
    expect([master, phone].map(({ log }) => sceneInPlay(log))).to.eql(['scene:docks', 'scene:docks']);
    putInPlay(master.scene());
    expect(sceneInPlay(master.log)).to.equal('scene:bar');
  });

  it('stays when a player puts a scene on the table', () => {
    const { master, phone } = twoScenes();
    phone.hear(master);
    putOn(phone, sceneOf('alley'));
    expect(sceneInPlay(phone.log)).to.equal('scene:docks');
  });

  it('is none, and not an earlier one, once it is deleted', () => {
    const { master } = twoScenes();
    keep((upkeep) => upkeep.add(master.scene('docks'), { type: 'delete' }));
    expect(sceneInPlay(master.log)).to.equal(undefined);
  });

  it('is the one that was last played on a table that does not say, and then stays', () => {
    const { master } = twoScenes();
    const { log } = master;
    log.drop(log.track(IN_PLAY).entries);
    applyTo(master.scene(), 'jeff', mark(1));
    keepInPlay(log);
    applyTo(master.scene('docks'), 'jeff', mark(1));
    keepInPlay(log);
    expect(sceneInPlay(log)).to.equal('scene:bar');
  });
});
