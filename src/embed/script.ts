// The entry of the one classic script.
import { origin } from '../files/panels/link.js';
import { connect } from '../table/install.js';
import { build } from './build.js';
import { setText, upgrade } from './index.js';
import { becomeOwner } from './owner.js';

const api = { setText, upgrade, build, connect };

declare global {
  /** The script's one global. */
  var BluntTrauma: typeof api;
}

const script = document.currentScript;
if (script instanceof HTMLScriptElement) {
  origin.script = script.src;
  origin.frameUrl = script.dataset.frameUrl ?? '';
}

becomeOwner(api);
