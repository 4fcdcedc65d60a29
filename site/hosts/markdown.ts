// Sites that are built from Markdown files.
import { writeDiv, writeFence } from '../../src/notation/write-outline.js';
import type { Host, Site } from './host.js';
import {
  LIVE_SCRIPT,
  liveScriptBeside,
  SCRIPT,
  scriptTags,
  scriptTagsAt,
  siteFiles,
  uploadStep,
} from './site-files.js';

const USUAL_URL = `/${SCRIPT}`;
const PASTE = 'Paste this into any Markdown page, with an empty line above and below.';

export const hugo: Host = {
  id: 'hugo',
  label: 'Hugo',
  tested: true,
  setUp: (site) => [
    uploadStep("your site's static folder", siteFiles(site)),
    {
      text: "Add this just before </head> in layouts/baseof.html, which before Hugo 0.146 is layouts/_default/baseof.html. If that file belongs to a theme, first copy it to the same place under your site's own layouts folder.",
      code: scriptTags(site, (name) => `{{ relURL "${name}" }}`),
    },
  ],
  paste: PASTE,
  snippet: writeFence,
};

export const jekyll: Host = {
  id: 'jekyll',
  label: 'Jekyll or GitHub Pages',
  tested: true,
  setUp: (site) => [
    uploadStep('the folder that holds _config.yml', siteFiles(site)),
    {
      text: "With one of GitHub Pages' own themes, save this as _includes/head-custom.html. With Minima, copy the theme's _includes/head.html into your site, and add this just before </head>. With a layout of your own, add it there.",
      code: scriptTags(site, (name) => `{{ '/${name}' | relative_url }}`),
    },
  ],
  paste: PASTE,
  snippet: writeFence,
};

function docusaurusScripts({ scriptUrl = USUAL_URL, server }: Site): string {
  const scripts = [
    { src: scriptUrl, defer: true },
    ...(server ? [{ src: liveScriptBeside(scriptUrl), defer: true, 'data-server': server }] : []),
  ];
  return `scripts: ${JSON.stringify(scripts, null, 2)},`;
}

export const docusaurus: Host = {
  id: 'docusaurus',
  label: 'Docusaurus',
  tested: true,
  usualScriptUrl: USUAL_URL,
  setUp: (site) => [
    uploadStep("your site's static folder", siteFiles(site)),
    {
      text: `Add this to docusaurus.config.js, under the line with baseUrl. If baseUrl is more than /, give the script's address below, as in /my-site/${SCRIPT}.`,
      code: docusaurusScripts(site),
    },
  ],
  paste: PASTE,
  snippet: writeFence,
};

/** MkDocs gives its script tags no attributes, so a small script makes the tag that names the server. */
const liveLoader = (server: string) => `{
  const live = document.createElement('script');
  live.src = new URL('${LIVE_SCRIPT}', document.currentScript.src);
  live.dataset.server = ${JSON.stringify(server)};
  document.head.append(live);
}
`;

export const mkDocs: Host = {
  id: 'mkdocs',
  label: 'MkDocs',
  tested: true,
  setUp(site) {
    const loaders: Record<string, string> = site.server
      ? { 'blunt-trauma-table.js': liveLoader(site.server) }
      : {};
    return [
      uploadStep('your docs folder', { ...siteFiles(site), ...loaders }),
      {
        text: 'Add this to mkdocs.yml. If it already has extra_javascript, add only what comes under that line.',
        code: ['extra_javascript:', SCRIPT, ...Object.keys(loaders)].join('\n  - '),
      },
    ];
  },
  paste: PASTE,
  // Not a fence: the codehilite extension drops a fence's language.
  snippet: (outline) => writeDiv(outline),
};

export const otherMarkdown: Host = {
  id: 'markdown',
  label: 'Another Markdown site',
  tested: false,
  usualScriptUrl: USUAL_URL,
  setUp: (site) => [
    uploadStep('the top folder of your web site', siteFiles(site)),
    {
      text: 'Add this just before </head> in the layout or template that your pages share.',
      code: scriptTagsAt(site, site.scriptUrl ?? USUAL_URL),
    },
  ],
  paste: PASTE,
  snippet: writeFence,
};
