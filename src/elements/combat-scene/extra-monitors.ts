import type { Sheet } from '../../campaign/sheet/sheet.js';
import { make } from '../base/make.js';
import { EXTRA, type SceneController } from '../controllers/scene-controller.js';
import { DamageMonitor } from '../damage-monitor/damage-monitor.js';

/** Gives a monitor to each fighter for whom the page has none, so that everyone's changes fire the same events. */
export class ExtraMonitors {
  readonly #monitors = new Map<string, DamageMonitor>();

  constructor(private readonly saved: SceneController) {}

  /** Makes and removes monitors to match the cast. */
  update(): void {
    const { host, current, members, isSettled, isWaiting } = this.saved;
    // While the parser is inside the scene, its own children are still to come.
    if (isWaiting || (!isSettled && host.isConnected && !host.nextSibling)) return;
    const shown = new Set(members.map(({ sheets }) => sheets[0]?.id));
    // A monitor with a `count` shows the first of its sheets, and the others show as it does.
    const inFull = new Set(
      members.flatMap(({ host, sheets }) => (host.compact ? [] : sheets.map(({ id }) => id))),
    );
    const wanted = new Map<string, Sheet>();
    for (const { id } of current.state.members) if (!shown.has(id)) wanted.set(id, current.sheetOf(id));

    for (const [id, monitor] of this.#monitors) {
      if (wanted.has(id)) continue;
      monitor.remove();
      this.#monitors.delete(id);
    }
    // A scene that is cloned, or written out and read again, comes with empty copies of its monitors.
    const own = new Set<Element>(this.#monitors.values());
    for (const copy of host.querySelectorAll(`:scope > [${EXTRA}]`)) if (!own.has(copy)) copy.remove();
    for (const [id, sheet] of wanted) {
      const monitor = this.#monitors.get(id) ?? make(DamageMonitor);
      this.#monitors.set(id, monitor);
      monitor.toggleAttribute(EXTRA, true);
      monitor.pinned = sheet;
      monitor.compact = !inFull.has(id);
      if (monitor.parentNode !== host) host.append(monitor);
    }
  }

  /** A monitor listens to its sheet from its first update on. */
  flush(): void {
    for (const monitor of this.#monitors.values()) monitor.flush();
  }
}
