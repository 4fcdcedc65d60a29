const waiting = new Set<HTMLElement>();

/**
 * Marks a frame as dark if the text around it is light. All frames are measured in one pass before
 * the next paint, so a page of many does not recalculate its styles for each.
 */
export function followHostScheme(frame: HTMLElement): void {
  if (!waiting.size) {
    requestAnimationFrame(() => {
      const measured = [...waiting].map((each) => [each, isLight(each)] as const);
      for (const [each, light] of measured) each.toggleAttribute('data-dark', light);
      waiting.clear();
    });
  }
  waiting.add(frame);
}

/** The frame's outline colour is its text colour converted to Lab, whatever notation the host used. */
const isLight = (frame: HTMLElement) => Number(/[\d.]+/.exec(getComputedStyle(frame).outlineColor)?.[0]) > 55;
