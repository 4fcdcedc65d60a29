import { escapeHtml } from '../../notation/escape.js';
import { type Outline, SCENE } from '../../notation/outline.js';
import { unquote } from '../../notation/typed.js';
import { FALLBACKS, writeTag } from '../../notation/write-outline.js';
import type { Download, SetUpOptions } from './host.js';
import { inlineScripts } from './inline-scripts.js';

const COLOR_SCHEMES: Record<string, string> = { light: 'light', dark: 'dark' };

const titleOf = ({ tag, attributes }: Outline) => unquote(attributes.name ?? '') || FALLBACKS[tag];

/**
 * A browser gives every page on disk one storage, the campaign's too. So that trying a scene's page plays neither the
 * prepared scene nor the party, it has keys of its own there. This has to run before the elements do.
 */
const OWN_KEYS_ON_DISK = `<script>
if (location.protocol === 'file:' && !document.querySelector('[table]'))
  for (const each of document.querySelectorAll('[storage-key]'))
    each.setAttribute('storage-key', 'disk.' + each.getAttribute('storage-key'));
</script>
`;

/** A whole page that needs no other file, and so works from disk. */
const writeReadyPage = (outlines: Outline[], site: SetUpOptions, title: string) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:,">
<style>
:root {
  color-scheme: ${COLOR_SCHEMES[outlines[0]?.attributes.theme ?? ''] ?? 'light dark'};
  background: light-dark(#efebe1, #121418);
  font: 1rem/1.5 system-ui, sans-serif;
}
body { max-width: 1100px; margin: 0 auto; padding: 0 8px; }
/* The widget shows its own name, so the heading is only for screen readers. */
h1 { position: absolute; top: 0; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
</style>
</head>
<body>
<noscript>This page needs JavaScript. If this is a preview of the file, open it in a web browser.</noscript>
<main>
<h1>${escapeHtml(title)}</h1>
${outlines.map((outline) => writeTag(outline)).join('\n')}
</main>
${outlines.some(({ tag }) => tag === SCENE) ? OWN_KEYS_ON_DISK : ''}${inlineScripts(site)}
</body>
</html>
`;

/** The page as a file that is named for its character or scene, or else by its `title`. */
export function readyPage(shown: Outline | Outline[], site: SetUpOptions, title?: string): Download {
  const outlines = [shown].flat();
  const name = title ?? titleOf(outlines[0]!);
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [outlines[0]!.tag];
  return { name: `${words.join('-')}.html`, content: () => writeReadyPage(outlines, site, name) };
}
