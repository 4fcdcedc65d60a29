import { html } from 'lit';
import { RulesError } from '../../rules/errors.js';
import { icon } from '../../ui/parts/icons.js';
import { MAX_MEGABYTES } from '../import/read.js';

export interface Opened {
  name: string;
  /** Its text, or why that cannot be had. */
  content: string | RulesError;
}

/** Unlike `Blob.text()`, a FileReader honours the byte-order mark of Excel's "Unicode Text". */
export async function textOf(file: Blob): Promise<Opened['content']> {
  const max = MAX_MEGABYTES.ours;
  if (file.size > max * 1e6) return new RulesError('too-large', '', { max });
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => resolve(new RulesError('not-opened', ''));
    reader.readAsText(file);
  });
}

export function fileField(label: string, opened: (file: Opened) => unknown) {
  const open = async ({ target }: Event & { target: HTMLInputElement }) => {
    const file = target.files?.[0];
    if (file) opened({ name: file.name, content: await textOf(file) });
    // So that the same file can be chosen again once it is corrected.
    target.value = '';
  };
  return html`<label class="file" part="button"
    >${icon('upload')}${label}<input type="file" @change=${open}
  /></label>`;
}
