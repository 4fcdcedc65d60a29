// An event of a fight as an operation on its scene. A scene folds without its sheets, so this is where names go in.
import type { FightEvent } from '../../rules/fight/events.js';
import { findFighter, type Fight } from '../../rules/fight/fight.js';
import type { LogStep } from '../../sheet/steps.js';
import type { FightOp } from './scene-ops.js';

/** The tags that have run out between two states of one fight. */
const tagsEnded = (before: Fight, after: Fight): LogStep[] =>
  before.fighters.flatMap(({ name, tags }, at) =>
    tags
      .filter((tag) => !after.fighters[at]!.tags.some((kept) => kept.name === tag.name))
      .map((tag) => ({ code: 'tag-ended', name, tag: tag.name }) as const),
  );

const told = (steps: LogStep[]) => steps.length > 0 && { steps };

function turnOp(event: Extract<FightEvent, { type: 'turn' }>, before: Fight, after: Fight): FightOp {
  const steps = tagsEnded(before, after);
  const [from, next] = [before.turn, event.turn].map((id) => findFighter(before, id));
  if (from && event.how === 'wait') steps.push({ code: 'waits', name: from.name });
  const resumes = next && event.round === before.round && before.interrupted.includes(next.id);
  const code = event.how === 'act-now' ? 'acts-now' : resumes && 'resumes';
  return next && code
    ? { ...event, steps: [...steps, { code, name: next.name }] }
    : { ...event, name: next?.name, ...told(steps) };
}

/** `steps` tell of a tag, a reload or an ambush, which only its maker can put into words. */
export function opOf(event: FightEvent, before: Fight, after: Fight, steps: LogStep[]): FightOp {
  const nameOf = (id?: string) => findFighter(before, id)?.name ?? '';
  switch (event.type) {
    case 'turn':
      return turnOp(event, before, after);
    case 'acted':
      return { ...event, ...told([...steps, ...tagsEnded(before, after)]) };
    case 'out':
      return { ...event, name: nameOf(event.id) };
    case 'initiative':
      return event.initiative.length === 1 ? { ...event, name: nameOf(event.initiative[0]![0]) } : event;
    case 'bring-in':
      return { ...event, steps: [{ code: 'brought-in', names: event.ids.map(nameOf).join(', ') }] };
    case 'tag':
    case 'untag':
    case 'reload':
      return { ...event, ...told(steps) };
    default:
      return event;
  }
}
