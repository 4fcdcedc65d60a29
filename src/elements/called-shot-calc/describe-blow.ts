// One blow in brief.
import { dealtIn, turnedIn, type Blow } from '../../sheet/blows.js';
import type { AnyStep } from '../../sheet/steps.js';
import { word } from '../../ui/text/words.js';

function markOf(step: AnyStep): string | undefined {
  switch (step.code) {
    case 'injured':
      return word('injury', { ...step });
    case 'limb-impaired':
    case 'limb-lost':
    case 'limb-useless':
      return word('limb-out', { location: step.location, state: step.code.replace('limb-', '') });
    case 'knocked-down':
    case 'held':
      return word(step.code);
    case 'status':
      return step.status === 'ok' ? undefined : word(step.status);
    default:
      return undefined;
  }
}

/** What came of some steps: "4 wounds, 2 bruises, unconscious". It is empty if nothing did. */
export function describeOutcome(steps: readonly AnyStep[]): string {
  const marked = (['wound', 'bruise'] as const).map((kind) => {
    const amount = dealtIn(steps, kind);
    return amount && word(`count-${kind}`, { amount });
  });
  const turned = turnedIn(steps);
  const lost = steps.flatMap((step) => (step.code === 'limb-lost' ? step.location : []));
  const marks = steps
    .filter((step) => step.code !== 'limb-impaired' || !lost.includes(step.location))
    .flatMap((step) => markOf(step) ?? []);
  const counted = [...new Set(marks)].map((mark) => {
    const amount = marks.filter((each) => each === mark).length;
    return amount > 1 ? word('times', { amount, mark }) : mark;
  });
  return [...marked, turned && word('count-turned', { amount: turned }), ...counted]
    .filter(Boolean)
    .join(', ');
}

/** "4 bruises", "no harm" or "miss". */
export const describeBlow = ({ score, steps }: Blow) =>
  score?.code === 'attack-hit' ? describeOutcome(steps) || word('no-harm') : word('miss');
