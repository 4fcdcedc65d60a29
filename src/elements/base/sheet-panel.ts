import { ContextProvider } from '@lit/context';
import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { Sheet } from '../../sheet/sheet.js';
import { Nearest } from '../../ui/controllers/nearest.js';
import { Subscription } from '../../ui/controllers/subscription.js';
import { Panel } from '../../ui/panel.js';
import { sheetContext } from '../contexts.js';
import { changesTo } from '../store/changes.js';

/** A panel that works on a sheet. The outermost is given it as `for`, and hands it and its changes down. */
export abstract class SheetPanel extends Panel {
  @property({ attribute: false }) for?: Sheet;

  readonly #around = new Nearest(this, sheetContext);
  #provider?: ContextProvider<typeof sheetContext>;

  constructor() {
    super();
    new Subscription(
      this,
      () => this.for && changesTo(this.for),
      () => this.#provider?.updateObservers(),
    );
  }

  /** For its forms. */
  get actedOn(): unknown {
    return this.#sheet?.character;
  }

  protected get sheet(): Sheet {
    return this.#sheet!;
  }

  get #sheet(): Sheet | undefined {
    return this.for ?? this.#around.value?.sheet;
  }

  protected override shouldUpdate(): boolean {
    return !!this.#sheet;
  }

  protected override update(changed: PropertyValues): void {
    if (this.for && changed.has('for'))
      (this.#provider ??= new ContextProvider(this, { context: sheetContext })).setValue({ sheet: this.for });
    super.update(changed);
  }
}
