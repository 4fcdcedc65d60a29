// What each tag takes in a framework's template. The files in types/ hand these to React, Vue and Svelte.

/** What an attribute of each type takes, where that is more than the type. */
const TAKES = { number: 'Numeric', boolean: 'Flag' };

/** The properties that take more than an attribute can say. */
const OBJECTS = {
  'damage-monitor': { character: 'Spec' },
  'armor-picker': { armor: "string | Spec['armor']" },
  'called-shot-calc': { attack: 'Attack' },
};

const HEAD = `import type { Attack, Spec } from '../rules/index.js';

type Numeric = number | \`\${number}\` | '';
type Flag = boolean | '' | 'true' | 'false' | 'on' | 'off' | 'yes' | 'no';
`;

function propsOf({ tagName, attributes, members }) {
  const types = new Map(attributes.map(({ fieldName, type }) => [fieldName, TAKES[type.text] ?? type.text]));
  for (const [name, type] of Object.entries(OBJECTS[tagName] ?? {})) types.set(name, type);
  return [...types].flatMap(([property, type]) => {
    const { description, attribute = property } = members.find(({ name }) => name === property);
    return [...new Set([attribute, property])].map(
      (name) => `    /** ${description} */\n    '${name}'?: ${type} | null | undefined;\n`,
    );
  });
}

/** The text of a declaration file, from the manifest. */
export function propsText({ modules }) {
  const tags = modules
    .flatMap(({ declarations }) => declarations)
    .map((element) => `  '${element.tagName}': {\n${propsOf(element).join('')}  };\n`);
  return `${HEAD}\nexport interface Props {\n${tags.join('')}}\n`;
}
