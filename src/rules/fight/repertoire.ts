// The attacks that one fighter would try on another, in order. Ranking them takes exact odds, so it is done once for
// each two kinds of fighter, against the target unhurt and in armor that is as new.
import { attempt, RulesError } from '../errors.js';
import { attackOdds, oddsOfEach } from '../odds.js';
import { UNAIMED } from '../planning/follow.js';
import type { AttackChanges, FullAttack } from '../planning/matchup.js';
import { plannerOf } from '../planning/planners.js';
import { changesFor } from '../planning/usual.js';
import { rulesOf, type Character } from '../rulesets.js';
import { withoutUids } from '../uids.js';
import { isBlast } from '../weapons.js';
import { stateAttack } from './attacks.js';
import { createFighter, type Fighter, type Force } from './fight.js';

/** An attack is judged by its chance to drop the target in this many. */
const HORIZON = 3;

export const unhurt = <C extends Character>(character: C): C => ({
  ...character,
  ...rulesOf(character).unhurt,
});

const asNew = (character: Character) =>
  ({
    ...unhurt(character),
    armor: character.armor.map((piece) => ('wear' in piece ? { ...piece, wear: {} } : piece)),
  }) as Character;

/** It is the same for characters that differ only in who they are and how they are hurt. */
export const kindOf = (character: Character) =>
  JSON.stringify({ ...withoutUids(unhurt(character)), name: '', side: '', notes: '', portrait: '' });

/** One attack of a repertoire. */
export class Candidate {
  readonly #hurts = new Map<string, boolean>();
  #hurtsAsNew?: boolean;

  constructor(
    /** What has to be said to make it. */
    readonly changes: AttackChanges,
    /** As `stateAttack` gives it, in nobody's name. */
    readonly attack: FullAttack,
    private readonly target: Character,
  ) {}

  /** Whether it has any chance to hurt the target, as their armor now is. */
  couldHurt({ character }: Fighter): boolean {
    if ((this.#hurtsAsNew ??= this.#hurtsOne(this.target))) return true;
    const wear = JSON.stringify(character.armor.map((piece) => 'wear' in piece && piece.wear));
    const hurts = this.#hurts.get(wear) ?? this.#hurtsOne(unhurt(character));
    this.#hurts.set(wear, hurts);
    return hurts;
  }

  /** Odds that are too large to work out are those of a great deal of damage. */
  #hurtsOne(target: Character): boolean {
    const odds = attempt(() => attackOdds(target, this.attack));
    return odds instanceof RulesError || odds.hurt > 0;
  }
}

export interface Repertoire {
  /** The weapon or maneuver that was picked by hand, if one was. */
  picked?: Candidate;
  /** Those of their usual attacks that the force allows, the first choice first. */
  usual: Candidate[];
  /** What they can do with nothing in their hands. */
  bare: Candidate[];
}

/** Of equals, one that could hurt comes first. Where the odds are too large to work out, the sheet's order stands. */
function likeliestFirst(candidates: Candidate[], target: Character): Candidate[] {
  if (candidates.length < 2) return candidates;
  const attacks = candidates.map(({ attack }) => attack);
  const odds = attempt(() => oddsOfEach(target, attacks, HORIZON));
  if (odds instanceof RulesError) return candidates;
  const hurts = (at: number) => Number(candidates[at]!.couldHurt(createFighter({ id: '' }, target)));
  return [...candidates.keys()]
    .sort((a, b) => odds[b]!.down - odds[a]!.down || hurts(b) - hurts(a))
    .map((at) => candidates[at]!);
}

const ORDERS: Record<Force, (listed: Candidate[], target: Character) => Candidate[]> = {
  'as-listed': (listed) => listed,
  brawl: (listed, target) =>
    likeliestFirst(
      listed.filter(({ attack }) => plannerOf(target).onlyBruises(attack)),
      target,
    ),
  lethal: (listed, target) =>
    [false, true].flatMap((blasts) =>
      likeliestFirst(
        listed.filter(({ attack }) => isBlast(target, attack.weapon) === blasts),
        target,
      ),
    ),
};

/** Whether some changes say which attack is made, and so leave nothing to the force. */
export const namesAttack = ({ weapon, maneuver }: AttackChanges) => !!(weapon ?? maneuver);

function workOut(own: Character, other: Character, force: Force, picked: AttackChanges): Repertoire {
  const [attacker, target] = [createFighter({ id: '' }, own, ''), createFighter({ id: '' }, other, '')];
  // A sheet can list an attack that the rules refuse, such as a specialization without the skill for it.
  const candidate = (changes: AttackChanges) => {
    const attack = attempt(() => stateAttack(attacker, target, changes));
    return attack instanceof RulesError ? [] : [new Candidate(changes, attack, other)];
  };
  const { defaults, strikes } = plannerOf(own);
  const listed = own.attacks.flatMap((usual) => candidate(changesFor(own, usual)));
  const usual = ORDERS[force](listed, other);
  const bare = [...new Set([defaults.unarmed, strikes[0]])].flatMap((weapon) => candidate({ weapon }));
  if (namesAttack(picked)) return { picked: candidate(picked).at(0), usual, bare };
  if (!Object.keys(picked).length) return { usual, bare };
  // A called shot or a modifier goes with whichever attack is made. A blast is aimed at no part of anyone.
  const adjusted = (each: Candidate) =>
    candidate({ ...each.changes, ...picked, ...(isBlast(own, each.attack.weapon) && UNAIMED) }).at(0) ?? each;
  return { usual: usual.map(adjusted), bare: bare.map(adjusted) };
}

/** More than any real fight has. */
const MOST_REMEMBERED = 500;
const remembered = new Map<string, Repertoire>();

/** It counts what the attacker has `picked`. */
export function repertoireOf(attacker: Fighter, target: Fighter, force: Force): Repertoire {
  const [own, other] = [asNew(attacker.character), asNew(target.character)];
  const { picked = {} } = attacker;
  const key = [kindOf(own), kindOf(other), force, JSON.stringify(picked)].join('\n');
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  const repertoire = remembered.get(key) ?? workOut(own, other, force, picked);
  remembered.set(key, repertoire);
  return repertoire;
}
