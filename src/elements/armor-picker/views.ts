import { armorAgainst } from '../../rules/heavy-gear/armor.js';
import type * as HeavyGearCatalog from '../../rules/heavy-gear/catalog.js';
import { mobilityOf } from '../../rules/mekton/armor.js';
import type * as MektonCatalog from '../../rules/mekton/catalog.js';
import { stoppedAt } from '../../rules/mekton/stopping.js';
import type { Character, HeavyGear, Mekton, RulesetId } from '../../rules/rulesets.js';
import { number } from '../../ui/text/numbers.js';
import { t } from './english.js';

/** How the picker shows one rule set. */
export interface PickerView<C> {
  /** What the numbers in the table mean. */
  hint: 'stops-hint' | 'adds-hint';
  /** The numbers on a piece. The first is its strength. */
  numbers: [string, ...string[]];
  /** The points of armor that a location has against a source, and how many of them still bruise. */
  against(character: C, location: string, source: string): { stopped: number; bruises?: number };
  penalty?(character: C): string;
}

const mekton: PickerView<Mekton.Character> = {
  hint: 'stops-hint',
  numbers: ['sp', 'mobility'],
  against: (character, location: MektonCatalog.Location, source: MektonCatalog.Source) =>
    stoppedAt(character, location, source),
  penalty: (character) =>
    mobilityOf(character) ? t('mobility-penalty', { amount: number(mobilityOf(character)) }) : '',
};

const heavyGear: PickerView<HeavyGear.Character> = {
  hint: 'adds-hint',
  numbers: ['value'],
  against: (character, location: HeavyGearCatalog.Location, source: HeavyGearCatalog.Source) => ({
    stopped: armorAgainst(character, { location, source }).value,
  }),
};

const VIEWS: Record<RulesetId, PickerView<Character>> = { mekton, 'heavy-gear': heavyGear };

export const viewOf = ({ ruleset }: Character) => VIEWS[ruleset];
