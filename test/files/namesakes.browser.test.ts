// What an import leaves of a namesake.
import { expect } from '@open-wc/testing';
import '../../src/embed/damage-monitor.js';
import { foundry, roll20 } from './exports.js';
import { showOne } from '../elements/page.js';
import { paste, press, text, visible, wordsIn } from '../elements/user.js';
import { sceneOf } from '../scene/combat-scene-page.js';

const KEI =
  'name="Kei" side="Party" body="7" armor="light mesh" attacks="kick 15" defense="12" initiative="9" notes="Owes Oona" death-margin="2"';

const SOURCES = {
  Roll20: JSON.stringify({ ...roll20({ Body_Type: 8 }), name: 'Kei' }),
  Foundry: JSON.stringify({ ...foundry(8), name: 'Kei' }),
};

/** Pastes under Share, and gives the changes that the preview lists. */
async function preview(element: Element, sent: string): Promise<string[]> {
  await press(element, 'Share');
  await paste(element, 'pasted', sent);
  return visible(element, '.changes li').map(wordsIn);
}

describe('an import over a namesake', () => {
  for (const [source, file] of Object.entries(SOURCES)) {
    it(`from ${source} keeps what it does not say, on a monitor`, async () => {
      const kei = await showOne('damage-monitor', KEI);
      const before = kei.character;
      expect(await preview(kei, file)).to.eql(['BODY 7 → 8', 'Light mesh removed from armor']);
      await press(kei, 'Replace sheet');
      expect(kei.character).to.eql({ ...before, body: 8, armor: [] });
    });

    it(`from ${source} keeps what it does not say, in a scene`, async () => {
      const { scene, monitor } = await sceneOf(
        '',
        KEI,
        'name="Oona" side="Party"',
        'name="Guard" side="Guards"',
      );
      const before = monitor(0).character;
      expect(await preview(scene, file)).to.eql(['Kei: BODY 7 → 8; Light mesh removed from armor']);
      await press(scene, 'Add, or replace namesakes');
      expect(monitor(0).character).to.eql({ ...before, body: 8, armor: [] });
      expect(text(scene, 'target')).to.match(/^Guard/);
    });
  }

  it('from a link is exactly that character, as the preview says', async () => {
    const kei = await showOne('damage-monitor', KEI);
    const link = 'frame.html#element=damage-monitor&name=Kei&injuries=head+6+wounds&storage-key=link-1';
    expect(await preview(kei, link)).to.include('Death margin 2 → 0');
    expect(visible(kei, 'pre')[0]!.textContent).to.include('status: Dead');
    await press(kei, 'Replace sheet');
    expect(text(kei, 'status')).to.equal('Dead');
  });

  it('takes nothing from someone of another name', async () => {
    const jeff = await showOne('damage-monitor', KEI.replace('Kei', 'Jeff'));
    expect(await preview(jeff, SOURCES.Roll20)).to.include('Kick 15 removed from attacks');
    await press(jeff, 'Replace sheet');
    expect(jeff.character).to.deep.include({ name: 'Kei', side: '', attacks: [] });
  });
});
