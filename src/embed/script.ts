// The entry of the one classic script.
import { origin } from '../files/origin.js';
import { connect } from '../table/install.js';
import { setText, upgrade, setLibrary } from './index.js';
import { becomeOwner } from './owner.js';
import { fetchLibrary } from './fetch-library.js';
import { build } from './code-blocks.js';

const api = { setText, setLibrary, upgrade, build, connect };

declare global {
  /** The script's one global. */
  var BluntTrauma: typeof api;
}

const script = document.currentScript;
if (script instanceof HTMLScriptElement) {
  origin.script = script.src;
  origin.frameUrl = script.dataset.frameUrl ?? '';
}

if (becomeOwner(api)) fetchLibrary(script?.dataset.library);
