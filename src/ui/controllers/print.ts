import type { ReactiveController, ReactiveElement } from 'lit';

let printMedia: MediaQueryList | undefined;

/** Tells whether the page is being printed, so that a closed card can draw its body for the paper. */
export class PrintController implements ReactiveController {
  printing = false;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    printMedia ??= matchMedia('print');
    this.printing = printMedia.matches;
    printMedia.addEventListener('change', this);
    addEventListener('beforeprint', this);
    addEventListener('afterprint', this);
  }

  hostDisconnected(): void {
    printMedia?.removeEventListener('change', this);
    removeEventListener('beforeprint', this);
    removeEventListener('afterprint', this);
  }

  handleEvent(event: Event): void {
    this.printing = event instanceof MediaQueryListEvent ? event.matches : event.type === 'beforeprint';
    this.host.requestUpdate();
  }
}
