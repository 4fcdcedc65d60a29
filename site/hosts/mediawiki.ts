import { writeDiv } from '../../src/notation/write-outline.js';
import type { Host, Site } from './host.js';
import { liveScriptBeside, SCRIPT, siteFiles, uploadStep } from './site-files.js';

const USUAL_URL = `/${SCRIPT}`;

/** MediaWiki refuses modern syntax in Common.js. Its own loader can neither name a server nor keep an order. */
function commonJs({ scriptUrl = USUAL_URL, server }: Site): string {
  if (!server) return `mw.loader.load(${JSON.stringify(scriptUrl)});`;
  return `(function () {
  var main = document.createElement('script');
  var live = document.createElement('script');
  main.src = ${JSON.stringify(scriptUrl)};
  live.src = ${JSON.stringify(liveScriptBeside(scriptUrl))};
  live.dataset.server = ${JSON.stringify(server)};
  main.async = live.async = false;
  document.head.append(main, live);
})();`;
}

export const mediaWiki: Host = {
  id: 'mediawiki',
  label: 'MediaWiki',
  tested: true,
  usualScriptUrl: USUAL_URL,
  setUp: (site) => [
    uploadStep('the top folder of your web site', siteFiles(site)),
    {
      text: 'Log in as an interface administrator, edit the wiki page MediaWiki:Common.js, add this and save. The address in it must start with / or https://.',
      code: commonJs(site),
    },
    {
      text: 'A change to that page takes about five minutes to reach anyone who has just been on the wiki, you included.',
    },
  ],
  paste: 'Choose "Edit source" on any page and paste this.',
  snippet: (outline) => writeDiv(outline),
};
