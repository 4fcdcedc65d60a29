import ts from 'typescript';

const PUBLIC_MODULES = ['src/rules/index.ts', 'src/elements/index.ts'];

const isOurs = (symbol) =>
  symbol.declarations?.every((node) => !node.getSourceFile().fileName.includes('node_modules'));

const isHidden = (symbol) =>
  symbol.name.startsWith('#') ||
  symbol.declarations?.some(
    (node) =>
      ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier ||
      ts.getJSDocTags(node).some((tag) => tag.tagName.text === 'internal'),
  );

/** Every property that a page can reach from the package's exports. */
function publicNames(program, checker) {
  const names = new Set();
  const seen = new Set();
  const visit = (type) => {
    if (seen.has(type)) return;
    seen.add(type);
    type.types?.forEach(visit);
    if (!(type.flags & ts.TypeFlags.Object)) return;
    if (type.objectFlags & ts.ObjectFlags.Reference) checker.getTypeArguments(type).forEach(visit);
    for (const { type: element } of checker.getIndexInfosOfType(type)) visit(element);
    for (const signature of type.getCallSignatures()) {
      [signature.getReturnType(), ...signature.parameters.map(checker.getTypeOfSymbol)].forEach(visit);
    }
    for (const property of type.getProperties()) {
      if (isOurs(property) === false || isHidden(property)) continue;
      names.add(property.name);
      visit(checker.getTypeOfSymbol(property));
    }
  };
  for (const file of PUBLIC_MODULES) {
    for (const alias of checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(file)),
    )) {
      const symbol = checker.getAliasedSymbol(alias);
      visit(
        symbol.flags & ts.SymbolFlags.Type
          ? checker.getDeclaredTypeOfSymbol(symbol)
          : checker.getTypeOfSymbol(symbol),
      );
    }
  }
  return names;
}

/**
 * The property names that the minifier may shorten: those that the source reads as declared members of its
 * own types, and never as data, through a string, on a type of the platform's or in the public API.
 */
export function privateNames(entry, untypedSources) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram([entry, ...PUBLIC_MODULES], options);
  const checker = program.getTypeChecker();
  const kept = publicNames(program, checker);
  /** Each declaration of ours that the source reads by name. */
  const read = new Map();
  /** Keys of objects that have no declared type. One that is never read by name is data. */
  const untyped = [];

  /** Our declarations of a member. If it has any other, or none, the name is kept. */
  function declarationsOf(type, name) {
    const apparent = checker.getApparentType(type.getNonNullableType());
    const members = name
      ? (apparent.types ?? [apparent]).flatMap((each) => each.getProperty(name) ?? [])
      : [];
    if (members.length && members.every(isOurs)) return members.flatMap(({ declarations }) => declarations);
    kept.add(name);
    return [];
  }

  function use(owner, { text }) {
    for (const declaration of declarationsOf(checker.getTypeAtLocation(owner), text))
      read.set(declaration, text);
  }

  const visit = (node) => {
    const { parent } = node;
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    if (ts.isPropertyAccessExpression(node)) use(node.expression, node.name);
    else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent) && !node.dotDotDotToken) {
      use(parent, node.propertyName ?? node.name);
    } else if (parent && ts.isObjectLiteralExpression(parent) && node.name) {
      const expected = checker.getContextualType(parent);
      if (!expected || declarationsOf(expected, node.name.text).includes(node)) untyped.push(node);
    } else if (ts.isStringLiteralLike(node) && !ts.isTaggedTemplateExpression(parent)) {
      // A whole string may be a key, in either case, and so may a wording's placeholder.
      kept.add(node.text.replace(/-(.)/g, (_, letter) => letter.toUpperCase()));
      for (const [, name] of node.text.matchAll(/\{@?(\w+)/g)) kept.add(name);
    }
    ts.forEachChild(node, visit);
  };
  for (const file of program.getSourceFiles()) if (!file.fileName.includes('node_modules')) visit(file);
  // The stand-ins have no types to go by.
  for (const source of untypedSources) for (const [name] of source.matchAll(/(?<=\.)\w+/g)) kept.add(name);
  for (const key of untyped) if (!read.has(key)) kept.add(key.name.text);
  return [...new Set(read.values())].filter((name) => !kept.has(name) && !name.startsWith('#'));
}
