import type { LitElement } from 'lit';
import { until } from 'lit/directives/until.js';
import { panel } from './panel.js';
import { alert, note } from './parts/layout.js';
import { t } from './text/words.js';

/**
 * A panel whose code is fetched when it is first drawn. It gives a function for templates, which takes the panel's
 * properties. After a failure, the next drawing tries again.
 */
export function fetchedPanel<P extends HTMLElement>(fetchClass: () => Promise<new () => P>) {
  let Class: (new () => P) | undefined;
  return (properties: Partial<Omit<P, keyof LitElement>>) => {
    if (Class) return until(panel(Class, properties));
    const drawn = fetchClass().then(
      (fetched) => panel((Class = fetched), properties),
      () => alert(t('not-fetched')),
    );
    return until(drawn, note(t('fetching')));
  };
}
