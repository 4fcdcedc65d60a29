import type { ChildPart, LitElement } from 'lit';
import { Directive, directive, type DirectiveResult } from 'lit/directive.js';
import { panel } from './panel.js';
import { alert, note } from './parts/layout.js';
import { t } from './text/words.js';

/** A panel whose code is fetched when it is first drawn. It gives a function for templates, which takes the panel's properties. */
export function fetchedPanel<P extends HTMLElement>(fetchClass: () => Promise<new () => P>) {
  type Properties = Partial<Omit<P, keyof LitElement>>;
  let Class: (new () => P) | undefined;

  class Fetched extends Directive {
    #state: 'unasked' | 'fetching' | 'failed' = 'unasked';

    render(properties: Properties): unknown {
      if (Class) return panel(Class, properties);
      return this.#state === 'failed' ? alert(t('not-fetched')) : note(t('fetching'));
    }

    override update({ options }: ChildPart, [properties]: [Properties]) {
      if (!Class && this.#state === 'unasked') void this.#fetchFor(options?.host as LitElement);
      return this.render(properties);
    }

    async #fetchFor(host: LitElement): Promise<void> {
      this.#state = 'fetching';
      try {
        Class = await fetchClass();
      } catch {
        this.#state = 'failed';
      }
      host.requestUpdate();
    }
  }

  return directive(Fetched) as (properties: Properties) => DirectiveResult;
}
