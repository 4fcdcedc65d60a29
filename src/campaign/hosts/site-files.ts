// The files that a site serves side by side, and the tags that load them.
import { escapeHtml } from '../../notation/escape.js';
import type { SetUpOptions, Instruction } from './host.js';

export const SCRIPT = 'blunt-trauma.js';
export const LIVE_SCRIPT = 'blunt-trauma-live.js';
export const LOADER = 'blunt-trauma-loader.js';

/** The text of each file, by its name. */
type Files = Record<string, string>;

export const beside = (scriptUrl: string, file: string) =>
  scriptUrl.slice(0, scriptUrl.lastIndexOf('/') + 1) + file;

/** The attribute by which the main script's tag names the library. */
export const libraryAttribute = ({ library }: SetUpOptions) =>
  library ? ` data-library="${escapeHtml(library)}"` : '';

/** The tags for a page's head. `src` gives a file's address, ready to stand in an attribute. */
export function scriptTags(site: SetUpOptions, src: (name: string) => string): string {
  const { server } = site;
  const main = `<script defer src="${src(SCRIPT)}"${libraryAttribute(site)}></script>`;
  if (!server) return main;
  return `${main}\n<script defer src="${src(LIVE_SCRIPT)}" data-server="${escapeHtml(server)}"></script>`;
}

/** The tags for a script at a fixed address. */
export const scriptTagsAt = (site: SetUpOptions, scriptUrl: string) =>
  scriptTags(site, (name) => escapeHtml(name === SCRIPT ? scriptUrl : beside(scriptUrl, name)));

/** The server and the library are written into the site's own copy of the frame page, since no link may name one. */
export function siteFiles(site: SetUpOptions): Files {
  const { built, server } = site;
  const framePage = built.framePage.replace(`src="${SCRIPT}"`, (src) => src + libraryAttribute(site));
  if (!server) return { [SCRIPT]: built.script, 'frame.html': framePage };
  const liveTag = `<script src="${LIVE_SCRIPT}" data-server="${escapeHtml(server)}"></script>`;
  return {
    [SCRIPT]: built.script,
    [LIVE_SCRIPT]: built.liveScript,
    'frame.html': framePage.replace('</head>', (end) => liveTag + end),
  };
}

/** For a site where most pages have no element. */
export const filesWithLoader = (site: SetUpOptions): Files => ({
  [LOADER]: site.built.loader,
  ...site.built.modules,
  ...siteFiles(site),
});

/** The first step of a host that has no plugin. `place` is where the files go. */
export const uploadStep = (place: string, files: Files): Instruction => ({
  text: `Download these files, and put them side by side in ${place}.`,
  downloads: Object.entries(files).map(([name, text]) => ({ name, content: () => text })),
});
