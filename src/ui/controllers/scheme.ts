import type { ReactiveController, ReactiveElement } from 'lit';

/** The frame's outline colour is its text colour converted to Lab, whatever notation the page used. */
const hasLightText = (frame: Element) =>
  Number(/[\d.]+/.exec(getComputedStyle(frame).outlineColor)?.[0]) > 55;

/** Frames are measured in one pass before the next paint, so a page of many does not recalculate its styles for each. */
const waiting = new Set<Element>();

function measureWaiting(): void {
  const dark = new Set([...waiting].filter(hasLightText));
  for (const frame of waiting) frame.toggleAttribute('data-dark', dark.has(frame));
  waiting.clear();
}

/** Marks the card's frame as dark where the text around it is light. */
export class SchemeController implements ReactiveController {
  #measured = false;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#measured = false;
    // The frame's colour has a short transition, whose end tells of a change in the page's theme.
    this.host.renderRoot.addEventListener('transitionend', this);
  }

  hostUpdated(): void {
    if (!this.#measured) this.#measure();
  }

  handleEvent({ target }: Event): void {
    if (target instanceof Element && target.matches('.frame')) this.#measure();
  }

  #measure(): void {
    const frame = this.host.renderRoot.querySelector('.frame');
    this.#measured = !!frame;
    if (!frame) return;
    if (!waiting.size) requestAnimationFrame(measureWaiting);
    waiting.add(frame);
  }
}
