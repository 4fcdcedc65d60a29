// The lint rule that holds the layout: features import the widget, and the widget imports no feature.
import { dirname, relative, resolve, sep } from 'node:path';

/** The folders of src/, lowest first. One may import those on its own line, and on any line above it. */
const LAYERS = [
  ['rules'],
  ['notation'],
  ['log'],
  ['storage'],
  ['sheet'],
  ['ui'],
  ['elements'],
  ['scene', 'forecast', 'table', 'files', 'library', 'campaign'],
  ['models.js', 'models.ts'],
  ['server'],
  ['embed'],
];

/** The server runs these, so they have no DOM. */
const HEADLESS = /^((rules|notation|log|storage|sheet|server)|\w+\/model)\//;

const LIT = /^(lit($|[/-])|@lit(-labs)?\/)/;

const SRC = resolve(import.meta.dirname, '../src');

const inSrc = (path) => relative(SRC, path).replaceAll(sep, '/');
const folderOf = (path) => path.split('/')[0];

/** Whatever is outside src/, such as site/, comes last. */
function layerOf(path) {
  const layer = LAYERS.findIndex((folders) => folders.includes(folderOf(path)));
  return layer < 0 ? Infinity : layer;
}

function faultIn(file, specifier) {
  const own = inSrc(file);
  if (layerOf(own) === Infinity) return `${folderOf(own)} has no place in scripts/import-direction.js.`;
  const target = specifier.startsWith('.') && inSrc(resolve(dirname(file), specifier));
  if (target && layerOf(target) > layerOf(own))
    return `Imports point one way: ${folderOf(own)} may not use ${target}.`;
  const draws = target ? /^(ui\/(?!text\/)|elements\/)/.test(target) : LIT.test(specifier);
  return draws && HEADLESS.test(own) ? `${own} has no DOM, so it may not use ${specifier}.` : undefined;
}

export const importDirection = {
  create: (context) => ({
    'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration'({ source }) {
      const message = typeof source?.value === 'string' && faultIn(context.filename, source.value);
      if (message) context.report({ node: source, message });
    },
  }),
};
