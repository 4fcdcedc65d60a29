import { ContextProvider } from '@lit/context';
import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { News } from '../../log/log.js';
import type { Sheet } from '../../sheet/sheet.js';
import { sheetContext } from '../contexts.js';
import { Nearest } from '../../ui/controllers/nearest.js';
import { store } from '../store/store.js';
import { Panel } from '../../ui/panel.js';

/** A panel that works on a sheet, and draws again whenever that changes. */
export abstract class SheetPanel extends Panel {
  /** The sheet to work on, for the panels inside it too. By default it is that of the panel or monitor around it. */
  @property({ attribute: false }) for?: Sheet;

  readonly #around = new Nearest(this, sheetContext);
  #provider?: ContextProvider<typeof sheetContext>;
  #drawn?: Sheet;
  #stop?: () => void;
  #stopOwn?: () => void;

  protected get sheet(): Sheet {
    return this.#sheet!;
  }

  get #sheet(): Sheet | undefined {
    return this.for ?? this.#around.value?.sheet;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stop = store.changes.subscribe(this.#hear);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop?.();
    this.#stopOwn?.();
  }

  readonly #hear = (news: News) => {
    if (this.#sheet === this.#drawn && !this.#drawn?.isTouchedBy(news)) return;
    this.requestUpdate();
    this.#provider?.updateObservers();
  };

  protected override shouldUpdate(): boolean {
    return !!this.#sheet;
  }

  protected override update(changed: PropertyValues): void {
    if (this.for && this.for !== this.#drawn)
      (this.#provider ??= new ContextProvider(this, { context: sheetContext })).setValue({ sheet: this.for });
    // The store tells only of the logs that the page's elements show.
    this.#stopOwn?.();
    this.#stopOwn = this.isConnected ? this.for?.log.subscribe(this.#hear) : undefined;
    this.#drawn = this.#sheet;
    super.update(changed);
  }
}
