// The entry of the one classic script.
import { origin } from '../files/panels/link.js';
import { KIT } from '../table/kit.js';
import { build } from './build.js';
import { setText, upgrade } from './index.js';

const api = { setText, upgrade, build, liveKit: KIT };

declare global {
  /** The script's one global. */
  var BluntTrauma: typeof api;
}

const script = document.currentScript;
if (script instanceof HTMLScriptElement) {
  origin.script = script.src;
  origin.frameUrl = script.dataset.frameUrl ?? '';
}

// An element with this id is a global of the same name, so the test is for the script's own.
if (!Object.hasOwn(globalThis, 'BluntTrauma')) globalThis.BluntTrauma = api;
