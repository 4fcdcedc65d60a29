// What a logic test finds in a browser and not in Node: Mocha's globals, and as much of a window as storage uses.
import { setMaxListeners } from 'node:events';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import './group-by.js';

/** Chromium's, in characters of keys and values. */
const QUOTA = 5 * 2 ** 20;

/** The items are its own properties, so `Object.keys` lists them as it does in a browser. */
class Storage {
  #used = 0;

  #sizeOf(key) {
    return Object.hasOwn(this, key) ? key.length + this[key].length : 0;
  }

  get length() {
    return Object.keys(this).length;
  }

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, value) {
    const text = String(value);
    const used = this.#used - this.#sizeOf(key) + key.length + text.length;
    if (used > QUOTA) throw new DOMException(`There is no room for ${key}.`, 'QuotaExceededError');
    this.#used = used;
    this[key] = text;
  }

  removeItem(key) {
    this.#used -= this.#sizeOf(key);
    delete this[key];
  }

  clear() {
    for (const key of Object.keys(this)) this.removeItem(key);
  }
}

class StorageEvent extends Event {
  constructor(type, { key = null, oldValue = null, newValue = null } = {}) {
    super(type);
    Object.assign(this, { key, oldValue, newValue });
  }
}

const events = new EventTarget();
// Every page load that a test makes goes on listening.
setMaxListeners(0, events);

Object.assign(globalThis, {
  describe,
  it,
  before,
  after,
  beforeEach,
  afterEach,
  Storage,
  StorageEvent,
  localStorage: new Storage(),
  addEventListener: events.addEventListener.bind(events),
  removeEventListener: events.removeEventListener.bind(events),
  dispatchEvent: events.dispatchEvent.bind(events),
  requestAnimationFrame: (work) => setTimeout(work, 16),
  cancelAnimationFrame: clearTimeout,
});
