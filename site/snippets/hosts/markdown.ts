import { writeFence } from '../../../src/notation/write-outline.js';
import type { Host } from '../host.js';
import { scriptTag, uploadStep } from '../script-steps.js';

export const markdown: Host = {
  id: 'markdown',
  label: 'Another Markdown site',
  tested: false,
  needs: 'scriptUrl',
  usualScriptUrl: '/blunt-trauma.js',
  setUp: ({ scriptUrl }) => [
    uploadStep('the top folder of your web site'),
    {
      text: 'Add this line just before </head> in the layout or template that your pages share.',
      code: scriptTag(scriptUrl),
    },
  ],
  paste: 'Paste this into any Markdown page, with an empty line above and below.',
  snippet: writeFence,
};
