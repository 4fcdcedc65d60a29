// The first of the loader's modules. It has the monitor, which nearly every page shows and of which the other elements
// need nine tenths. It fetches each of those once the page has one.
import { DamageMonitor } from '../elements/damage-monitor/damage-monitor.js';
import { origin } from '../files/panels/link.js';
import { SCENE, TAGS, type Tag } from '../notation/outline.js';
import { setText, t } from '../ui/text/words.js';
import { withModels } from './features.js';
import { becomeOwner, owner } from './owner.js';
import { tagsIn, upgrade, watchPage } from './placeholders.js';
import { OURS } from './selectors.js';
import { fetchLibrary, setLibrary } from './fetch-library.js';
import type * as Install from '../table/install.js';

const CLASSES: Record<Tag, () => Promise<CustomElementConstructor>> = {
  'damage-monitor': () => Promise.resolve(DamageMonitor),
  'armor-picker': async () => (await import('../elements/armor-picker/armor-picker.js')).ArmorPicker,
  'called-shot-calc': async () =>
    (await import('../elements/called-shot-calc/called-shot-calc.js')).CalledShotCalc,
  'combat-scene': async () => (await withModels(import('../scene/combat-scene/combat-scene.js'))).CombatScene,
};

/** A scene is made of the other three. */
function fetchClasses(wanted: readonly Tag[]) {
  const tags = TAGS.filter((tag) => wanted.includes(tag) || wanted.includes(SCENE));
  return Promise.all(tags.map(async (tag) => [tag, await CLASSES[tag]()] as const));
}

/** They are registered together, so that none is drawn without the one around it. */
async function fetchTags(tags: readonly Tag[]): Promise<void> {
  for (const [tag, Class] of await fetchClasses(tags))
    if (!customElements.get(tag)) customElements.define(tag, Class);
}

const failures = new WeakSet<Element>();

function sayItFailed(root: ParentNode): void {
  const waiting = root instanceof Element && root.matches(OURS) ? [root] : root.querySelectorAll(OURS);
  const first = [...waiting].find((each) => tagsIn(each).some((tag) => !customElements.get(tag)));
  if (!first || failures.has(first)) return;
  failures.add(first);
  first.before(Object.assign(document.createElement('p'), { role: 'alert', textContent: t('not-fetched') }));
}

/** Fetches what the tags and placeholders in a node need, and then upgrades the placeholders. */
function show(root: ParentNode = document): void {
  const lacking = tagsIn(root).filter((tag) => !customElements.get(tag));
  if (!lacking.length) upgrade(root);
  else
    fetchTags(lacking).then(
      () => upgrade(root),
      () => sayItFailed(root),
    );
}

/** For a page that has the live script beside the loader. */
const connect: typeof Install.connect = (...given) =>
  void withModels(import('../table/install.js')).then((install) => install.connect(...given));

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
    fetchClasses(tagsIn(document)),
  ]);
  if (!becomeOwner(api)) return owner() === api;
  Object.assign(origin, { script, frameUrl });
  fetchLibrary(library);
  watchPage(show);
  if (server) live?.setServer(server);
  return true;
}
