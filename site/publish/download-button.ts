import { html } from 'lit';
import type { Download } from '../hosts/host.js';

function save({ name, content }: Download): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content()], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

export const downloadButton = (download: Download, label = download.name) =>
  html`<button @click=${() => save(download)}>Download ${label}</button>`;
