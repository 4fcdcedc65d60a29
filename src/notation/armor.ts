// `light-mesh (torso, arms), Leather coat (sp 8, soft, torso, arms, mobility 1)`
import { isSame } from '../rules/api.js';
import { RULESETS, type Piece, type RulesetId } from '../rules/rulesets.js';
import { Phrase, splitList, typedId } from './typed.js';
import { clausesOf, joined, type Field } from './notation.js';
import { NOTATIONS } from './notations.js';

const PAIRS: Record<string, string> = {
  arms: '-arm',
  legs: '-leg',
  hands: '-hand',
  feet: '-foot',
  all: '',
  none: '#',
};

export function armorField(ruleset: RulesetId): Field {
  const { armor: catalog, armorKinds, locations } = RULESETS[ruleset];
  const { strength } = NOTATIONS[ruleset];
  const ids = Object.keys(catalog);

  function readPiece(text: string): unknown {
    const phrase = new Phrase(text);
    const quoted = phrase.quoted();
    const [, head = '', details = ''] = /^([^(]*)(.*)$/s.exec(phrase.rest)!;
    const id = typedId(head.trim(), ids);
    if (!details && quoted === undefined) return id;

    phrase.rest = details;
    const wear: Record<string, number> = {};
    for (let worn; (worn = phrase.take(String.raw`worn\s+([a-z -]+)\s(\d+)`));) {
      wear[typedId(worn[0]!, locations)] = Number(worn[1]);
    }
    const [mobility] = phrase.take(String.raw`mobility[\s:−-]*(\d+)`) ?? [];
    const [stops] =
      phrase.take(String.raw`(?:sp|value)?[\s:]*(?<![−-])(\d+)(?!\d|\s*(arm|leg|hand|f))(?:\s*sp\b)?`) ?? [];
    const kind = armorKinds.find((each) => phrase.has(each));
    const places = splitList(phrase.rest.replace(/\band\b|[():]/gi, ','));
    const covers = places.flatMap((place) => {
      const suffix = PAIRS[place.toLowerCase()];
      return typeof suffix === 'string'
        ? locations.filter((at) => at.endsWith(suffix))
        : typedId(place, locations);
    });
    // A head that is no catalog piece is a custom piece's name, if the piece says what it stops.
    const listed = ids.includes(id) || (id && !stops);
    return {
      ...(listed && { id }),
      name: quoted ?? (listed ? '' : id),
      ...(stops && { [strength]: Number(stops) }),
      ...(kind && { kind }),
      ...(places[0] && { covers }),
      ...(mobility && { mobility: Number(mobility) }),
      ...(Object.keys(wear)[0] && { wear }),
    };
  }

  function writePiece(piece: Piece): string {
    const {
      id,
      name,
      kind,
      covers,
      mobility,
      wear = {},
      uid,
      ...rest
    } = piece as Piece & { mobility?: number; wear?: object };
    const stops = (rest as Record<string, number>)[strength];
    const listed = (catalog[id ?? ''] ?? {}) as Record<string, unknown>;
    const plain = !id && /^\p{L}[\p{L}\d ]*$/u.test(name) && !ids.includes(typedId(name, ids));
    const details = joined(
      [
        stops !== listed[strength] && `${strength} ${stops!}`,
        kind !== listed.kind && kind,
        !isSame(covers, listed.covers) &&
          (covers.length === locations.length ? 'all' : covers.join(', ') || 'none'),
        mobility && `mobility ${mobility}`,
        ...Object.entries(wear).map(([at, lost]) => `worn ${at} ${lost as number}`),
      ],
      ', ',
    );
    return joined([id, plain ? name : name && JSON.stringify(name), details && `(${details})`], ' ');
  }

  return {
    read: (text) => ({ armor: clausesOf(text).flat().map(readPiece) }),
    write: ({ armor }) => armor.map(writePiece).join(', '),
  };
}
