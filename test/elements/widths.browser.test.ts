import { expect } from '@open-wc/testing';
import '../../src/embed/index.js';
import { showOne } from './page.js';
import { field, parts, visible } from './user.js';

const widthOf = (element: Element) => element.getBoundingClientRect().width;

function linesIn(element: Element): number {
  const range = new Range();
  range.selectNodeContents(element);
  return new Set([...range.getClientRects()].map(({ top }) => top)).size;
}

describe('a section that is shown alone', () => {
  it('keeps the Hit form together in a wide card', async () => {
    const monitor = await showOne('damage-monitor', 'show="hit" style="width: 900px; max-width: none"');
    expect(widthOf(monitor)).to.equal(900);
    expect(widthOf(field(monitor, 'location'))).to.be.below(500);
  });

  for (const width of [264, 300]) {
    it(`has each of a picker’s chances on one line at ${width} px, under a weapon that can be read`, async () => {
      const picker = await showOne(
        'armor-picker',
        `show="odds" armor="light mesh" style="width: ${width}px"`,
      );
      const odds = parts(picker, 'odds')[0]!;
      expect(visible(picker, 'td small').map(linesIn)).to.eql([1, 1, 1, 1, 1, 1]);
      expect(widthOf(odds.querySelector('table')!)).to.be.at.most(widthOf(odds));
      expect(widthOf(field(picker, 'weapon'))).to.equal(widthOf(odds));
    });
  }
});
