import { writeDiv } from '../../notation/write-outline.js';
import type { Host, SetUpOptions } from './host.js';
import { beside, filesWithLoader, LOADER, SCRIPT } from './site-files.js';
import { zipOf } from './plugin.js';
import { RESERVE_ROOM } from './reserve-room.js';

const USUAL_URL = `/${SCRIPT}`;

/** MediaWiki refuses modern syntax in Common.js, and its own `mw.loader` cannot name a server or a library. */
function commonJs({ scriptUrl = USUAL_URL, server, library }: SetUpOptions): string {
  const src = JSON.stringify(beside(scriptUrl, LOADER));
  const data = Object.entries({ server, library }).flatMap(([name, value]) =>
    value ? `  loader.dataset.${name} = ${JSON.stringify(value)};` : [],
  );
  if (!data.length) return `mw.loader.load(${src});`;
  return `(function () {
  var loader = document.createElement('script');
  loader.src = ${src};
${data.join('\n')}
  document.head.append(loader);
})();`;
}

export const mediaWiki: Host = {
  id: 'mediawiki',
  label: 'MediaWiki',
  tested: true,
  usualScriptUrl: USUAL_URL,
  setUp: (site) => [
    {
      text: 'Download this, and unpack it into the top folder of your web site.',
      downloads: [zipOf('blunt-trauma-mediawiki.zip', filesWithLoader(site))],
    },
    {
      text: 'Log in as an interface administrator, edit the wiki page MediaWiki:Common.js, add this and save. The address in it must start with / or https://. If the wiki has MobileFrontend and is version 1.40 or older, add it to MediaWiki:Mobile.js too.',
      code: commonJs(site),
    },
    {
      text: 'So that text does not jump on phones as the widget arrives, add the text of this file to the page MediaWiki:Common.css.',
      downloads: [{ name: 'blunt-trauma.css', content: () => RESERVE_ROOM }],
    },
    {
      text: 'A change to those pages takes about five minutes to reach anyone who has just been on the wiki, you included.',
    },
  ],
  paste: 'Choose "Edit source" on any page and paste this.',
  snippet: (outline) => writeDiv(outline),
};
