// The `storage-key` that readers' marks are saved under. Another rule set under the same key would replace their sheet.
import { RULESET_IDS } from '../../../src/notation/character.js';
import type { RulesetId } from '../../../src/rules/rulesets.js';
import type { Fighter, Scene } from './campaign.js';

export const storageKey = ({ key, givenKeys }: Fighter | Scene, ruleset: RulesetId) =>
  givenKeys[ruleset] ?? `${key}-${ruleset}`;

/** Whoever is published under a key, in any rule set. */
export const ownerOf = <Owner extends Fighter | Scene>(owners: Owner[], key: string) =>
  owners.find((owner) => RULESET_IDS.some((ruleset) => storageKey(owner, ruleset) === key));

/** What starts the key of each foe in a scene. The rest is the foe's own, so one who leaves and returns has the same. */
export const foeKeyStart = (sceneKey: string) => `${sceneKey}.`;
