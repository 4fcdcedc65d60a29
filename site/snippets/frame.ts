import { FALLBACKS, writeFragment } from '../../src/notation/write-outline.js';
import { escapeHtml } from '../../src/notation/escape.js';
import type { Outline } from '../../src/notation/outline.js';

/** Most hosts ignore the height that the frame posts, so it starts tall enough to use. */
const FRAME_HEIGHT = 720;

/** A frame cannot tell which page holds it, so without a key its sheets would be mixed with others. */
function withStorageKey(tree: Outline): Outline {
  const { tag, attributes, children } = tree;
  const savesSheets = tag === 'damage-monitor' || tag === 'combat-scene';
  if (!savesSheets || attributes['storage-key']) return tree;
  const names = [tree, ...children].map(({ attributes }) => attributes.id || attributes.name);
  const key = [tag, names.find(Boolean)].filter(Boolean).join('/');
  return { ...tree, attributes: { ...attributes, 'storage-key': key } };
}

/** The address that shows the elements, given the address of `frame.html`. */
export function frameAddress(tree: Outline, frameUrl: string): string {
  return frameUrl.replace(/#.*/, '') + writeFragment(withStorageKey(tree));
}

/** An `<iframe>` that shows the elements. */
export function iframeSnippet(tree: Outline, frameUrl: string): string {
  const source = escapeHtml(frameAddress(tree, frameUrl));
  const size = `width="100%" height="${FRAME_HEIGHT}"`;
  return `<iframe src="${source}" title="${FALLBACKS[tree.tag]}" ${size} frameborder="0" allow="clipboard-write"></iframe>`;
}
