import { html, nothing } from 'lit';
import { armorAgainst } from '../../rules/heavy-gear/armor.js';
import type * as HeavyGearCatalog from '../../rules/heavy-gear/catalog.js';
import { mobilityOf, protectionAt, throughArmor } from '../../rules/mekton/armor.js';
import type * as MektonCatalog from '../../rules/mekton/catalog.js';
import { LIMITS } from '../../rules/limits.js';
import type { Character, HeavyGear, Mekton, RulesetId } from '../../rules/rulesets.js';
import { number } from '../../text/numbers.js';
import { t, type TextKey } from '../../text/words.js';

/** How the picker shows one rule set. */
export interface PickerView<C> {
  /** What the numbers in the table mean. */
  hint: TextKey;
  /** Numbers on a piece besides its strength. */
  extras: string[];
  /** The points of armor that a location has against a source, and anything to add about them. */
  against(character: C, location: string, source: string): [points: number, remark?: unknown];
  penalty?(character: C): string;
}

const mekton: PickerView<Mekton.Character> = {
  hint: 'stops-hint',
  extras: ['mobility'],
  against(character, location: MektonCatalog.Location, source: MektonCatalog.Source) {
    const protection = protectionAt(character, location);
    const { stopped } = throughArmor(character, protection, LIMITS.damage, { source });
    const amount = throughArmor(character, protection, stopped, { source }).bruises;
    return [stopped, amount ? html`<small class="bruise">${t('some-bruise', { amount })}</small>` : nothing];
  },
  penalty: (character) =>
    mobilityOf(character) ? t('mobility-penalty', { amount: number(mobilityOf(character)) }) : '',
};

const heavyGear: PickerView<HeavyGear.Character> = {
  hint: 'adds-hint',
  extras: [],
  against: (character, location: HeavyGearCatalog.Location, source: HeavyGearCatalog.Source) => [
    armorAgainst(character, { location, source }).value,
  ],
};

const VIEWS: Record<RulesetId, PickerView<Character>> = { mekton, 'heavy-gear': heavyGear };

export const viewOf = ({ ruleset }: Character) => VIEWS[ruleset];
