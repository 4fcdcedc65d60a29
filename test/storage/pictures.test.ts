import { expect } from '@open-wc/testing';
import { campaignsIn } from '../../src/campaign/model/campaign.js';
import { readContents, writeCampaign } from '../../src/campaign/model/file.js';
import { deleteSaved, savedIn } from '../../src/files/backup/listing.js';
import { Log } from '../../src/log/log.js';
import { keysOf } from '../../src/log/records.js';
import type { HEADER } from '../../src/notation/format.js';
import { migrate } from '../../src/files/import/versions.js';
import { Pictures } from '../../src/notation/pictures.js';
import { toJson } from '../../src/notation/share.js';
import { digest } from '../../src/rules/digest.js';
import { createCharacter } from '../../src/rules/index.js';
import { writeBackup } from '../../src/files/backup/backup.js';
import { mark, sheetIn } from '../sheet/make.js';
import { longCampaign, nextScene, pictureOf } from './long-campaign.js';
import { fillStorage, load, loadSite, storedSize } from './page-load.js';

const portrait = pictureOf(7);
const timesIn = (text: string) => text.split(portrait).length - 1;
const timesStored = () => timesIn(Object.values(localStorage).join());
const read = (file: string) => migrate(JSON.parse(file) as typeof HEADER);

function withGuards(log: Log, count: number): Log {
  for (let at = 0; at < count; at++) sheetIn(log, `guard${at}`, { portrait }).act(mark(1));
  return log;
}

describe('a picture that many sheets show', () => {
  it('is stored once, and goes with the last of them', () => {
    withGuards(load(), 3);
    expect([timesStored(), sheetIn(load(), 'guard2').character.portrait]).to.eql([1, portrait]);
    savedIn(load()).slice(1).forEach(deleteSaved);
    load().prune();
    expect(savedIn(load()).map(({ shared }) => shared)).to.have.nested.property('0.portrait', portrait);
    savedIn(load()).forEach(deleteSaved);
    load();
    load();
    expect(timesStored()).to.equal(0);
  });

  it('is in a backup, a scene’s file and a campaign’s file once, and comes back to each sheet', () => {
    const guards = [1, 2].map((at) => createCharacter({ name: `Guard ${at}`, portrait }));
    const site = loadSite();
    const scene = nextScene(longCampaign(site));
    const log = withGuards(new Log(), 3);
    const files = [toJson(guards), writeBackup({ log, tables: [] })];
    expect(files.map(timesIn)).to.eql([1, 1]);
    expect([read(files[0]!).characters, read(files[1]!).log]).to.eql([guards, log.records]);

    const file = writeCampaign(campaignsIn(site)[0]!);
    const foe = scene.cast.find(({ side }) => side === 'Foes')!.character.portrait;
    const { sheets } = readContents(JSON.parse(file));
    expect(file.split(foe)).to.have.length(2);
    expect(sheets.filter(([, { character }]) => character.portrait === foe)).to.have.length(4);
  });

  it('is stored again after the host has cleared the storage, also for a sheet that the page has not read', () => {
    withGuards(load(), 1);
    const kei = sheetIn(loadSite({ isPainted: false }).log, 'kei');
    localStorage.clear();
    kei.act(mark(1));
    expect(timesStored()).to.equal(1);
  });

  it('is taken out of the records of format 3, in a storage that they have filled to the last byte', () => {
    const { records } = withGuards(new Log(), 560);
    for (const record of records) {
      const item = `blunt-trauma:log:${keysOf(record)[0]}|${record.id}|${record.count}`;
      localStorage.setItem(item, JSON.stringify({ ...record, version: 3 }));
    }
    expect(storedSize()).to.be.above(4_900_000);
    fillStorage();
    load();
    expect(storedSize()).to.be.below(1_000_000);
    expect(load().records).to.have.deep.members(records);
  });
});

describe('packed text', () => {
  it('leaves a user’s text as it is, whatever it looks like', () => {
    const pictures = new Pictures();
    const json = { portrait, notes: `{"$picture":"${digest(portrait)}"}`, name: `see "${portrait}` };
    expect(pictures.unpack(pictures.pack(json))).to.eql(json);
  });

  it('keeps a picture apart from another with its hash', () => {
    const pictures = new Pictures([[digest(portrait), pictureOf(8)]]);
    expect(pictures.unpack(pictures.pack({ portrait }))).to.eql({ portrait });
  });

  it('gives no picture for one that is lost or damaged', () => {
    const text = new Pictures().pack({ portrait });
    for (const pictures of [new Pictures(), new Pictures([[digest(portrait), 'https://example.com/a.png']])])
      expect(pictures.unpack(text)).to.eql({ portrait: '' });
  });
});
