import type { Character, RulesetId } from '../../rules/rulesets.js';
import { heavyGearView } from './heavy-gear.js';
import { mektonView } from './mekton.js';
import type { MonitorView } from './view.js';

const VIEWS: Record<RulesetId, MonitorView<Character>> = { mekton: mektonView, 'heavy-gear': heavyGearView };

export const viewOf = ({ ruleset }: Character) => VIEWS[ruleset];
