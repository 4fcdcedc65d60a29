import ts from 'typescript';

/** Moves the style sheets and the English to the top of a bundle, where they gzip better than among code. */
export function proseFirst(bundle) {
  const file = ts.createSourceFile('bundle.js', bundle, ts.ScriptTarget.Latest, true);
  let body = file;
  const findBody = (node) => (ts.isBlock(node) ? (body = node) : ts.forEachChild(node, findBody));
  findBody(file);
  const statements = body.statements.map((statement) => statement.getText());
  const rankOf = (text) =>
    [/^.use strict/, /^\w+ \w+ = css`/, /^\w+ WORDINGS = /, /^/].findIndex((kind) => kind.test(text));
  return `(function () {\n${statements.sort((a, b) => rankOf(a) - rankOf(b)).join('\n')}\n})();`;
}
