// Stands in for lit-html in the classic script. The elements use no directive, so this has only text,
// attribute, property and event bindings. As in Lit, only a template's static strings are parsed as HTML.
export const nothing = Symbol();

class Result {
  constructor(strings, values, isSvg) {
    Object.assign(this, { strings, values, isSvg });
  }
}

export const html = (strings, ...values) => new Result(strings, values, false);
export const svg = (strings, ...values) => new Result(strings, values, true);

/** Marks a binding inside a tag. */
const HOLE = '§';

// It has Lit's name, so that a page's `trusted-types` list is the same for the script and the modules.
const policy = globalThis.trustedTypes?.createPolicy('lit-html', { createHTML: (markup) => markup });
const prepared = new Map();

function nodesOf(root) {
  const walker = document.createTreeWalker(root);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes;
}

/** Parses a template once, and lists its bindings as `[node, attribute?, static text?]`. */
function prepare({ strings, isSvg }) {
  const markup = strings
    .reduce((text, next) => text + (/<[^>]*$/.test(text) ? HOLE : '<!---->') + next)
    // A bound attribute is renamed, so that SVG does not try to read the mark as a number.
    .replace(/=("[^"]*§|§)/g, '§$&');
  const template = document.createElement('template');
  const wrapped = isSvg ? `<svg>${markup}</svg>` : markup;
  template.innerHTML = policy?.createHTML(wrapped) ?? wrapped;
  const { content } = template;
  if (isSvg) content.replaceChildren(...content.firstChild.childNodes);
  const bindings = nodesOf(content).flatMap((node, index) => {
    if (node instanceof Comment) return [[index]];
    return [...(node.attributes ?? [])]
      .filter(({ name }) => name.endsWith(HOLE) && node.attributes.removeNamedItem(name))
      .map(({ name, value }) => [index, name.slice(0, -1), value.split(HOLE)]);
  });
  return [content, bindings];
}

/** Each kind of part is a function that takes its values off the front of a list. */
function attributePart(element, name, texts) {
  let held = nothing;
  if (name[0] === '@') element.addEventListener(name.slice(1), (event) => held?.call?.(null, event));
  return (values) => {
    const value =
      texts.length === 2 && !texts.join('')
        ? values.shift()
        : texts.reduce((text, next) => text + values.shift() + next);
    if (value === held) return;
    held = value;
    if (name[0] === '.') element[name.slice(1)] = value;
    else if (value === nothing) element.removeAttribute(name);
    else if (name[0] !== '@') element.setAttribute(name, value ?? '');
  };
}

/** A part for the nodes before `end`. */
export function childPart(end) {
  const start = new Comment();
  end.before(start);
  let kind;
  let held;
  const clearAfter = (node) => {
    while (node.nextSibling !== end) node.nextSibling.remove();
  };
  return (values) => {
    const value = values.shift();
    const last = kind;
    kind = value instanceof Result ? value.strings : value instanceof Node ? value : Array.isArray(value);
    let added;
    if (kind !== last) {
      clearAfter(start);
      held = [];
      added = kind === value ? value : new Text();
    }
    if (value instanceof Result) {
      if (added) {
        if (!prepared.has(kind)) prepared.set(kind, prepare(value));
        const [content, bindings] = prepared.get(kind);
        const nodes = nodesOf((added = document.importNode(content, true)));
        held = bindings.map(([index, name, texts]) =>
          (name ? attributePart : childPart)(nodes[index], name, texts),
        );
      }
      const own = [...value.values];
      for (const part of held) part(own);
    } else if (Array.isArray(value)) {
      added = undefined;
      value.forEach((item, index) => {
        const mark = held[index]?.[0] ?? end.parentNode.insertBefore(new Comment(), end);
        (held[index] ??= [mark, childPart(mark)])[1]([item]);
      });
      held.length = value.length;
      clearAfter(held.at(-1)?.[0] ?? start);
    } else if (!kind) {
      const text = String(value === nothing ? '' : (value ?? ''));
      const node = added ?? start.nextSibling;
      if (node.data !== text) node.data = text;
    }
    if (added) end.before(added);
  };
}
