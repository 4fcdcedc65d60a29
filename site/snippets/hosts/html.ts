import type { Host } from '../host.js';
import { scriptTag, uploadStep } from '../script-steps.js';
import { writeTag } from '../../../src/notation/write-outline.js';

export const html: Host = {
  id: 'html',
  label: 'Plain HTML',
  tested: true,
  needs: 'scriptUrl',
  usualScriptUrl: 'blunt-trauma.js',
  setUp: ({ scriptUrl }) => [
    uploadStep('the same folder as your page'),
    { text: 'Add this line to the page, just before </head>.', code: scriptTag(scriptUrl) },
  ],
  paste: 'Paste this into the page, where the widget should appear.',
  snippet: (tree) => writeTag(tree),
};
