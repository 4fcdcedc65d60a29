// Sites that are built from text files.
import { TAGS } from '../../notation/outline.js';
import { writeDiv, writeFence, writeLines } from '../../notation/write-outline.js';
import type { Host, SetUpOptions } from './host.js';
import {
  beside,
  LIVE_SCRIPT,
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

/** The attributes of each script tag, for a site that is configured in JavaScript. */
const scriptsOf = ({ scriptUrl = USUAL_URL, server, library }: SetUpOptions, defer: true | '') => [
  { src: scriptUrl, defer, ...(library && { 'data-library': library }) },
  ...(server ? [{ src: beside(scriptUrl, LIVE_SCRIPT), defer, 'data-server': server }] : []),
];

const setting = (name: string, value: unknown) => `${name}: ${JSON.stringify(value, null, 2)},`;

export const docusaurus: Host = {
  id: 'docusaurus',
  label: 'Docusaurus',
  tested: true,
  usualScriptUrl: USUAL_URL,
  setUp: (site) => [
    uploadStep("your site's static folder", siteFiles(site)),
    {
      text: `Add this to docusaurus.config.js, under the line with baseUrl. If baseUrl is more than /, give the script's address below, as in /my-site/${SCRIPT}.`,
      code: setting('scripts', scriptsOf(site, true)),
    },
  ],
  paste: PASTE,
  snippet: writeFence,
};

export const vitePress: Host = {
  id: 'vitepress',
  label: 'VitePress',
  tested: true,
  usualScriptUrl: USUAL_URL,
  setUp: (site) => [
    uploadStep('the folder public, beside your pages', siteFiles(site)),
    {
      text: `Add this to .vitepress/config.mjs, under the line with the title. If base is more than /, give the script's address below, as in /my-site/${SCRIPT}.`,
      code: setting(
        'head',
        scriptsOf(site, '').map((attributes) => ['script', attributes]),
      ),
    },
  ],
  paste: PASTE,
  snippet: writeFence,
};

export const eleventy: Host = {
  id: 'eleventy',
  label: 'Eleventy',
  tested: true,
  setUp: (site) => [
    uploadStep('a new folder called blunt-trauma, beside eleventy.config.js', siteFiles(site)),
    {
      text: "In eleventy.config.js, add eleventyConfig.addPassthroughCopy('blunt-trauma') and eleventyConfig.ignores.add('blunt-trauma'). A site with a pathPrefix also needs Eleventy's HtmlBasePlugin.",
    },
    {
      text: 'Add this just before </head> in the Liquid or Nunjucks layout that your pages share.',
      code: scriptTags(site, (name) => `/blunt-trauma/${name}`),
    },
  ],
  paste: PASTE,
  snippet: writeFence,
};

export const sphinx: Host = {
  id: 'sphinx',
  label: 'Sphinx',
  tested: true,
  setUp(site) {
    const main = site.library
      ? `('${SCRIPT}', {'data-library': ${JSON.stringify(site.library)}})`
      : `'${SCRIPT}'`;
    const live = site.server ? `, ('${LIVE_SCRIPT}', {'data-server': ${JSON.stringify(site.server)}})` : '';
    return [
      uploadStep('your _static folder', siteFiles(site)),
      {
        text: 'Add this at the end of conf.py. If it already has html_js_files, add to that list.',
        code: [
          `html_js_files = [${main}${live}]`,
          '',
          'from pygments.lexers.special import TextLexer',
          'from sphinx.highlighting import lexers',
          `for tag in ${JSON.stringify(TAGS)}:`,
          '    lexers[tag] = TextLexer()',
        ].join('\n'),
      },
    ];
  },
  paste: 'Paste this into any reStructuredText page, with an empty line above and below.',
  snippet: (outline) => `.. code-block:: ${outline.tag}\n\n${writeLines(outline).replace(/^/gm, '   ')}`,
};

/** MkDocs gives its script tags no attributes, so a small script makes a tag that needs one. */
const tagMaker = (file: string, name: string, value: string) => `{
  const script = document.createElement('script');
  script.src = new URL('${file}', document.currentScript.src);
  script.dataset.${name} = ${JSON.stringify(value)};
  script.async = false;
  document.head.append(script);
}
`;

export const mkDocs: Host = {
  id: 'mkdocs',
  label: 'MkDocs, with Material or any theme',
  tested: true,
  setUp(site) {
    const { server, library } = site;
    const loaders = {
      ...(library && { 'blunt-trauma-library.js': tagMaker(SCRIPT, 'library', library) }),
      ...(server && { 'blunt-trauma-table.js': tagMaker(LIVE_SCRIPT, 'server', server) }),
    };
    return [
      uploadStep('your docs folder', { ...siteFiles(site), ...loaders }),
      {
        text: 'Add this to mkdocs.yml. If it already has extra_javascript, add only what comes under that line.',
        code: ['extra_javascript:', ...(library ? [] : [SCRIPT]), ...Object.keys(loaders)].join('\n  - '),
      },
    ];
  },
  paste: PASTE,
  // Not a fence: Material and the codehilite extension drop a fence's language.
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
