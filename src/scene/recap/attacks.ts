// A recap's sentences for attacks.
import type { Blow } from '../../sheet/blows.js';
import { attackName, nameOf } from '../../ui/text/names.js';
import { holdName } from '../../ui/text/sentences.js';
import { label, word } from '../../ui/text/words.js';
import { harmIn, listNames, ofCode, placesOf, statusIn } from './phrases.js';
import { t } from '../english.js';

/** A blow, and whom it was aimed at. */
export interface Attacked extends Blow {
  target: string;
}

const MANEUVERS = ['trip', 'trip-attack', 'lock', 'pin'];

const isManeuver = ({ score }: Blow) => !!score && !score.weaponName && MANEUVERS.includes(score.weapon);

const hasFumbled = ({ steps }: Blow) => ofCode(steps, 'fumble').some(({ side }) => side === 'attack');

const isHit = ({ score }: Blow) => score?.code === 'attack-hit';

/** A plain attack that came to nothing, so that it can share a sentence. */
export const isInVain = (blow: Blow) =>
  !!blow.score?.by && !blow.score.blast && !isManeuver(blow) && !harmIn(blow.steps) && !statusIn(blow.steps);

/** " twice, in the torso and head" */
function whereOf({ steps }: Blow): string {
  const [places, amount] = [placesOf(steps), ofCode(steps, 'hit').length];
  if (amount < 2) return places && word('recap-in', { places });
  return word(`recap-${amount === 2 ? 'twice' : 'times'}${places && '-in'}`, { amount, places });
}

function tellManeuver({ score, steps }: Blow, target: string): string[] {
  const { weapon, by, code } = score!;
  const name = by ?? word('recap-somebody');
  const isTrip = weapon.startsWith('trip');
  if (code === 'attack-missed')
    return [t(isTrip ? 'recap-trip-missed' : 'recap-hold-missed', { name, target })];
  const [held] = ofCode(steps, 'held');
  const [rival] = ofCode(steps, 'hold-stands', 'hold-taken');
  const own = word(`recap-${isTrip ? 'trip' : held ? weapon : 'grapple'}`, {
    name,
    target,
    location: held?.location,
  });
  const deed = rival ? word(`recap-${rival.code}`, { deed: own, hold: holdName(rival.by) }) : own;
  const [outcome, status] = [harmIn(steps, !held), statusIn(steps)];
  return [
    outcome ? t('recap-deed-harm', { deed, outcome }) : t('recap-deed', { deed }),
    status ? label(`recap-status-${status}`, { name: target }) : '',
  ];
}

export function tellBlow(blow: Attacked): string[] {
  const { score, steps } = blow;
  const target = nameOf({ name: blow.target });
  if (!score) return [t('recap-impossible', { target })];
  if (isManeuver(blow)) return tellManeuver(blow, target);
  const attack = attackName(score);
  if (score.code === 'attack-missed') {
    return [
      score.by && hasFumbled(blow)
        ? t('recap-fumble', { name: score.by, target })
        : t('recap-miss', { attack, target }),
    ];
  }
  const status = statusIn(steps);
  const outcome = harmIn(steps, !!status);
  if (status && outcome) return [label(`recap-${status}`, { attack, target, outcome })];
  const [places, where] = [placesOf(steps), whereOf(blow)];
  if (status) return [t(places ? 'recap-outright-at' : 'recap-outright', { attack, target, places })];
  if (outcome) return [t('recap-hit', { attack, target, where, outcome })];
  const [armor, more] = ofCode(steps, 'armor-stopped');
  return armor && !more
    ? [t('recap-stopped', { attack, target, where, piece: armor.name || word(armor.piece) })]
    : [t('recap-harmless', { attack, target, where })];
}

const areMutualMisses = ([first, second, third]: readonly Attacked[]) =>
  !!first &&
  !!second &&
  !third &&
  !isHit(first) &&
  !isHit(second) &&
  first.score?.by === second.target &&
  second.score?.by === first.target;

/** Attacks in vain that follow each other: for each target, one sentence for the misses and one for the hits. */
export function tellInVain(all: readonly Attacked[]): string[] {
  if (areMutualMisses(all))
    return [t('recap-miss-each-other', { names: listNames(all.map(({ target }) => target).reverse()) })];
  return [...Map.groupBy(all, (blow) => `${isHit(blow)} ${blow.target}`).values()].flatMap((blows) => {
    const by = new Set(blows.map(({ score }) => score?.by ?? ''));
    if (by.size < blows.length || by.size < 2) return blows.flatMap(tellBlow);
    const values = { names: listNames([...by]), target: nameOf({ name: blows[0]!.target }) };
    return t(blows.some(isHit) ? 'recap-harmless-many' : 'recap-misses', values);
  });
}

/** What a blast did to each of its targets. Those who fared alike share a clause. */
export function tellBlast(blows: readonly Attacked[]): string[] {
  const attack = attackName(blows[0]!.score!);
  const namesOf = (some: readonly { target: string }[]) => listNames(some.map(({ target }) => target));
  if (!blows.some(isHit)) return [t('recap-miss', { attack, target: namesOf(blows) })];
  const fared = blows.map((blow) => {
    const [outcome, status] = [harmIn(blow.steps, true), statusIn(blow.steps)];
    const how = outcome ? 'harmed' : isHit(blow) ? 'hit' : 'missed';
    return { target: blow.target, outcome, key: `recap-blast-${how}${status ? `-${status}` : ''}` };
  });
  const clauses = [...Map.groupBy(fared, ({ key, outcome }) => `${key} ${outcome}`).values()].map((alike) => {
    const { key, outcome } = alike[0]!;
    return word(alike.length > 1 ? `${key}-many` : key, { name: namesOf(alike), outcome });
  });
  return [t('recap-blast', { attack, outcome: clauses.join('; ') })];
}
