import { createCharacter } from '../../rules/character.js';
import { RulesError } from '../../rules/errors.js';
import { readFoundry } from './foundry.js';
import { leftOut, type Imported } from './imported.js';
import { valueAt } from './json.js';
import { readRoll20 } from './roll20.js';

/** Each tool, with the field that tells its files from others. */
const TOOLS = [
  { tool: 'foundry', sign: 'system', read: readFoundry },
  { tool: 'roll20', sign: 'schema_version', read: readRoll20 },
] as const;

/** Reads an export from Roll20 or Foundry. */
export function readForeign(json: unknown): Imported {
  const source = TOOLS.find(({ sign }) => valueAt(json, sign));
  if (!source) throw new RulesError('not-a-sheet', '');
  const { spec, notes, unused } = source.read(json);
  const given = Object.entries(spec).filter(([field, value]) => field !== 'ruleset' && value !== undefined);
  return {
    characters: [createCharacter(spec)],
    given: [Object.fromEntries(given)],
    notes: [{ code: 'imported-from', tool: source.tool }, ...notes, ...leftOut(unused)],
  };
}
