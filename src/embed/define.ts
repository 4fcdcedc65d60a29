import type { TagName } from '../notation/outline.js';
import './features.js';
import './old-formats.js';
import { owner } from './owner.js';

/** Registers a tag, unless another copy has it or owns it. */
export function define(tag: TagName, element: CustomElementConstructor): void {
  const fetchTags = owner()?.fetchTags;
  if (fetchTags) void fetchTags([tag]);
  else if (!customElements.get(tag)) customElements.define(tag, element);
}
