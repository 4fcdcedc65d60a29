import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';

const found = (code, pattern) => [...code.matchAll(pattern)].map(([, match]) => match);

const namedUnder = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .flatMap((name) =>
      found(readFileSync(`${folder}/${name}`, 'utf8'), /\bicon(?:Button)?(?:: |\()'([\w-]+)'/g),
    );

it('draws no icon in a sheet that only comes with a feature', () => {
  const ofFeatures = found(readFileSync('src/ui/parts/feature-icons.ts', 'utf8'), /^ {2}'?([\w-]+)'?:/gm);
  const lacking = (folder) => namedUnder(folder).filter((name) => ofFeatures.includes(name));
  assert.deepEqual([...lacking('src/ui'), ...lacking('src/elements')], []);
  assert.notDeepEqual(lacking('src/scene'), []);
});
