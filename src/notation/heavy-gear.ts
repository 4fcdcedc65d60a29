import { LOCATIONS, MANEUVERS, SIZES, SPECIALIZATIONS, type Location } from '../rules/heavy-gear/catalog.js';
import { heavyGear } from '../rules/heavy-gear/index.js';
import type { Character } from '../rules/heavy-gear/schema.js';
import { Phrase } from './typed.js';
import { clausesOf, joined, readLocation, unreadable, type Notation } from './notation.js';

const EXAMPLE = 'left-arm deep wound treated; 2 light bruises 4h; knocked down';

function readHours(phrase: Phrase): number | undefined {
  const [amount, unit] = phrase.take(String.raw`(\d[\d.]*(?:e-\d+)?)\s*(h(?:ou)?r?s?|d(?:ays?)?)\b`) ?? [];
  return unit ? Number(amount) * (/d/i.test(unit) ? 24 : 1) : undefined;
}

function readInjuries(text: string): object {
  const injuries: object[] = [];
  const state: Record<string, unknown> = { ...heavyGear.unhurt, injuries };
  for (const group of clausesOf(text)) {
    let location: Location | undefined;
    for (const clause of group) {
      const phrase = new Phrase(clause);
      const by = phrase.quoted();
      const hours = readHours(phrase);
      const [count = 1, severity, kind] =
        phrase.take(String.raw`(?:(?<![\d.−-])(\d+)\s*x?\s*)?(light|flesh|deep)[\s-]*(wound|bruise)s?`) ?? [];
      // Any other number is a hold's margin or a knockout's hours.
      const [amount] = (!kind && phrase.take(String.raw`(?<![\d−-])(\d+)`)) || [];
      const treated = phrase.has('treated');
      const bonus = phrase.has('with bonus');
      const held = phrase.has('held');
      phrase.has('by');
      if (phrase.has('knocked[ -]?down')) state.knockedDown = true;
      else if (phrase.has('knocked[ -]?out')) state.knockout = hours ?? Number(amount ?? 6);
      else if (phrase.has('killed|dead')) state.killed = true;
      else if (!held && (!kind || Number(count) > 1000)) throw unreadable(clause, EXAMPLE);
      location = readLocation(phrase, LOCATIONS, EXAMPLE) ?? location;
      if (held) state.hold = { location, margin: Number(amount ?? 1), by, bonus };
      for (let left = kind ? Number(count) : 0; left > 0; left--) {
        injuries.push({
          kind: kind!.toLowerCase(),
          severity: /d/i.test(severity!) ? 'deep' : 'light',
          location,
          hours,
          treated,
        });
      }
    }
  }
  return state;
}

function writeInjuries({ injuries, killed, knockout, knockedDown, hold }: Character): string {
  const clauses = [
    ...injuries.map(({ location, severity, kind, hours, treated }) => [
      location,
      severity,
      kind,
      hours !== undefined && `${hours}h`,
      treated && 'treated',
    ]),
    [killed && 'killed'],
    [knockout && `knocked out ${knockout}h`],
    [knockedDown && 'knocked down'],
    hold
      ? [
          hold.location,
          'held',
          hold.margin,
          hold.by && `by ${JSON.stringify(hold.by)}`,
          hold.bonus && 'with bonus',
        ]
      : [],
  ];
  return joined(
    clauses.map((words) => joined(words, ' ')),
    '; ',
  );
}

export const heavyGearNotation: Notation<Character> = {
  stats: ['stamina', 'health'],
  strength: 'value',
  fields: { injuries: { read: readInjuries, write: writeInjuries } },
  hints: { armor: 'duster, helmet', attacks: '9mm pistol 3; fist 2' },
  weaponFields: ['multiplier', 'source', 'accuracy'],
  attackFields: {
    baseDamage: [],
    specialization: SPECIALIZATIONS,
    maneuver: Object.keys(MANEUVERS),
    object: Object.keys(SIZES),
    chink: [],
    by: [],
  },
  typicalGun: 'pistol-9mm',
  attackDefaults: { weapon: 'pistol-9mm', skill: 3, defense: 2, difficulty: 4 },
};
