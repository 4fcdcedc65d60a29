import { createCharacter } from '../../rules/character.js';
import { RulesError } from '../../rules/errors.js';
import type { Character } from '../../rules/rulesets.js';
import { readFoundry } from './foundry.js';
import { leftOut, type Imported } from './imported.js';
import { valueAt } from './json.js';
import { readRoll20 } from './roll20.js';

/** Each tool, with the field that tells its files from others. */
const TOOLS = [
  { tool: 'foundry', sign: 'system', read: readFoundry },
  { tool: 'roll20', sign: 'schema_version', read: readRoll20 },
] as const;

/** Reads an export from Roll20 or Foundry. Those have no house rules, so it takes `usual`'s. */
export function readForeign(json: unknown, usual?: Character): Imported {
  const source = TOOLS.find(({ sign }) => valueAt(json, sign));
  if (!source) throw new RulesError('not-a-sheet', '');
  const { spec, notes, unused } = source.read(json);
  const character = createCharacter(spec);
  if (usual?.ruleset === character.ruleset) character.houseRules = { ...usual.houseRules };
  const given = Object.entries(spec).filter(([field, value]) => field !== 'ruleset' && value !== undefined);
  return {
    characters: [character],
    given: [Object.fromEntries(given)],
    notes: [{ code: 'imported-from', tool: source.tool }, ...notes, ...leftOut(unused)],
  };
}
