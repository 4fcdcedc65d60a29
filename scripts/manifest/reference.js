// The manual's tables of attributes, members, events and parts. A page asks for one by name, between two comments.
import { format, resolveConfig } from 'prettier';

const BLOCK = /<!-- manifest: ([\w-]+) -->.*?<!-- \/manifest -->/gs;

const code = (text) => `\`${text}\``;

const listOf = (words, type) => new Intl.ListFormat('en-GB', { type }).format(words);

const described = ({ description }) => description.replaceAll('\n', ' ');

/** An attribute that takes one of a few words names them, unless its description does. */
function attributeRow(attribute) {
  const words = [...attribute.type.text.matchAll(/'([^']+)'/g)].map(([, word]) => code(word));
  const isTold = words.every((word) => attribute.description.includes(word));
  const takes = isTold ? '' : ` It takes ${listOf(words, 'disjunction')}.`;
  return [code(attribute.name), described(attribute) + takes];
}

function memberRow(member) {
  const { kind, name, parameters = [], readonly } = member;
  const list = parameters.map((each) => each.name + (each.optional || each.default ? '?' : '')).join(', ');
  return [
    code(kind === 'method' ? `${name}(${list})` : name),
    described(member) + (readonly ? ' Read-only.' : ''),
  ];
}

const eventRow = (event) => [
  code(event.name),
  described(event),
  code(event.type.text.replace(/^CustomEvent<(.*)>$/, '$1')),
];

const plainRow = (item) => [item.name ? code(item.name) : 'The default', described(item)];

/** The lists of the manifest, in the order in which a page gives them. */
const LISTS = {
  attributes: { title: 'Attributes', columns: ['Attribute', 'Meaning'], row: attributeRow },
  members: { title: 'Properties and methods', columns: ['Member', 'Meaning'], row: memberRow },
  events: { title: 'Events', columns: ['Event', 'Fires when', '`detail`'], row: eventRow },
  slots: { title: 'Slots', columns: ['Slot', 'Holds'], row: plainRow },
  cssStates: { title: 'Custom states', columns: ['State', 'Holds while'], row: plainRow },
  cssParts: { title: 'Parts', columns: ['Part', 'Is'], row: plainRow },
  cssProperties: { title: 'Custom properties', columns: ['Property', 'Sets'], row: plainRow },
};

function table(list, items) {
  const { columns, row } = LISTS[list];
  return [columns, columns.map(() => '---'), ...items.map(row)]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}

/** An attribute's property goes without saying. */
const itemsOf = (element, list) => element[list].filter(({ attribute }) => !attribute);

const has = (items, { name, description }) =>
  items.some((item) => item.name === name && item.description === description);

const without = (items, others) => items.filter((item) => !has(others, item));

const sharedBy = ([first, ...rest], list) =>
  itemsOf(first, list).filter((item) => rest.every((element) => has(element[list], item)));

/** The text of each block, by its name. What several elements share is in a block of its own, and not in theirs. */
export function referenceBlocks({ modules }) {
  const elements = modules.flatMap(({ declarations }) => declarations);
  const tagged = (...tags) => elements.filter(({ tagName }) => tags.includes(tagName));
  const ofAll = (list) => sharedBy(elements, list);
  const ofSome = (tags, list) => without(sharedBy(tagged(...tags), list), ofAll(list));

  const houseRules = ofAll('attributes').filter(({ description }) => /house rule:/i.test(description));
  const houseRuleNames = houseRules.map(({ name }) => code(name));
  const character = ofSome(['damage-monitor', 'armor-picker'], 'attributes').filter(
    ({ name }) => name !== 'hide',
  );
  const saving = (list) => ofSome(['damage-monitor', 'combat-scene'], list);
  const elsewhere = { attributes: [...character, ...saving('attributes')], members: saving('members') };

  const tablesOf = (element) =>
    Object.entries(LISTS)
      .flatMap(([list, { title }]) => {
        const own = without(itemsOf(element, list), [...ofAll(list), ...(elsewhere[list] ?? [])]);
        return own.length ? [`## ${title}`, table(list, own)] : [];
      })
      .join('\n\n');

  return {
    attributes: table('attributes', without(ofAll('attributes'), houseRules)),
    'house-rules': `The house rules are ${listOf(houseRuleNames, 'conjunction')}.`,
    character: table('attributes', character),
    saving: ['attributes', 'members'].map((list) => table(list, saving(list))).join('\n\n'),
    parts: table('cssParts', ofAll('cssParts')),
    'custom-properties': table('cssProperties', ofAll('cssProperties')),
    ...Object.fromEntries(elements.map((element) => [element.tagName, tablesOf(element)])),
  };
}

/** The names of the blocks that a page asks for. */
export const blocksIn = (text) => [...text.matchAll(BLOCK)].map(([, name]) => name);

/** A page's text, with each of its blocks written afresh. */
export async function withReference(path, text, blocks) {
  if (!blocksIn(text).length) return text;
  const filled = text.replace(BLOCK, (_, name) => {
    if (!(name in blocks))
      throw new Error(`${path} asks for "${name}", which the manifest has no table for.`);
    return `<!-- manifest: ${name} -->\n\n${blocks[name]}\n\n<!-- /manifest -->`;
  });
  return format(filled, { ...(await resolveConfig(path)), filepath: path });
}
