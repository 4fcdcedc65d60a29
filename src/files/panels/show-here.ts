// Showing a saved sheet or scene whose own page is gone.
import { isKey, nameOf } from '../../log/records.js';
import type { Attributes } from '../../notation/notation.js';
import { MONITOR, SCENE } from '../../notation/outline.js';
import type { Saved } from '../backup/listing.js';
import { store } from '../../elements/store/store.js';
import { tables } from '../../elements/base/live.js';
import { isAt } from '../../log/address.js';
import { continueFrom } from '../../sheet/pages/stranded.js';

function create(tag: string, attributes: Attributes, children: Element[] = []): Element {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Elements that name it by its key, and say nothing of their own. */
function elementFor({ address: { log, key }, table }: Saved): Element {
  const names = { 'storage-key': nameOf(key), ...(table && { table }) };
  const scene = isKey(key, 'scene') ? log.state(key) : undefined;
  if (!scene) return create(MONITOR, names);
  const named = scene.members.filter(({ written }) => written && !table);
  const cast = named.map(({ id, attributes }) =>
    create(MONITOR, { ...(!log.state(`sheet:${id}`) && attributes), 'storage-key': id, compact: '' }),
  );
  return create(SCENE, { ...scene.published, ...names }, cast);
}

/** The element of the page that a panel is in, or the scene around that. */
function outermost(host: Element): Element {
  const root = host.getRootNode();
  if (root instanceof ShadowRoot && 'declare' in root.host) return outermost(root.host);
  return host.parentElement?.closest(SCENE) ?? host;
}

/**
 * What Show here does, unless the page shows it already or cannot. A monitor outside a scene shows the sheet from then
 * on. Anything else opens below the card.
 */
export function showHere(host: Element, saved: Saved): (() => void) | undefined {
  const { address, table } = saved;
  if (store.all.some(({ shown }) => shown.some((each) => isAt(each, address)))) return undefined;
  const { identity, declaration, scene } = store.all.find((each) => each.declaration.element === host) ?? {};
  if (isKey(address.key, 'sheet') && identity?.log === address.log && !scene && !declaration?.table)
    return () => continueFrom([{ from: identity, to: address.key }]);
  if ((table && !tables.live) || !customElements.get(isKey(address.key, 'scene') ? SCENE : MONITOR))
    return undefined;
  return () => {
    const element = elementFor(saved);
    outermost(host).after(element);
    element.scrollIntoView({ block: 'start' });
  };
}
