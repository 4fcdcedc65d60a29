import { ContextConsumer, ContextRoot, type Context } from '@lit/context';
import type { ReactiveElement } from 'lit';

/** Holds the requests that nobody answered, for a provider that is defined later. */
const root = new ContextRoot();

/** The value of the nearest provider around an element. There is none once the element is moved out of it. */
export class Nearest<C extends Context<unknown, unknown>> extends ContextConsumer<C, ReactiveElement> {
  constructor(host: ReactiveElement, context: C, callback?: () => void) {
    super(host, { context, subscribe: true, callback });
  }

  override hostConnected(): void {
    root.attach(this.host.ownerDocument.documentElement);
    this.value = undefined;
    super.hostConnected();
  }
}
