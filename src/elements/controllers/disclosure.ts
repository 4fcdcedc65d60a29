import { html, nothing, type ReactiveControllerHost } from 'lit';
import { live } from 'lit/directives/live.js';

/** Content that is folded until wanted, and is drawn only while it is open. */
export class Disclosure {
  constructor(
    private readonly host: ReactiveControllerHost,
    public open = false,
  ) {}

  render(summary: unknown, content: () => unknown) {
    // The browser's own toggle event comes a task late, which would show the fold open and empty.
    const toggle = (event: Event) => {
      event.preventDefault();
      this.open = !this.open;
      this.host.requestUpdate();
    };
    return html`<details .open=${live(this.open)} @toggle=${this.#toggled}>
      <summary @click=${toggle}>${summary}</summary>
      ${this.open ? html`<div class="stack">${content()}</div>` : nothing}
    </details>`;
  }

  readonly #toggled = ({ newState }: ToggleEvent) => {
    if (this.open === (newState === 'open')) return;
    this.open = !this.open;
    this.host.requestUpdate();
  };
}
