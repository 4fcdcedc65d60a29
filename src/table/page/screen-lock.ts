/** Keeps the screen on. Browsers allow it only over trusted HTTPS and on the server's own computer. */
export class ScreenLock {
  #isWanted = false;
  #isAsking = false;
  #lock?: WakeLockSentinel;

  constructor() {
    // A browser takes the lock away from a page that is hidden, and Safari gives it only after a tap.
    for (const type of ['visibilitychange', 'click'])
      document.addEventListener(type, () => void this.#update());
  }

  follow(isWanted: boolean): void {
    if (isWanted === this.#isWanted) return;
    this.#isWanted = isWanted;
    void this.#update();
  }

  async #update(): Promise<void> {
    if (this.#isAsking || !('wakeLock' in navigator)) return;
    if (this.#isWanted && !document.hidden && (this.#lock?.released ?? true)) {
      this.#isAsking = true;
      // It is refused when the battery is low, for one.
      this.#lock = await navigator.wakeLock.request('screen').catch(() => undefined);
      this.#isAsking = false;
    }
    if (!this.#isWanted) await this.#lock?.release();
  }
}
