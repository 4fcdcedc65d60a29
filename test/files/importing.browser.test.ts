// Other tools' files, pasted into a monitor's Share panel.
import { expect } from '@open-wc/testing';
import '../../src/embed/damage-monitor.js';
import { creature, foundry, roll20, wearing } from './exports.js';
import { showOne } from '../elements/page.js';
import { paste, press, takeHit, text, track, visible } from '../elements/user.js';

async function pasted(file: object) {
  const monitor = await showOne('damage-monitor');
  await press(monitor, 'Share');
  await paste(monitor, 'pasted', JSON.stringify(file));
  return monitor;
}

async function imported(file: object) {
  const monitor = await pasted(file);
  await press(monitor, 'Replace sheet');
  return monitor;
}

const full = (hits: number) => ({ hits, hitsMax: hits });

describe('an import from another tool', () => {
  const BOXES: [what: string, file: object, tracks: Record<string, string>][] = [
    [
      'Foundry’s BODY 4 with the hits of a new actor',
      foundry(4, { head: full(6), torso: full(12), rArm: full(9) }),
      { head: '.....', torso: '..........', 'right-arm': '.......' },
    ],
    ['Roll20’s 14 of at most 10', roll20({ bodyType: 6, hitsTorso: [14, 10] }), { torso: '..........' }],
    ['Roll20’s 8/12', roll20({ hitsTorso: '8/12' }), { torso: 'XXXX........' }],
    ['a Roll20 head alone', roll20({ 'Hits-head': 4, 'sp-head': 20 }), { head: 'XX....' }],
  ];
  for (const [what, file, tracks] of BOXES) {
    it(`has the right boxes for ${what}`, async () => {
      const monitor = await imported(file);
      expect(Object.keys(tracks).map((at) => track(monitor, at))).to.eql(Object.values(tracks));
    });
  }

  const PUNCHES: [what: string, file: object, location: string, bruises: number][] = [
    ['a creature’s SP 4', creature(4), 'torso', 2],
    ['a hat of SP 20, which is hard', wearing({ sp: 20, coverage: 'hat' }), 'head', 0],
    ['SP 10 that is padded', wearing({ baseSP: 10, hardness: 'padded', coverage: ['torso'] }), 'torso', 1],
  ];
  for (const [what, file, location, bruises] of PUNCHES) {
    it(`lets ${bruises} of a punch of 6 through ${what}`, async () => {
      const monitor = await imported(file);
      await takeHit(monitor, 6, 'unarmed', location);
      expect(text(monitor, 'last')).to.match(/^6 from /);
      expect(track(monitor, location).replaceAll('.', '')).to.equal('/'.repeat(bruises));
    });
  }

  it('knows a Silhouette sheet by a lower-case build', async () => {
    const { character } = await imported(roll20({ build: 2 }));
    expect(character).to.include({ ruleset: 'heavy-gear', name: 'Jeff', stamina: 35 });
  });

  it('previews a piece’s name as it is written', async () => {
    const system = { baseSP: 5, hardness: 'soft', coverage: ['torso'] };
    const monitor = await pasted(foundry(6, {}, [{ name: "Pilot's Suit", system }]));
    expect(visible(monitor, 'pre')[0]!.textContent).to.include("armor: Pilot's Suit (sp 5, soft, torso)");
  });
});
