// The entry of the loader, which fetches the modules once the page has something for them to show.
import { TAGS } from '../notation/outline.js';
import type * as OnDemand from './on-demand.js';
import { IGNORED, PLACEHOLDERS } from './selectors.js';

/** The build gives its path. */
declare const FIRST_MODULE: string;

const WANTED = `${TAGS.join()}, :is(${PLACEHOLDERS}):not(${IGNORED}, ${IGNORED} *)`;

const loader = document.currentScript as HTMLScriptElement;
const { base, server } = loader.dataset;

const addressOf = (file: string) =>
  new URL(file, base ? new URL(base.replace(/\/?$/, '/'), document.baseURI) : loader.src).href;

function add(file: string): void {
  const script = document.createElement('script');
  // A host changes the query when it replaces the files, so that browsers fetch them again.
  script.src = addressOf(file + new URL(loader.src, document.baseURI).search);
  script.nonce = loader.nonce;
  script.async = false;
  Object.assign(script.dataset, loader.dataset);
  document.head.append(script);
}

async function load(): Promise<void> {
  observer.disconnect();
  try {
    const { start } = (await import(/* @vite-ignore */ addressOf(FIRST_MODULE))) as typeof OnDemand;
    if (await start(addressOf('blunt-trauma.js'), loader.dataset)) return;
  } catch {
    // A page on a disk gets no module, and nor does one whose files are on another origin that does not allow it.
    add('blunt-trauma.js');
  }
  if (server) add('blunt-trauma-live.js');
}

/** A block's `code` can arrive after its `pre`, so what is around a node counts too. */
const isWanted = (node: Node) =>
  node instanceof Element && !!(node.closest(WANTED) ?? node.querySelector(WANTED));

const observer = new MutationObserver((records) => {
  if (records.some(({ addedNodes }) => [...addedNodes].some(isWanted))) void load();
});

if (isWanted(document.documentElement)) void load();
else observer.observe(document, { childList: true, subtree: true });
