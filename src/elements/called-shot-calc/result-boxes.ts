import { html } from 'lit';
import { LOCATIONS } from '../../rules/mekton/catalog.js';
import type { Character, HeavyGear, Mekton, RulesetId } from '../../rules/rulesets.js';
import { label } from '../../ui/text/words.js';
import { rowBoxes, shockTracks } from '../../ui/parts/boxes.js';

const rowsAt = (character: Mekton.Character, hit: readonly string[], before?: Mekton.Character) =>
  LOCATIONS.filter((location) => hit.includes(location)).map(
    (location) =>
      html`<div class="track">
        <span class="caps">${label(location)}</span>${rowBoxes(character, location, { before })}
      </div>`,
  );

interface Boxes {
  at(character: Character, hit: readonly string[], before?: Character): unknown[];
}

const BOXES: Record<RulesetId, Boxes> = {
  mekton: { at: rowsAt },
  'heavy-gear': {
    at: (character: HeavyGear.Character, _, before?: HeavyGear.Character) => shockTracks(character, before),
  },
};

/** The boxes to show beside a result: Mekton's rows at the locations that were hit, or the shock tracks. */
export const boxesAt = (character: Character, hit: readonly string[], before?: Character) =>
  BOXES[character.ruleset].at(character, hit, before?.ruleset === character.ruleset ? before : undefined);
