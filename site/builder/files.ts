// The files that the builder hands out. A page opened from disk cannot fetch them, so the build writes
// their text into builder-files.js.
import { html } from 'lit';

type FileName = 'blunt-trauma.js' | 'frame.html';

declare const BUILDER_FILES: Record<FileName, string>;

const addresses: Partial<Record<FileName, string>> = {};

export const textOf = (name: FileName) => BUILDER_FILES[name];

export function downloadLink(name: FileName) {
  addresses[name] ??= URL.createObjectURL(new Blob([textOf(name)], { type: 'application/octet-stream' }));
  return html`<a class="button" href=${addresses[name]} download=${name}>Download ${name}</a>`;
}
