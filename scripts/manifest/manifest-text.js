import { readdirSync, readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { withAttributes } from './attributes.js';
import { publicSurface } from './public-surface.js';

const SOURCES = ['src/elements', 'src/scene/combat-scene', 'src/ui'];
const CLASSES = 'dist/embed/elements.js';

const sourceFiles = () =>
  SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
  )
    .filter((path) => path.endsWith('.ts'))
    .map((path) => ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true));

const analyzedClasses = (modules) =>
  create({ modules, plugins: litPlugin() })
    .modules.flatMap(({ declarations }) => declarations)
    .filter(({ kind }) => kind === 'class');

/** The text of custom-elements.json. It names only the package's entries, so private code can move freely. */
export function manifestText() {
  const files = sourceFiles();
  const classes = withAttributes(analyzedClasses(files), files);
  const elements = classes
    .filter(({ tagName }) => tagName)
    .sort((a, b) => (a.tagName < b.tagName ? -1 : 1))
    .map((element) => publicSurface(element, classes));
  const exported = (kind, name, element) => ({
    kind,
    name,
    declaration: { name: element.name, module: CLASSES },
  });
  const modules = [
    {
      kind: 'javascript-module',
      path: CLASSES,
      declarations: elements,
      exports: elements.map((element) => exported('js', element.name, element)),
    },
    ...elements.map((element) => ({
      kind: 'javascript-module',
      path: `dist/embed/${element.tagName}.js`,
      declarations: [],
      exports: [
        exported('js', element.name, element),
        exported('custom-element-definition', element.tagName, element),
      ],
    })),
  ];
  return `${JSON.stringify({ schemaVersion: '1.0.0', readme: 'README.md', modules }, null, 2)}\n`;
}
