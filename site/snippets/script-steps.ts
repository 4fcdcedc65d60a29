import { escapeHtml } from '../../src/notation/escape.js';
import type { Step } from './host.js';

/** The first step of most set-ups. `folder` is where the file goes to be at the host's usual address. */
export function uploadStep(folder: string): Step {
  return {
    text:
      `Download blunt-trauma.js and put it in ${folder}. If you keep it somewhere else, give its address ` +
      'below. For "Copy link" to work, put frame.html beside it.',
  };
}

export function scriptTag(scriptUrl: string): string {
  return `<script defer src="${escapeHtml(scriptUrl)}"></script>`;
}
