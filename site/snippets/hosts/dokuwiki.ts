import { writeLines } from '../../../src/notation/write-outline.js';
import type { Host } from '../host.js';
import { uploadStep } from '../script-steps.js';

/** DokuWiki's minifier corrupts the script itself, so `userscript.js` only loads it. */
const loader = (scriptUrl: string) =>
  `document.head.appendChild(document.createElement('script')).src = ${JSON.stringify(scriptUrl)};`;

export const dokuWiki: Host = {
  id: 'dokuwiki',
  label: 'DokuWiki',
  tested: true,
  needs: 'scriptUrl',
  usualScriptUrl: '/blunt-trauma.js',
  setUp: ({ scriptUrl }) => [
    uploadStep('the top folder of your web site'),
    {
      text: "Add this line to the file userscript.js in DokuWiki's conf folder. Make the file if there is none.",
      code: loader(scriptUrl),
    },
  ],
  paste: 'Edit any page and paste this, with no spaces before its first line.',
  snippet: (tree) => `<code ${tree.tag}>\n${writeLines(tree)}\n</code>`,
};
