import { writeDiv } from '../../../src/notation/write-outline.js';
import type { Host } from '../host.js';
import { uploadStep } from '../script-steps.js';

export const mediaWiki: Host = {
  id: 'mediawiki',
  label: 'MediaWiki',
  tested: true,
  needs: 'scriptUrl',
  usualScriptUrl: '/blunt-trauma.js',
  setUp: ({ scriptUrl }) => [
    uploadStep('the top folder of your web site'),
    {
      text: 'Log in as an interface administrator, edit the wiki page MediaWiki:Common.js, add this line and save. The address must start with / or https://.',
      code: `mw.loader.load(${JSON.stringify(scriptUrl)});`,
    },
  ],
  paste: 'Choose "Edit source" on any page and paste this.',
  snippet: (tree) => writeDiv(tree),
};
