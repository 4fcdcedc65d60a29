import { FALLBACKS } from './div.js';
import { escapeHtml } from './escape.js';
import { type ElementTree, flatten } from './tree.js';

/** Most hosts ignore the height that the frame posts, so it starts tall enough to use. */
const FRAME_HEIGHT = 720;

/** A frame cannot tell which page holds it, so without a key its sheets would be mixed with others. */
function withStorageKey(tree: ElementTree): ElementTree {
  const { tag, attributes, children } = tree;
  const savesSheets = tag === 'damage-monitor' || tag === 'combat-scene';
  if (!savesSheets || attributes['storage-key']) return tree;
  const names = [tree, ...children].map(({ attributes }) => attributes.id || attributes.name);
  const key = [tag, names.find(Boolean)].filter(Boolean).join('/');
  return { ...tree, attributes: { ...attributes, 'storage-key': key } };
}

/** The address that shows the elements, given the address of `frame.html`. */
export function frameAddress(tree: ElementTree, frameUrl: string): string {
  const [root = [], ...children] = flatten(withStorageKey(tree));
  const sections = [[['element', tree.tag], ...root], ...children];
  const fragment = sections.flatMap((entries, index) => [
    index > 0 ? '---' : '',
    new URLSearchParams(entries).toString(),
  ]);
  return `${frameUrl.replace(/#.*/, '')}#${fragment.filter(Boolean).join('&')}`;
}

/** An `<iframe>` that shows the elements. */
export function iframeSnippet(tree: ElementTree, frameUrl: string): string {
  const source = escapeHtml(frameAddress(tree, frameUrl));
  const size = `width="100%" height="${FRAME_HEIGHT}"`;
  return `<iframe src="${source}" title="${FALLBACKS[tree.tag]}" ${size} frameborder="0" allow="clipboard-write"></iframe>`;
}
