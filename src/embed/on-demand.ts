// The first of the loader's modules. It has the monitor, which nearly every page shows and of which the other elements
// need nine tenths. It fetches each of those once the page has one.
import { DamageMonitor } from '../elements/damage-monitor/damage-monitor.js';
import { origin } from '../files/origin.js';
import { SCENE, TAGS, type TagName } from '../notation/outline.js';
import { setText, t } from '../ui/text/words.js';
import { fetchFeature } from './features.js';
import { becomeOwner, owner } from './owner.js';
import { watchPage, placeholdersIn, upgradeEach } from './placeholders.js';
import { OURS, DIV } from './selectors.js';
import { fetchLibrary, setLibrary } from './fetch-library.js';
import { tagFor } from './build.js';
import { hasOldItems } from '../storage/site.js';
import { tagsOfBlock, upgradeBlock } from './code-blocks.js';
import type * as Install from '../table/install.js';

const CLASSES: Record<TagName, () => Promise<CustomElementConstructor>> = {
  'damage-monitor': () => Promise.resolve(DamageMonitor),
  'armor-picker': async () => (await import('../elements/armor-picker/armor-picker.js')).ArmorPicker,
  'called-shot-calc': async () =>
    (await import('../elements/called-shot-calc/called-shot-calc.js')).CalledShotCalc,
  'combat-scene': async () =>
    (await fetchFeature(import('../scene/combat-scene/combat-scene.js'))).CombatScene,
};

/** A scene is made of the other three. */
function fetchClasses(wanted: readonly TagName[]) {
  const tags = TAGS.filter((tag) => wanted.includes(tag) || wanted.includes(SCENE));
  return Promise.all(tags.map(async (tag) => [tag, await CLASSES[tag]()] as const));
}

/** They are registered together, so that none is drawn without the one around it. */
async function fetchTags(tags: readonly TagName[]): Promise<void> {
  for (const [tag, Class] of await fetchClasses(tags))
    if (!customElements.get(tag)) customElements.define(tag, Class);
}

/** What is in and under a node: its placeholders, and the tags that it has or that those will need. */
function contentsOf(root: ParentNode) {
  const placeholders = placeholdersIn(root);
  const named = placeholders.flatMap((each) =>
    each.matches(DIV) ? tagFor(each.dataset.bluntTrauma ?? '') : tagsOfBlock(each),
  );
  const written = TAGS.filter(
    (tag) => (root instanceof Element && root.matches(tag)) || root.querySelector(tag),
  );
  return { placeholders, tags: [...written, ...named] };
}

/** Fetches what a node needs and upgrades its placeholders, or says before it why that failed. */
async function show(root: ParentNode = document): Promise<void> {
  try {
    const { placeholders, tags } = contentsOf(root);
    await fetchTags(tags.filter((tag) => !customElements.get(tag)));
    upgradeEach(placeholders, upgradeBlock);
  } catch {
    const message = Object.assign(document.createElement('p'), {
      role: 'alert',
      textContent: t('not-fetched'),
    });
    (root instanceof Element && root.matches(OURS) ? root : root.querySelector(OURS))?.before(message);
  }
}

/** For a page that has the live script beside the loader. */
const connect: typeof Install.connect = (...given) =>
  void fetchFeature(import('../table/install.js')).then((install) => install.connect(...given));

const api = { setText, setLibrary, upgrade: show, fetchTags, connect };

/**
 * Takes the page over, and tells whether this copy has it. If what the page needs so far cannot be fetched, it throws
 * and leaves the page to the single script. `script` is that one's address, and `data` the loader's `data-` attributes.
 */
export async function start(
  script: string,
  { frameUrl = '', server, library }: DOMStringMap,
): Promise<boolean> {
  if (owner()) return owner() === api;
  const [live] = await Promise.all([
    server ? import('./live.js') : undefined,
    fetchClasses(contentsOf(document).tags),
    hasOldItems() && import('./old-formats.js'),
  ]);
  if (!becomeOwner(api)) return owner() === api;
  Object.assign(origin, { script, frameUrl });
  fetchLibrary(library);
  watchPage((root) => void show(root));
  if (server) live?.setServer(server);
  return true;
}
