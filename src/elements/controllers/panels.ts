import { html, nothing, type ReactiveControllerHost } from 'lit';
import { label, type TextKey } from '../../text/words.js';
import { button } from '../parts/button.js';
import { line } from '../parts/layout.js';

/** A row of buttons that each open a panel below it. Only the open one is drawn. */
export class Panels {
  #open?: string;

  constructor(private readonly host: ReactiveControllerHost) {}

  isOpen(key: TextKey): boolean {
    return key === this.#open;
  }

  /** Each panel is under the key of its title. */
  render(panels: Partial<Record<TextKey, () => unknown>>) {
    const all = Object.entries(panels);
    const buttons = all.map(([key]) => {
      const expanded = key === this.#open;
      return button(label(key), () => this.#show(expanded ? undefined : key), { look: 'tab', expanded });
    });
    const [, content] = all.find(([key]) => key === this.#open) ?? [];
    return html`${line(buttons)}${content ? html`<div class="panel controls">${content()}</div>` : nothing}`;
  }

  #show(key: string | undefined): void {
    this.#open = key;
    this.host.requestUpdate();
  }
}
