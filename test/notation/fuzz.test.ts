import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { readRoster } from '../../src/campaign/roster/read.js';
import { readImport } from '../../src/files/import/read.js';
import { attackAttributes, readAttack } from '../../src/notation/attack.js';
import {
  characterAttributes,
  fromAttributes,
  RULESET_IDS,
  toAttributes,
} from '../../src/notation/character.js';
import { readCount } from '../../src/notation/count.js';
import { readDuration } from '../../src/notation/duration.js';
import { attempt, RulesError } from '../../src/rules/errors.js';
import { RULESETS } from '../../src/rules/rulesets.js';
import { describeError } from '../../src/embed/text.js';
import foundry from '../files/fixtures/foundry.json';
import roll20 from '../files/fixtures/roll20-mekton.json';
import fight from '../fixtures/version-3/exported-fight.json';
import silhouette from '../files/fixtures/roll20-silhouette.json';

const WORDS = [
  ...`light mesh|helmet|Coat|sp 8|value 5|soft|rigid|torso|left arm|arms|worn|mobility|kick 12|fist 3|custom 4|damage|source
    |1d6|2 wounds|deep bruise|held|by|knocked out|4h|days|half|and|none|0|3|1e9|---|- |# |constructor|__proto__`.split(
    /\s*\|/,
  ),
  ...`()"“”',;:+-/.&[]|\\ \n`,
];
const words = fc.array(fc.constantFrom(...WORDS), { maxLength: 9 });
const text = fc.oneof(
  words.map((each) => each.join(' ')),
  words.map((each) => each.join('')),
  fc.string({ unit: 'binary' }),
);
const ruleset = fc.constantFrom(...RULESET_IDS);
const key = fc.constantFrom(...characterAttributes(), 'count', 'element', '---', '__proto__');

const check = <T>(input: fc.Arbitrary<T>, run: (value: T) => void, numRuns = 500) =>
  fc.assert(fc.property(input, run), { seed: 1, numRuns });

/** Anything but a `RulesError` is thrown on. */
function expectValueOrMessage(read: () => unknown): void {
  const result = attempt(read);
  if (result instanceof RulesError) expect(describeError(result)).to.have.length.within(5, 900);
  else expect(result).to.exist;
}

/** The path of every value in some JSON. */
const pathsIn = (json: unknown): string[][] =>
  json instanceof Object
    ? Object.entries(json).flatMap(([key, value]) => [[key], ...pathsIn(value).map((path) => [key, ...path])])
    : [];

function replaced(json: object, path: string[], value: unknown): string {
  const copy = structuredClone(json);
  Reflect.set(
    path.slice(0, -1).reduce((node, key) => Reflect.get(node, key), copy),
    path.at(-1)!,
    value,
  );
  return JSON.stringify(copy);
}

describe('any input gives a value or a coded error', () => {
  it('in an attribute, and what is read can be written back', () => {
    const attribute = fc.oneof(
      fc.constantFrom('armor', 'injuries', 'attacks'),
      fc.constantFrom(...characterAttributes()),
    );
    check(
      fc.tuple(ruleset, attribute, text),
      ([ruleset, attribute, typed]) => {
        const { character, problems } = fromAttributes({ ruleset, [attribute]: typed });
        for (const { error } of problems) expectValueOrMessage(() => error);
        expect(fromAttributes(toAttributes(character))).to.eql({ character, problems: [] });
      },
      2000,
    );
  });

  for (const id of RULESET_IDS) {
    it(`in a ${id} attack`, () =>
      check(fc.dictionary(fc.constantFrom(...attackAttributes(id)), text, { maxKeys: 2 }), (attributes) =>
        expectValueOrMessage(() => RULESETS[id].readAttack(readAttack(id, attributes))),
      ));
  }

  it('in a time or a count', () =>
    check(text, (typed) => {
      expectValueOrMessage(() => readCount(typed));
      expectValueOrMessage(() => expect(readDuration(typed)).to.be.at.least(0));
    }));

  it('in an imported code block or link', () =>
    check(fc.array(fc.tuple(key, text), { maxLength: 4 }), (pairs) => {
      expectValueOrMessage(() => readImport(pairs.map((pair) => pair.join(': ')).join('\n')));
      expectValueOrMessage(() => readImport(`#element=damage-monitor&${new URLSearchParams(pairs)}`));
    }));

  const ours = {
    format: 'blunt-trauma',
    version: 2,
    name: 'Bar',
    characters: readImport(JSON.stringify(foundry)).characters,
  };
  for (const [name, file] of Object.entries({ ours, fight, foundry, roll20, silhouette })) {
    it(`anywhere in a file: ${name}`, () => {
      const junk = fc.oneof(text, fc.jsonValue({ maxDepth: 2 }), fc.constant({ toString: 1 }));
      check(fc.tuple(fc.constantFrom(...pathsIn(file)), junk), ([path, value]) =>
        expectValueOrMessage(() => readImport(replaced(file, path, value))),
      );
    });
  }

  it('in a roster', () => {
    const rows = fc.array(fc.array(fc.oneof(key, text), { maxLength: 3 }), { maxLength: 4 });
    check(fc.tuple(rows, fc.constantFrom(',', '\t'), ruleset), ([rows, separator, ruleset]) => {
      const read = readRoster(
        [['Name', 'Armor'], ...rows].map((row) => row.join(separator)).join('\n'),
        ruleset,
      );
      expect('problems' in read ? read.problems : read.rows).not.to.be.empty;
    });
  });
});
