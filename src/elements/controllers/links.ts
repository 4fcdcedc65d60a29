import type { ReactiveElement } from 'lit';
import type { Address } from '../../campaign/gesture.js';
import { site } from '../../storage/site.js';
import { Subscription } from './subscription.js';

/** Updates the element when one of its links is made or undone, here or in another tab, since it then leads elsewhere. */
export function watchLinks(host: ReactiveElement, links: () => readonly Address<'link'>[]): void {
  const source = {
    subscribe: (listener: () => void) =>
      site().log.subscribe(({ keys }) => links().some(({ key }) => keys.has(key)) && listener()),
  };
  new Subscription(host, () => source);
}
