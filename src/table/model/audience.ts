// What players may be told of a history that was played out of their sight.
import type { Shown } from '../../log/links.js';
import type { OpOf } from '../../log/models.js';
import { withoutNumber } from '../../rules/side-names.js';
import { isAttacker, isNotes, without } from '../../sheet/secrets.js';
import type { AnyStep } from '../../sheet/steps.js';

export interface Audience {
  /** The names and ids of those whom the players have met. */
  known: ReadonlySet<string>;
  /** The names of those whom they have not, which a note or a tag may speak of. */
  unmet: readonly string[];
}

/** An edit may show what is secret. */
export const isForPlayers = ({ code }: AnyStep) => code !== 'changed' && code !== 'page-edit';

export function isFitFor({ known, unmet }: Audience, step: AnyStep): boolean {
  const names = 'names' in step ? step.names.split(', ') : 'name' in step ? [step.name] : [];
  if (step.code === 'aimed') names.push(step.target);
  const typed: { code: string; text?: string; tag?: string } = step;
  const text = (typed.text ?? typed.tag ?? '').toLowerCase();
  const isSpokenOf = (name: string) =>
    !!name && !known.has(name) && text.includes(withoutNumber(name).toLowerCase());
  return names.every((name) => name === undefined || known.has(name)) && !(text && unmet.some(isSpokenOf));
}

/** What some operations tell players who have met only some. An earlier name may be a secret too. */
export function censored(ops: OpOf<Shown>[], audience: Audience, name?: string): OpOf<Shown>[] {
  const { known } = audience;
  return without(ops, (field, text) => isNotes(field) || (isAttacker(field) && !known.has(text))).map(
    (op) => {
      if (op.type === 'told') return { ...op, steps: op.steps.filter((step) => isFitFor(audience, step)) };
      if (op.type !== 'act') return op;
      const roll = op.roll?.filter((step) => step.code !== 'set' || typeof step.value !== 'string');
      return { ...op, roll, before: op.before && { ...op.before, name: name ?? '' } };
    },
  );
}
