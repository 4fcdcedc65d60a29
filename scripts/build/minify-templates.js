import { transformSync } from 'esbuild';
import ts from 'typescript';

/** Stands for each `${…}` while a template is handled as one string. */
const HOLE = '\uE000';

// Not \s, which would also take no-break spaces.
const SPACE = /[ \t\r\n]+/g;
const LINE_BREAK = /[ \t\r]*\n[ \t\r\n]*/g;
const QUOTED = /("[^"]*"|'[^']*')/;
const VERBATIM = /^<(pre|textarea)[\s>]/;
const MARKUP = new RegExp(
  `(${[
    String.raw`<pre[\s>][^]*?</pre\s*>`,
    String.raw`<textarea[\s>][^]*?</textarea\s*>`,
    `</?[a-zA-Z${HOLE}](?:"[^"]*"|'[^']*'|[^"'>])*>`,
  ].join('|')})`,
);

/** Splits at a pattern with one group, and changes the matches and what lies between them. */
const rewrite = (text, pattern, match, between) =>
  text
    .split(pattern)
    .map((part, index, parts) => (index % 2 ? match(part) : between(part, index, parts)))
    .join('');

function minifyTag(tag) {
  if (VERBATIM.test(tag)) return tag;
  return rewrite(
    tag,
    QUOTED,
    (value) => value.replace(LINE_BREAK, ' '),
    (rest) => rest.replace(SPACE, ' ').replace(/ >$/, '>'),
  );
}

function minifyText(text, index, parts) {
  return text.replace(SPACE, (space, start) => {
    const afterTag = start === 0 && index > 0;
    const beforeTag = start + space.length === text.length && index < parts.length - 1;
    return space.includes('\n') && (afterTag || beforeTag) ? '' : ' ';
  });
}

function minifyMarkup(markup) {
  const uncommented = markup.replace(/<!--[^]*?-->/g, (comment) => (comment.includes(HOLE) ? comment : ''));
  return rewrite(uncommented, MARKUP, minifyTag, minifyText);
}

function minifyCss(css) {
  if (!css.includes(HOLE)) {
    const { code, warnings } = transformSync(css, { loader: 'css', minify: true, logLevel: 'silent' });
    // esbuild leaves the values of custom properties as they are.
    if (warnings.length === 0) return code.trim().replace(/([:,]) /g, '$1');
  }
  // A fragment, or a sheet with holes, cannot be parsed, so it only loses white space and comments.
  return rewrite(
    css,
    /(\/\*[^]*?\*\/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')/,
    (token) => (token.startsWith('/*') && !token.includes(HOLE) ? '' : token),
    (rest) => rest.replace(SPACE, ' ').replace(/ ?([{};,]) ?|(:) /g, '$1$2'),
  );
}

const MINIFIERS = new Map([
  ['html', minifyMarkup],
  ['svg', minifyMarkup],
  ['css', minifyCss],
]);

function editsFor(template, minify) {
  const pieces = ts.isTemplateExpression(template)
    ? [template.head, ...template.templateSpans.map((span) => span.literal)]
    : [template];
  const texts = minify(pieces.map((piece) => piece.text).join(HOLE)).split(HOLE);
  if (texts.length !== pieces.length) throw new Error('A template contains the reserved character U+E000.');
  return pieces.map((piece, index) => ({
    start: piece.getStart() + 1,
    end: piece.end - (index === pieces.length - 1 ? '`' : '${').length,
    text: texts[index].replace(/\\|`|\$\{/g, '\\$&'),
  }));
}

/**
 * Minifies the html, svg and css templates of a TypeScript source.
 *
 * In markup, white space that holds a line break and touches a tag is dropped, as in JSX, and any
 * other run becomes one space. Write `${' '}` for a space that must stay next to a tag.
 */
export function minifyTemplates(source) {
  const edits = [];
  const visit = (node) => {
    const minify = ts.isTaggedTemplateExpression(node) && MINIFIERS.get(node.tag.getText());
    if (minify) edits.push(...editsFor(node.template, minify));
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest, true));
  return edits
    .sort((a, b) => b.start - a.start)
    .reduce((code, { start, end, text }) => code.slice(0, start) + text + code.slice(end), source);
}
