import { BRUISE_SHARE, dealsBruises, type Location, type Source } from './catalog.js';
import type { Character, Piece } from './schema.js';

/** An SP, and the piece that gives it. */
interface Layer {
  sp: number;
  piece?: Piece;
}

/** What a location has against each kind of damage. */
export interface Protection {
  wound: Layer;
  bruise: Layer;
}

/** Layers do not add: the best piece counts against Wounds and, separately, the best against Bruises. */
export function protectionAt({ armor }: Character, location: Location): Protection {
  const best: Protection = { wound: { sp: 0 }, bruise: { sp: 0 } };
  for (const piece of armor) {
    if (!piece.covers.includes(location)) continue;
    const sp = piece.sp - (piece.wear[location] ?? 0);
    const padding = Math.floor(sp * BRUISE_SHARE[piece.kind]);
    if (sp > best.wound.sp) best.wound = { sp, piece };
    if (padding > best.bruise.sp) best.bruise = { sp: padding, piece };
  }
  return best;
}

export interface Dealt {
  wounds: number;
  bruises: number;
  stopped: number;
  /** The piece that stopped it. */
  piece?: Piece;
}

export const bruisesOnly = ({ houseRules }: Character, source: Source) =>
  houseRules.bruises && dealsBruises(source);

/** What gets through armor to the track. */
export function throughArmor(
  character: Character,
  { wound, bruise }: Protection,
  amount: number,
  { source, armorPiercing }: { source: Source; armorPiercing?: boolean },
): Dealt {
  if (bruisesOnly(character, source)) {
    const stopped = Math.min(amount, bruise.sp);
    return { wounds: 0, bruises: amount - stopped, stopped, piece: bruise.piece };
  }
  const { bruises, stoppedBulletsBruise } = character.houseRules;
  const stopped = Math.min(amount, armorPiercing ? Math.floor(wound.sp / 2) : wound.sp);
  const passesOn = bruises && (source === 'impact' || (source === 'ballistic' && stoppedBulletsBruise));
  return {
    wounds: amount - stopped,
    bruises: passesOn ? Math.max(0, stopped - bruise.sp) : 0,
    stopped,
    piece: wound.piece,
  };
}

export function wearDown(character: Character, worn: Piece, location: Location): Character {
  const wear = { ...worn.wear, [location]: (worn.wear[location] ?? 0) + 1 };
  return {
    ...character,
    armor: character.armor.map((piece) => (piece === worn ? { ...piece, wear } : piece)),
  };
}

/** The modifier that all the character's armor puts on movement: 0 or less. */
export const mobilityOf = ({ armor }: Character) =>
  armor.reduce((total, { mobility }) => total - mobility, 0);
