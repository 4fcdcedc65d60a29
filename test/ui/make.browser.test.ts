import { expect } from '@open-wc/testing';
import { html, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { make } from '../../src/ui/make.js';
import { Panel, panel } from '../../src/ui/panel.js';
import { DamageMonitor } from '../../src/elements/damage-monitor/damage-monitor.js';
import { drawn, show } from '../elements/page.js';
import { text } from '../elements/user.js';

it('makes a monitor on a page that has registered only a subclass, and leaves the usual tag free', async () => {
  customElements.define('my-monitor', class extends DamageMonitor {});
  const monitor = make(DamageMonitor);
  (await show('')).append(monitor);
  await drawn();
  expect(text(monitor, 'status')).to.equal('OK');
  expect(customElements.get('damage-monitor')).to.equal(undefined);
});

it('keeps a panel and its state through a redraw, and makes another for another key', async () => {
  class Counter extends Panel {}
  const host = await show('');
  const drawnFor = (key: string) => {
    render(html`${keyed(key, panel(Counter))}`, host);
    return host.firstElementChild;
  };
  const first = drawnFor('Jeff');
  expect(first).to.be.instanceOf(Counter);
  expect([drawnFor('Jeff') === first, drawnFor('Kei') === first]).to.eql([true, false]);
});

it('names a panel for its class, and numbers a namesake from another copy of the script', () => {
  const copy = () => class RestingPlace extends Panel {};
  expect([make(copy()).localName, make(copy()).localName]).to.eql([
    'blunt-trauma-resting-place',
    'blunt-trauma-resting-place-2',
  ]);
});
