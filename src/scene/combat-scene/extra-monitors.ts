import type { Resolved } from '../../sheet/pages/declaration.js';
import type { Scene } from '../model/scene.js';
import { make } from '../../ui/make.js';
import { DamageMonitor, EXTRA } from '../../elements/damage-monitor/damage-monitor.js';
import { isLoading } from '../../elements/store/store.js';

/** Gives a monitor to each fighter for whom the page has none, so that everyone's changes fire the same events. */
export class ExtraMonitors {
  readonly #monitors = new Map<string, DamageMonitor>();

  constructor(private readonly host: Element) {}

  /** Makes and removes monitors to match the cast. `group` is the scene and the page's own monitors. */
  update(scene: Scene, [, ...members]: readonly Resolved[]): void {
    const { host } = this;
    // While the parser is inside the scene, its own children are still to come.
    if (isLoading() && host.isConnected && !host.nextSibling) return;
    const shown = new Set(members.map(({ sheets }) => sheets[0]?.id));
    // A monitor with a `count` shows the first of its sheets, and the others show as it does.
    const inFull = new Set(
      members.flatMap(({ declaration, sheets }) => (declaration.compact ? [] : sheets.map(({ id }) => id))),
    );
    const wanted = new Set(
      scene.isMissing ? [] : scene.state.members.flatMap(({ id }) => (shown.has(id) ? [] : id)),
    );

    for (const [id, monitor] of this.#monitors) {
      if (wanted.has(id)) continue;
      monitor.remove();
      this.#monitors.delete(id);
    }
    const own = new Set<Element>(this.#monitors.values());
    for (const copy of host.querySelectorAll(`:scope > [${EXTRA}]`)) if (!own.has(copy)) copy.remove();
    for (const id of wanted) {
      const monitor = this.#monitors.get(id) ?? make(DamageMonitor);
      this.#monitors.set(id, monitor);
      monitor.toggleAttribute(EXTRA, true);
      monitor.pinned = scene.sheetOf(id);
      monitor.compact = !inFull.has(id);
      if (monitor.parentNode !== host) host.append(monitor);
    }
  }
}
