import copyToClipboard from 'copy-to-clipboard';
import { html, nothing, type ReactiveController, type ReactiveControllerHost } from 'lit';
import { t } from '../text/words.js';
import { note } from '../parts/layout.js';

/** Puts text on the clipboard, and shows it too: a browser may refuse to copy. */
export class Copier implements ReactiveController {
  #shown?: { subject: unknown; message: unknown; text?: string };
  #fade?: ReturnType<typeof setTimeout>;

  /** Given `copiedMs`, text that has reached the clipboard shows only for that long. */
  constructor(
    private readonly host: ReactiveControllerHost & { announce(news: string): void },
    private readonly copiedMs?: number,
  ) {
    host.addController(this);
  }

  hostDisconnected(): void {
    clearTimeout(this.#fade);
    this.#hide();
  }

  /** `subject` is what the text was made from. */
  async copy(subject: unknown, text: string, remark?: unknown): Promise<void> {
    const isCopied = await copyToClipboard(text);
    const outcome = t(isCopied ? 'copied' : 'copy-by-hand');
    this.show(subject, remark ? html`${outcome} · ${remark}` : outcome, text);
    this.host.announce(outcome);
    if (isCopied && this.copiedMs) this.#fade = setTimeout(() => this.#hide(), this.copiedMs);
  }

  show(subject: unknown, message: unknown, text?: string): void {
    clearTimeout(this.#fade);
    this.#shown = { subject: JSON.stringify(subject), message, text };
    this.host.requestUpdate();
  }

  /** Shows the text only while it is true of `subject`, so that nobody copies a stale one. */
  render(subject: unknown, { withText = true } = {}) {
    if (!this.#shown || this.#shown.subject !== JSON.stringify(subject)) return nothing;
    const { message, text } = this.#shown;
    return html`${note(message)}${text && withText ? html`<pre class="copyable" tabindex="0" translate="no">${text}</pre>` : nothing}`;
  }

  #hide(): void {
    this.#shown = undefined;
    this.host.requestUpdate();
  }
}
