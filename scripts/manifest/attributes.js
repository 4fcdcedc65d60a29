// The analyzer knows Lit's `@property`. Our attributes are members with `@attribute`, and those of merged interfaces.
import { ts } from '@custom-elements-manifest/analyzer';

const kebab = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

const isAttribute = (member) =>
  ts.getDecorators(member)?.some(({ expression }) => expression.expression?.text === 'attribute');

/** The members of an interface, and of those that it extends. */
function membersOf(name, interfaces) {
  const declared = interfaces.find((each) => each.name.text === name);
  const parents = declared?.heritageClauses?.flatMap(({ types }) => types) ?? [];
  return [
    ...(declared?.members ?? []),
    ...parents.flatMap(({ expression }) => membersOf(expression.text, interfaces)),
  ];
}

/** An attribute and its property. `Written<T>` is a `T` as an attribute, and an accessor's attribute is text. */
function describe(member) {
  const name = member.name.text;
  const description = member.jsDoc.at(-1).comment;
  const written = member.type.typeName?.text === 'Written' && member.type.typeArguments[0].getText();
  const own = member.type.getText();
  const text = ts.isGetAccessor(member) ? 'string' : written || own;
  const taken = written
    ? [...new Set([...written.split(' | '), 'string', 'null', 'undefined'])].join(' | ')
    : own;
  return {
    attribute: { name: kebab(name), type: { text }, description, fieldName: name },
    field: { kind: 'field', name, type: { text: taken }, description, attribute: kebab(name) },
  };
}

/** The analyzer's classes, each with the attributes that it declares. */
export function withAttributes(classes, files) {
  const statements = files.flatMap((file) => file.statements);
  const interfaces = statements.filter(ts.isInterfaceDeclaration);
  return classes.map((declaration) => {
    const node = statements.find(
      (each) => ts.isClassDeclaration(each) && each.name.text === declaration.name,
    );
    const own = [...(node?.members.filter(isAttribute) ?? []), ...membersOf(declaration.name, interfaces)];
    const described = own.map(describe);
    return {
      ...declaration,
      attributes: described.map(({ attribute }) => attribute),
      members: [...described.map(({ field }) => field), ...(declaration.members ?? [])],
    };
  });
}
