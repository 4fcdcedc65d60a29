// The monitors that are on the page, for `for` to find.
import type { Sheet } from '../../campaign/sheet/sheet.js';

export interface Monitor extends HTMLElement {
  readonly sheet: Sheet;
  flush(): void;
}

const present = new Set<Monitor>();
const listeners = new Set<() => void>();

function changed(): void {
  for (const listener of listeners) listener();
}

export const monitors = {
  /** Call it again when the monitor's id or sheet changes. */
  add(monitor: Monitor): void {
    present.add(monitor);
    changed();
  },

  delete(monitor: Monitor): void {
    present.delete(monitor);
    changed();
  },

  /** The monitor with an id, in any letter case, in the element's own document or shadow root. */
  find(id: string, near: Element): Monitor | undefined {
    const matches = [...present].filter(
      (monitor) =>
        monitor.id.toLowerCase() === id.toLowerCase() && monitor.getRootNode() === near.getRootNode(),
    );
    return matches.find((monitor) => monitor.id === id) ?? matches.at(0);
  },

  flush(): void {
    for (const monitor of present) monitor.flush();
  },

  subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};
