import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** The command of a copy of the built server, whose rules are one version on. */
export function laterVersion(t) {
  const folder = mkdtempSync(join(tmpdir(), 'blunt-trauma-later-'));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const name of ['dist', 'package.json']) cpSync(name, join(folder, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  const records = join(folder, 'dist/log/records.js');
  const source = readFileSync(records, 'utf8');
  assert.match(source, /RULES_VERSION = 1\b/);
  writeFileSync(records, source.replace('RULES_VERSION = 1', 'RULES_VERSION = 2'));
  return join(folder, 'dist/server/command.js');
}
