// Pages of a site, shown one after another in the test's own.
import type { Scene } from '../../src/scene/model/scene.js';
import '../../src/embed/index.js';
import { mark, woundsOf } from '../sheet/make.js';
import { drawn, leave, show } from '../elements/page.js';

afterEach(() => Reflect.deleteProperty(document, 'URL'));

export const monitor = (attributes: string) => `<damage-monitor ${attributes}></damage-monitor>`;

export const scene = (attributes: string, ...cast: string[]) =>
  `<combat-scene ${attributes}>${cast.join('')}</combat-scene>`;

/** Changes the address as a router does, and leaves the elements where they are. */
export function goTo(url: string): void {
  Object.defineProperty(document, 'URL', { value: location.origin + url, configurable: true });
}

/** Opens a page. Its sheets are those of its scenes' fighters and of its other monitors, in the page's order. */
export async function visit(url: string, markup: string) {
  leave();
  await drawn();
  goTo(url);
  const host = await show(markup);
  const sheets = () =>
    [...host.children].flatMap((child) => {
      if (child.matches('damage-monitor')) return (child as HTMLElementTagNameMap['damage-monitor']).sheet;
      const { group } = child.querySelector('damage-monitor')!.sheet;
      return (group as Scene).cast.map(({ sheet }) => sheet);
    });
  return {
    host,
    monitors: [...host.querySelectorAll('damage-monitor')],
    sheets,
    wounds: () => sheets().map(woundsOf),
    wound: (index: number, amount: number) => sheets()[index]!.act(mark(amount)),
  };
}
