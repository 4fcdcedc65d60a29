// The fixtures are what format 3 really wrote for a fight in this browser and a table that it owns. They are never
// brought up to date.
import { expect } from '@open-wc/testing';
import { knownSheet } from '../../src/sheet/secrets.js';
import { createCharacter, type Spec } from '../../src/rules/index.js';
import { Site } from '../../src/storage/site.js';
import { sheetIn, woundsOf } from '../sheet/make.js';
import { putTextsBack } from '../storage/page-load.js';
import { visit } from '../storage/visit.js';
import { restoredTo } from './backups.js';
import backup from '../fixtures/version-3/backup.json';
import played from '../fixtures/version-3/site.json';

const WAYS_IN = {
  stored: () => putTextsBack(played.items),
  'backed up': () => restoredTo(new Site(), backup),
};

for (const [how, bringIn] of Object.entries(WAYS_IN)) {
  describe(`a site that was ${how} in format 3`, () => {
    beforeEach(bringIn);

    it('has its fight, with its tags, its reserve, who is waiting and what there was to undo', async () => {
      const scene = (await visit(played.url, played.markup)).host.querySelector('combat-scene')!;
      const { round, turn, fighters, characters } = played.fight;
      expect([scene.round, scene.turn]).to.eql([round, turn]);
      scene.fighters.forEach((fighter, at) => expect(fighter).to.deep.include(fighters[at]));
      expect(scene.characters).to.eql(characters.map((each) => createCharacter(each as Spec)));
      expect(scene.fighters.filter(({ waiting }) => waiting)).to.have.length(1);
      scene.undo();
      expect(scene.fighters.filter(({ waiting }) => waiting)).to.have.length(0);
    });

    it('has its table, with the owner’s secrets', () => {
      const site = new Site();
      site.use()();
      if (how === 'stored') site.secretsOf(played.table);
      const copy = site.playedAt(played.table);
      expect(woundsOf(sheetIn(copy, 'jeff'))).to.equal(2);
      expect(copy.state('sheet:guard')!.character.notes).to.equal(how === 'stored' ? '' : 'Bribed');
      expect(knownSheet(copy, 'sheet:guard')!.character.notes).to.equal('Bribed');
    });
  });
}
