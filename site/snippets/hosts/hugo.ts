import { writeFence } from '../../../src/notation/write-outline.js';
import type { Host } from '../host.js';
import { scriptTag, uploadStep } from '../script-steps.js';

export const hugo: Host = {
  id: 'hugo',
  label: 'Hugo',
  tested: true,
  needs: 'scriptUrl',
  usualScriptUrl: '/blunt-trauma.js',
  setUp: ({ scriptUrl }) => [
    uploadStep("your site's static folder"),
    {
      text: "Add this line just before </head> in your layout, which is often layouts/_default/baseof.html. If that file belongs to a theme, first copy it to the same place under your site's own layouts folder.",
      code: scriptTag(scriptUrl),
    },
  ],
  paste: 'Paste this into any Markdown page, with an empty line above and below.',
  snippet: writeFence,
};
