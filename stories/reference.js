// Turns the manifest into Storybook's controls and API tables.
import manifest from '../custom-elements.json';
import { SECTIONS } from '../src/notation/sections.ts';
import { LOCATIONS } from '../src/rules/mekton/catalog.ts';

export const ELEMENTS = manifest.modules.flatMap(({ declarations }) => declarations);

function attributeControl({ name, type: { text } }, tag) {
  const ticks = { show: SECTIONS[tag], hide: SECTIONS[tag], locations: LOCATIONS }[name];
  if (ticks) return { control: 'inline-check', options: ticks };
  const options = [...text.matchAll(/'([^']+)'/g)].map(([, option]) => option);
  if (options.length > 0) return { control: 'select', options };
  return { control: text.includes('string') ? 'text' : text };
}

const styleControl = ({ name }) => ({ control: /font|radius/.test(name) ? 'text' : 'color' });

const signature = ({ name, parameters = [] }) =>
  `${name}(${parameters.map((parameter) => parameter.name).join(', ')})`;

/** A row with a control is keyed by its name. The others are not, since a part can be named as an attribute is. */
const rows = (category, items, controlFor) =>
  items.map((item) => [
    controlFor ? item.name : `${category} ${item.name}`,
    {
      name: item.kind === 'method' ? signature(item) : item.name || '(default)',
      description: item.description,
      table: { category, type: { summary: (item.type ?? item.return?.type)?.text } },
      ...(controlFor?.(item) ?? { control: false }),
    },
  ]);

/** The parts of a story file's default export that describe a tag. */
export function reference(tag) {
  const element = ELEMENTS.find(({ tagName }) => tagName === tag);
  const members = (wanted) => element.members.filter(({ kind, attribute }) => kind === wanted && !attribute);
  return {
    parameters: { docs: { description: { component: `\`<${tag}>\`: ${element.description}` } } },
    argTypes: Object.fromEntries([
      ...rows('attributes', element.attributes, (each) => attributeControl(each, tag)),
      ...rows('properties', members('field')),
      ...rows('methods', members('method')),
      ...rows('events', element.events),
      ...rows('slots', element.slots),
      ...rows('parts', element.cssParts),
      ...rows('custom properties', element.cssProperties, styleControl),
    ]),
  };
}
