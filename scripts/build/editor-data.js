import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getVsCodeCssCustomData, getVsCodeHtmlCustomData } from 'custom-element-vs-code-integration';
import { propsText } from '../manifest/props.js';

/** Writes what follows from the manifest: the types of each tag's attributes, and VS Code's custom data. */
export function buildEditorData(outDir) {
  const manifest = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
  writeFileSync(join(outDir, 'types/embed/props.d.ts'), propsText(manifest));
  writeFileSync(join(outDir, 'vscode.html-custom-data.json'), getVsCodeHtmlCustomData(manifest, {}));
  writeFileSync(join(outDir, 'vscode.css-custom-data.json'), getVsCodeCssCustomData(manifest, {}));
}
