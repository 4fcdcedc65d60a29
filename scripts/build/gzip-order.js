// Gzip finds repeats only within 32 kB, so the script is smaller with like code kept together.
import { readdirSync } from 'node:fs';
import ts from 'typescript';

const LAYERS = ['rules', 'sheet', 'text', 'elements'];

/** A Vite plugin that lays the modules out folder by folder, as far as their imports allow. */
export const folderOrder = {
  name: 'folder-order',
  transform(code, id) {
    if (!id.endsWith('/embed/script.ts')) return null;
    const imports = LAYERS.flatMap((layer) =>
      readdirSync(`src/${layer}`, { recursive: true })
        .map((file) => file.replaceAll('\\', '/'))
        .filter((file) => file.endsWith('.ts') && file !== 'index.ts')
        .sort()
        .reverse()
        .map((file) => `import '../${layer}/${file}';`),
    );
    return imports.join('') + code;
  },
};

/** One way of writing a function gzips better than two. No top-level function uses `this` or is called before it stands. */
function asArrow(statement) {
  if (!ts.isFunctionDeclaration(statement) || statement.modifiers) return statement.getText();
  const parameters = statement.parameters.map((parameter) => parameter.getText());
  return `var ${statement.name.text} = (${parameters.join(', ')}) => ${statement.body.getText()};`;
}

// The minifier moves a constant to its one use, so those uses come along.
const ORDER = [
  /^.use strict/,
  /^var css =/,
  /^\w+ (\w+ = css`|baseStyles =)/,
  /^\w+ (WORDINGS|english) =/,
  /^/,
];

/** Moves the style sheets and the English to the top of a bundle, where they gzip better than among code. */
export function proseFirst(bundle) {
  const file = ts.createSourceFile('bundle.js', bundle, ts.ScriptTarget.Latest, true);
  let body = file;
  const findBody = (node) => (ts.isBlock(node) ? (body = node) : ts.forEachChild(node, findBody));
  findBody(file);
  const statements = body.statements.map(asArrow);
  const rankOf = (text) => ORDER.findIndex((kind) => kind.test(text));
  return `(function () {\n${statements.sort((a, b) => rankOf(a) - rankOf(b)).join('\n')}\n})();`;
}
