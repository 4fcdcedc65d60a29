import { writeDiv } from '../../../src/notation/write-outline.js';
import type { Host } from '../host.js';
import { uploadStep } from '../script-steps.js';

export const mkDocs: Host = {
  id: 'mkdocs',
  label: 'MkDocs',
  tested: true,
  needs: 'scriptUrl',
  usualScriptUrl: 'blunt-trauma.js',
  setUp: ({ scriptUrl }) => [
    uploadStep('your docs folder'),
    {
      text: 'Add these lines to mkdocs.yml. If it already has extra_javascript, add only the second line, under it.',
      code: `extra_javascript:\n  - ${JSON.stringify(scriptUrl)}`,
    },
  ],
  paste: 'Paste this into any Markdown page, with an empty line above and below.',
  // Not a fence: the codehilite extension drops a fence's language.
  snippet: (tree) => writeDiv(tree),
};
