// Entries that fit the schemas and make no sense, about the sheets `jeff`, `kei` and `guard` and the scene `bar`.
import fc from 'fast-check';
import { EMPTY_SCENE } from '../../dist/scene/model/scene-model.js';
import { createCharacter } from '../../dist/rules.js';
import { ENGLISH } from '../../dist/embed/text.js';
import { entry } from './raw-client.js';

const oneOf = fc.constantFrom;
const few = (item) => fc.array(item, { maxLength: 3 });
const some = (fields, requiredKeys) => fc.record(fields, { requiredKeys, noNullPrototype: true });
const op = (type, fields = {}) => some({ type: oneOf(type), ...fields });
const maybe = (value) => fc.option(value, { nil: undefined, freq: 3 });

const ODD = ['', 'constructor', '__proto__', 'toString', '"]<b>{name}', '\ud800'];
const id = fc.oneof({ arbitrary: oneOf('jeff', 'kei', 'guard'), weight: 3 }, oneOf('nobody', ...ODD));
const text = oneOf('torso', 'head', 'right-arm', 'wound', 'dead', 'Jeff', 'x'.repeat(300), ...ODD);
const whole = oneOf(0, 1, 2, -1, 1000, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER);
const number = fc.oneof(whole, oneOf(0.5, 1e308, -1e308));
const simple = fc.oneof(text, number, fc.boolean());
const mapOf = (keys, value) => few(fc.tuple(oneOf(...keys, ...ODD), value)).map(Object.fromEntries);
const attributes = mapOf(
  ['ruleset', 'name', 'body', 'count', 'armor', 'attacks', 'stun-save', 'initiative', 'reroll-initiative'],
  fc.oneof(text, oneOf('heavy-gear', '250')),
);
const houseRules = fc.oneof(
  { arbitrary: oneOf({}, { bruises: false }, { deathMargin: 1000, fumble: 'zero' }), weight: 4 },
  mapOf(['stunSave', 'deathMargin'], simple),
);
const where = some({ title: text, url: text });
const out = oneOf(null, 'captured', 'fled');
const totals = few(fc.tuple(id, whole));

const CODES = Object.keys(ENGLISH).flatMap((key) => /^step-(.+)/.exec(key)?.[1] ?? []);
const TEXTS = [
  'location',
  'source',
  'weapon',
  'by',
  'kind',
  'status',
  'field',
  'name',
  'names',
  'out',
  'tag',
  'target',
  'text',
];
const NUMBERS = ['amount', 'total', 'margin', 'hours', 'days', 'bruises', 'round', 'modifier'];
const step = fc
  .tuple(
    fc.oneof(oneOf(...CODES, ...ODD), oneOf('attack-hit', 'attack-missed', 'hit', 'fight-ended', 'turn')),
    some(
      Object.fromEntries([...TEXTS.map((name) => [name, text]), ...NUMBERS.map((name) => [name, number])]),
      [],
    ),
    // Now and then, any field has any type.
    fc.oneof({ arbitrary: oneOf({}), weight: 4 }, mapOf([...TEXTS, ...NUMBERS, 'value'], simple)),
  )
  .map(([code, fields, mistyped]) => ({ ...fields, ...mistyped, code }));

const character = some({
  ruleset: oneOf('mekton', 'heavy-gear'),
  name: oneOf('Jeff', ...ODD),
  side: oneOf('Party', ...ODD),
}).map((spec) => createCharacter(spec));
const effect = fc.oneof(
  op('hit', { location: oneOf('head', 'torso'), source: oneOf('edged'), amount: oneOf(0, 1, 100_000) }),
  op('edit', { changes: mapOf(['name', 'side', 'body', 'ruleset', 'notes'], simple) }),
  op('replace', { character }),
  op('reset'),
  op('break-free'),
);
const life = (state) =>
  fc.oneof(op('start', { state }), op('restore', { state }), op('restore', { state }), op('delete'));

const sheetOp = fc.oneof(
  {
    weight: 4,
    arbitrary: op('act', {
      effects: few(effect),
      roll: few(step),
      dice: maybe(mapOf(['attack', 'defense', 'damage'], few(number))),
      action: maybe(
        some({ type: oneOf('attack', 'hit', 'edit', ...ODD), attack: fc.oneof(simple, oneOf(null, {})) }, [
          'type',
        ]),
      ),
      before: maybe(character),
    }),
  },
  op('publish', { published: attributes }),
  op('visit', { where }),
  op('become', { fields: mapOf(['name', 'body', 'ruleset'], simple), steps: few(step) }),
  life(some({ character, published: attributes, origin: maybe(oneOf('added', 'counted')) })),
);

const flag = fc.boolean();
const deed = oneOf('attack', 'aim', 'note');
const tag = some(
  {
    name: oneOf('prone', 'aim-9', ...ODD),
    attack: oneOf(1000, -1000),
    defense: oneOf(1000, -1000),
    rounds: oneOf(0, 1, 1000),
    fresh: flag,
    aimed: flag,
  },
  ['name'],
);
const gun = oneOf('magnum', ...ODD);
const shots = oneOf(0, 1, 1e9);
const standing = {
  reserve: flag,
  waiting: flag,
  waited: flag,
  done: few(deed),
  tags: few(tag),
  spent: few(fc.tuple(gun, shots)),
};
const member = some(
  { id, written: flag, adopted: flag, attributes, initiative: whole, out, target: id, ...standing },
  ['id'],
);
const fight = {
  round: whole,
  turn: fc.option(id),
  acted: few(id),
  interrupted: few(id),
  retired: few(text),
  houseRules,
  members: few(member),
};
const sceneOp = fc.oneof(
  op('cast', { ids: few(id), initiative: totals, reserves: maybe(few(id)) }),
  op('join', { members: few(member), names: few(text) }),
  op('leave', { ids: few(id), names: few(text) }),
  op('begin', { initiative: totals }),
  op('end', { anew: fc.boolean() }),
  op('turn', {
    from: oneOf([0, null], [1, null]),
    round: whole,
    turn: fc.option(id),
    name: maybe(text),
    how: maybe(oneOf('wait', 'act-now', 'initiative')),
    steps: maybe(few(step)),
  }),
  op('did', {
    round: whole,
    ids: few(id),
    deed,
    target: maybe(id),
    shots: maybe(few(fc.tuple(id, gun, shots))),
  }),
  op('reload', { id, gun, steps: few(step) }),
  op('tag', { id, tag, replaces: maybe(few(gun)), steps: few(step) }),
  op('untag', { ids: few(id), names: few(gun), steps: few(step) }),
  op('bring-in', { ids: few(id), initiative: totals, steps: few(step) }),
  op('rolled', {
    kind: oneOf('attack', 'blast', 'mob', 'break-free'),
    attackers: few(id),
    targets: few(id),
    changes: mapOf(
      ['weapon', 'location', 'defense', 'skill'],
      fc.oneof(simple, mapOf(['damage', 'source'], simple)),
    ),
    ticks: mapOf(['attack:aim-1'], flag),
  }),
  op('acted', { round: whole, ids: few(id) }),
  op('initiative', { initiative: totals, name: maybe(text) }),
  op('out', { id, out, name: text }),
  op('target', { id, target: id }),
  op('house-rules', { houseRules }),
  op('describe', { members: few(some({ id, attributes })) }),
  op('force', { force: oneOf('brawl', 'lethal', 'constructor') }),
  op('ambush', { side: maybe(text) }),
  op('set-fight', fight),
  op('publish', { published: attributes, houseRules }),
  op('visit', { name: text, where }),
  op('told', { steps: few(step) }),
  op('during', { round: whole }),
  op('restore', {
    state: some({ ...fight, published: attributes, removed: few(id) }).map((state) => ({
      ...EMPTY_SCENE,
      ...state,
    })),
  }),
);

const header = some(
  {
    role: oneOf('gesture', 'gesture', 'gesture', 'write', 'upkeep', 'told', 'undo', 'redo'),
    at: oneOf(0, Number.MAX_SAFE_INTEGER),
    who: oneOf(...ODD),
    tells: oneOf('constructor', 'a.1'),
    inScene: oneOf(true),
  },
  ['role', 'at'],
);

/** Each is by a writer of its own. An undo or redo is of an earlier one. */
export function nonsense(amount, seed, firstCount = 1000) {
  const drafts = fc.tuple(header, maybe(fc.tuple(id, few(sheetOp))), maybe(few(sceneOp)), fc.nat());
  const made = [];
  for (const [fields, sheet, scene, pick] of fc.sample(drafts, { numRuns: amount, seed, unbiased: true })) {
    const target = ['undo', 'redo'].includes(fields.role) && made[pick % made.length];
    const parts = target
      ? Object.keys(target.parts).map((key) => [key, { n: 1, of: 1, ops: [] }])
      : [
          sheet && [`sheet:${sheet[0]}`, { n: 1, ops: sheet[1] }],
          (scene || !sheet) && ['scene:bar', { n: 1, ops: scene ?? [] }],
        ];
    const count = firstCount + made.length;
    made.push(
      entry([], {
        ...fields,
        ...(target && { of: target.id }),
        count,
        parts: Object.fromEntries(parts.filter(Boolean)),
      }),
    );
  }
  return made;
}
