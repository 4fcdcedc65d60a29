import { writeTag } from '../../notation/write-outline.js';
import type { Host } from './host.js';
import { SCRIPT, scriptTagsAt, siteFiles, uploadStep } from './site-files.js';

export const html: Host = {
  id: 'html',
  label: 'Plain HTML',
  tested: true,
  usualScriptUrl: SCRIPT,
  setUp: (site) => [
    uploadStep('the same folder as your page', siteFiles(site)),
    {
      text: 'Add this to the page, just before </head>.',
      code: scriptTagsAt(site, site.scriptUrl ?? SCRIPT),
    },
  ],
  paste: 'Paste this into the page, where the widget should appear.',
  snippet: (outline) => writeTag(outline),
};
