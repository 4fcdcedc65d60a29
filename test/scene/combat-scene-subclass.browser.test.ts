// A page that registers only subclasses, under tags of its own. Nothing here may import from embed/.
import { expect } from '@open-wc/testing';
import { CombatScene, DamageMonitor } from '../../src/embed/elements.js';
import { drawn, heard, show } from '../elements/page.js';
import { fill, press, text } from '../elements/user.js';

customElements.define('my-monitor', class extends DamageMonitor {});
customElements.define('my-scene', class extends CombatScene {});

it('adds copies to a subclass of the scene, and opens their sheets', async () => {
  const host = await show('<my-scene><my-monitor compact name="Guard"></my-monitor></my-scene>');
  const scene = host.querySelector<CombatScene>('my-scene')!;
  const changes = heard(scene, 'character-change');
  await press(scene, 'Cast');
  await fill(scene, { copies: 2 });
  await press(scene, 'Add', 'Sheet: Guard 2');
  scene.apply(scene.fighters[2]!.id, { type: 'mark', location: 'head', kind: 'wound', amount: 6 });
  await drawn();
  expect([text(scene, 'score'), changes.length]).to.eql(['Mekton Zeta. 2 of 3 standing.', 1]);
  expect(text(scene.shadowRoot!.querySelector('[part=sheet] > :not(div)')!, 'card')).to.include('Head');
  expect(text(scene, 'status')).to.equal('Dead');
});
