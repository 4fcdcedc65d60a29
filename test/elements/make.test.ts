import { expect } from '@open-wc/testing';
import { make } from '../../src/elements/base/make.js';
import { DamageMonitor } from '../../src/elements/damage-monitor/damage-monitor.js';
import { drawn, show } from './page.js';
import { text } from './user.js';

it('makes a monitor on a page that has registered only a subclass, and leaves the usual tag free', async () => {
  customElements.define('my-monitor', class extends DamageMonitor {});
  const monitor = make(DamageMonitor);
  (await show('')).append(monitor);
  await drawn();
  expect(text(monitor, 'status')).to.equal('OK');
  expect(customElements.get('damage-monitor')).to.equal(undefined);
});
