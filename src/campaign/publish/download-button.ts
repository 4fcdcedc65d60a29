import { button } from '../../ui/parts/button.js';
import { saveFile } from '../../ui/parts/save-file.js';
import { say } from '../page/words.js';
import type { Download } from '../hosts/host.js';

const save = ({ name, content }: Download) =>
  saveFile(name, new Blob([content()], { type: 'application/octet-stream' }));

export const downloadButton = (download: Download, what = download.name) =>
  button(say('download', { what }), () => save(download), { icon: 'download' });
