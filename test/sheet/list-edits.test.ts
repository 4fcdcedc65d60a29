import { expect } from '@open-wc/testing';
import { Log } from '../../src/log/log.js';
import type { Sheet } from '../../src/sheet/sheet.js';
import { readFields, toAttributes } from '../../src/notation/character.js';
import { describeLine } from '../../src/ui/text/log.js';
import { reloaded, sent, sheetIn } from './make.js';

const set = (sheet: Sheet, list: string, text: string) =>
  sheet.act({ type: 'edit', changes: readFields('mekton', { [list]: text }).changes });

describe('an edit of a list', () => {
  const CASES = [
    ['attacks', 'shotgun 14; kick 13', 'magnum 14; kick 13', 'shotgun 14; kick 16', 'magnum 14; kick 16'],
    ['attacks', 'sword 10; kick 13', 'kick 13', 'sword 10; kick 13; punch 9', 'kick 13; punch 9'],
    ['armor', 'light-mesh', 'flight-jacket', 'light-mesh, light-helmet', 'flight-jacket, light-helmet'],
  ] as const;

  for (const [list, start, first, second, both] of CASES) {
    it(`keeps another device’s: ${first} and ${second}`, () => {
      for (const typed of [
        [first, second],
        [second, first],
      ]) {
        const laptop = new Log();
        set(sheetIn(laptop, 'Kei'), list, start);
        const logs = [laptop, reloaded(laptop)];
        logs.forEach((log, at) => set(sheetIn(log, 'Kei'), list, typed[at]!));
        for (const log of logs) log.merge(sent(logs.flatMap(({ records }) => records)));
        expect(logs.map((log) => toAttributes(sheetIn(log, 'Kei').character)[list])).to.eql([both, both]);
      }
    });
  }

  it('is told item by item', () => {
    const kei = sheetIn(new Log(), 'Kei');
    set(kei, 'attacks', 'shotgun 14; kick 13');
    set(kei, 'attacks', 'magnum 14; kick 13');
    expect(describeLine(kei.last!)).to.equal('Attacks shotgun 14 → magnum 14.');
  });
});
