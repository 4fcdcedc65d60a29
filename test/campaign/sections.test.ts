import { expect } from '@open-wc/testing';
import { hiddenIn, withHidden } from '../../src/campaign/publish/sections.js';
import type { Attributes } from '../../src/notation/notation.js';
import type { Outline, TagName } from '../../src/notation/outline.js';

const element = (tag: TagName, attributes: Attributes = {}, ...children: Outline[]): Outline => ({
  tag,
  attributes,
  children,
});

describe('the sections that a snippet leaves out', () => {
  it('are read back from `show` and `hide` alike', () => {
    const picker = element('armor-picker', { show: 'header pieces odds' });
    expect(hiddenIn(element('damage-monitor', { hide: 'Share, log' }, picker))).to.eql({
      'damage-monitor': 'log share',
      'armor-picker': 'figure protection',
    });
  });

  it('are only sections, whatever a record holds, and never a compact card’s header', () => {
    const hidden = { 'damage-monitor': 'header log "><script>' };
    const { attributes } = withHidden(element('damage-monitor', { compact: 'true' }), hidden);
    expect(attributes).to.eql({ compact: 'true', hide: 'log' });
  });

  it('go on a scene’s sheets, and not on the scene or its tiles', () => {
    const scene = element(
      'combat-scene',
      {},
      element('damage-monitor', { compact: 'true' }),
      element('damage-monitor'),
    );
    const { attributes, children } = withHidden(scene, { 'damage-monitor': 'edit' });
    expect([attributes.hide, ...children.map((child) => child.attributes.hide)]).to.eql([
      undefined,
      undefined,
      'edit',
    ]);
  });
});
