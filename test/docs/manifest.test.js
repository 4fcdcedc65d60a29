import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';
import * as classes from 'blunt-trauma/elements';
import ts from 'typescript';
import { SECTIONS } from '../../dist/notation/sections.js';
import { manifestText } from '../../scripts/manifest/manifest-text.js';
import { blocksIn, referenceBlocks, withReference } from '../../scripts/manifest/reference.js';
import { PAGES } from './manual.js';

const committed = readFileSync('custom-elements.json', 'utf8').replaceAll('\r\n', '\n');
const elements = JSON.parse(committed).modules.flatMap(({ declarations }) => declarations);

const unique = (names) => [...new Set(names)].sort();
const namesOf = (items) => unique(items.map(({ name }) => name));
/** An attribute's property goes without saying. */
const listed = (list) =>
  namesOf(elements.flatMap((element) => element[list]).filter(({ attribute }) => !attribute));
const found = (code, pattern) => [...code.matchAll(pattern)].map(([, match]) => match);

/** The code in a folder, without the comments that the manifest is made from. */
const codeIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8').replace(/\/\*.*?\*\//gs, ''))
    .join('\n');

const folderOf = (tag) => (tag === 'combat-scene' ? `src/scene/${tag}` : `src/elements/${tag}`);

/** The files that some code imports from the elements' folders, other than elements. */
const borrowedBy = (code) =>
  found(code, /from '\.\.\/(?:\.\.\/elements\/)?([\w-]+\/[\w-]+)\.js'/g)
    .filter((path) => !elements.some(({ tagName }) => path.endsWith(`/${tagName}`)))
    .map((path) => `src/elements/${path}.ts`)
    .filter(existsSync)
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n');

/** Parts are written as `part="a b"`, as the choices in `part=${…}`, or as the first argument of `table`. A section is one. */
const partsIn = (code) => [
  ...found(code, /\spart="([^"]*)"/g).flatMap((parts) => parts.replace(/\$\{.*?\}/g, '').match(/\S+/g) ?? []),
  ...found(code, /\spart=\$\{(.*?)\}/g).flatMap((choice) => found(choice, /[?:] '([\w-]+)'/g)),
  ...found(code, /\btable\(\s*'([\w-]+)'/g),
];

/** A box's mark and a tile's states are worked out, so they are no literals in a template. */
const MARKS = ['wound', 'bruise', 'tile', 'turn', 'target', 'acted', 'waiting', 'beaten'];

/** The public members of the class in a file, and of the base classes that it extends. */
function publicMembers(path) {
  const code = readFileSync(path, 'utf8');
  const file = ts.createSourceFile(path, code, 99, true);
  const { Static, Override, NonPublicAccessibilityModifier } = ts.ModifierFlags;
  const [parent] = found(code, /class \w+ extends (\w+)/g);
  const [base] = found(code, new RegExp(`import \\{ ${parent} \\} from '.*/([\\w-]+)\\.js'`, 'g'));
  const own = file.statements
    .find(ts.isClassDeclaration)
    .members.filter((member) => member.name && ts.isIdentifier(member.name))
    .filter(
      (member) =>
        !(ts.getCombinedModifierFlags(member) & (Static | Override | NonPublicAccessibilityModifier)),
    )
    .filter((member) => !ts.getJSDocTags(member).some(({ tagName }) => tagName.text === 'internal'))
    .map((member) => member.name.text);
  const folder = parent === 'CardElement' ? 'src/ui' : 'src/elements/base';
  return base ? [...own, ...publicMembers(`${folder}/${base}.ts`)] : own;
}

it('has a manifest that is not stale', () => {
  assert.ok(committed === manifestText(), 'custom-elements.json is stale. Run npm run manifest.');
});

it('lists every class that the package exports', () => {
  assert.deepEqual(namesOf(elements), unique(Object.keys(classes)));
});

for (const { name, tagName, attributes, members, events, slots, cssParts, cssProperties } of elements) {
  it(`lists exactly what <${tagName}> has`, () => {
    const own = codeIn(folderOf(tagName));
    const read = classes[name].attributeNames.filter((attribute) => attribute !== 'id');
    assert.deepEqual(namesOf(attributes), unique(read));
    const properties = attributes.map(({ fieldName }) => fieldName);
    for (const property of properties) assert.ok(property in classes[name].prototype, property);
    const declared = publicMembers(`${folderOf(tagName)}/${tagName}.ts`);
    assert.deepEqual(namesOf(members), unique([...properties, ...declared]));
    assert.deepEqual(namesOf(events), unique(found(own + borrowedBy(own), /emit\(\s*[\w.]+,\s*'([\w-]+)'/g)));
    assert.deepEqual(namesOf(slots), tagName === 'damage-monitor' ? ['', 'header'] : ['']);
    assert.deepEqual(namesOf(cssProperties), unique(found(codeIn('src'), /(--blunt-[\w-]+)/g)));
    for (const part of [...partsIn(own), ...(SECTIONS[tagName] ?? [])])
      assert.ok(namesOf(cssParts).includes(part), `The part ${part}`);
  });
}

it('lists exactly the parts that the source has', () => {
  assert.deepEqual(
    listed('cssParts'),
    unique([...partsIn(codeIn('src')), ...MARKS, ...Object.values(SECTIONS).flat()]),
  );
});

const blocks = referenceBlocks(JSON.parse(committed));

it('has tables in the manual that are not stale', async () => {
  for (const { path, text } of PAGES)
    assert.ok(text === (await withReference(path, text, blocks)), `${path} is stale. Run npm run manifest.`);
});

it('has each of the manifest’s tables in the manual once', () => {
  assert.deepEqual(PAGES.flatMap(({ text }) => blocksIn(text)).sort(), Object.keys(blocks).sort());
});

for (const element of elements) {
  it(`names all that <${element.tagName}> has in its own tables or the shared ones`, () => {
    const others = elements.filter((other) => other !== element).map(({ tagName }) => tagName);
    const tables = Object.entries(blocks).flatMap(([name, text]) => (others.includes(name) ? [] : [text]));
    const named = [
      ...found(tables.join('\n'), /^\| `([\w-]+)[`(]/gm),
      ...found(blocks['house-rules'], /`([\w-]+)`/g),
    ];
    const items = Object.values(element).filter(Array.isArray).flat();
    const missing = items.filter(({ name, attribute }) => name && !attribute && !named.includes(name));
    assert.deepEqual(missing, []);
  });
}

it('uses only listed parts and properties in the manual and the themes', () => {
  const themes = readdirSync('themes').map((name) => readFileSync(`themes/${name}`, 'utf8'));
  const text = [...PAGES.map((page) => page.text), ...themes].join('\n');
  for (const name of found(text, /(--[\w-]+):/g)) assert.ok(listed('cssProperties').includes(name), name);
  for (const name of found(text, /::part\(([\w-]+)/g)) assert.ok(listed('cssParts').includes(name), name);
});
