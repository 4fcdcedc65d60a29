// A scene's log, with what it has kept from the shared sheets while it was not shown.
import { inOrder, keysOf, sceneAmong, type Entry, type Key } from '../../log/records.js';
import type { AnyStep } from '../../sheet/steps.js';
import type { Address } from '../../log/address.js';
import { opsOn } from '../../log/models.js';
import type { KeptStep } from '../../sheet/secrets.js';
import { type Account, type Line, linesOf, type Lines, type Gathered } from '../../sheet/lines.js';
import { isRoll } from '../../sheet/blows.js';

/** The attacks that a scene keeps for sheets which are shared while it is not. */
export const keptRolls = (entry: Entry, key: Key<'scene'>) =>
  opsOn(entry, key).flatMap((op) => (op.type === 'told' && op.rolls) || []);

const isKept = (step: AnyStep): step is KeptStep => 'on' in step && 'at' in step;

/** Puts the rolls that a scene has kept back among the steps of their targets, who have none for a miss. */
function returnRolls({ entry, line, undone }: Gathered, scope: readonly Address[]): void {
  const kept = line.accounts.flatMap(({ steps }) => steps.filter(isKept));
  if (!kept.length) return;
  const rolls = keptRolls(entry, sceneAmong(keysOf(entry)) ?? 'scene:');
  const targets = [...new Set(kept.map(({ on }) => on))].flatMap((id): Account[] => {
    const track = scope.findLast(({ key }) => key === `sheet:${id}`)?.log.track(`sheet:${id}`);
    const then = track?.moments.findLast((moment) => inOrder(moment.entry, entry) <= 0)?.state ?? track?.base;
    const missed = { steps: [], character: then?.character, before: then?.character };
    const { steps: harm, character, before } = line.accounts.find((account) => account.id === id) ?? missed;
    const steps: AnyStep[] = [...harm];
    for (const { on, at, ...step } of kept.toReversed()) if (on === id) steps.splice(at, 0, step);
    const made = rolls.filter(({ on }) => on === id);
    const [dice, actions] = [made.map((roll) => roll.dice), made.map((roll) => roll.action)];
    return character ? [{ id, steps, character, before, undone, dice, actions }] : [];
  });
  const others = line.accounts.filter(({ id }) => !targets.some((target) => target.id === id));
  for (const account of others) account.steps = account.steps.filter((step) => !isKept(step));
  line.accounts = [...targets, ...others.filter(({ steps }) => steps.length)];
}

/** A shared sheet does not say who hit it in a scene that is not shared. The scene does, once for each attack. */
function nameAttackers(line: Line): void {
  const struck = line.accounts.flatMap(({ steps }) => steps.filter((step) => step.code === 'struck'));
  if (!struck.length) return;
  for (const account of line.accounts) {
    const names = struck.filter(({ id }) => id === account.id).map(({ name }) => name);
    account.steps = account.steps.flatMap((step): AnyStep[] => {
      const by = isRoll(step) && names.shift();
      return step.code === 'struck' ? [] : [by && 'total' in step ? ({ ...step, by } as AnyStep) : step];
    });
  }
  line.accounts = line.accounts.filter(({ steps }) => steps.length);
}

export const sceneLines = (scope: readonly Address[]): Lines =>
  linesOf(scope, (gathered) => {
    returnRolls(gathered, scope);
    nameAttackers(gathered.line);
  });
