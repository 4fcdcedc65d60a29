// Import's preview of a backup, in which the user picks between two versions, and what it says afterwards.
import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { History } from '../../log/history.js';
import { undoneAmong } from '../../log/fold.js';
import { keysOf } from '../../log/records.js';
import { exportSavedScene } from '../../scene/model/exporting.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { readBackup, type Backup } from '../backup/backup.js';
import type { Difference, Version } from '../backup/differences.js';
import { savedIn } from '../backup/listing.js';
import type { Picks, RestorePlan } from '../backup/restore.js';
import { site } from '../../storage/site.js';
import { describeChanges } from '../../ui/text/changes.js';
import { describeHarm } from '../../ui/text/log.js';
import { describeError } from '../../ui/text/sentences.js';
import { word } from '../../ui/text/words.js';
import { Panel, panel } from '../../ui/panel.js';
import { Subscription } from '../../ui/controllers/subscription.js';
import { button } from '../../ui/parts/button.js';
import { line, note } from '../../ui/parts/layout.js';
import type { ImportChoice } from './offers.js';
import { savedName } from './saved-sheets.js';
import { t } from '../english.js';
import { planSiteRestore, restoreSite } from '../backup/whole-site.js';
import { digest } from '../../rules/digest.js';

const MOST_LISTED = 12;

const listOf = (items: readonly string[], between = ', ') =>
  items.slice(0, MOST_LISTED).join(between) + (items.length > MOST_LISTED ? '…' : '');

const nameOf = ({ state }: Version) =>
  'character' in state ? state.character.name || t('unnamed') : state.name || t('scene');

/** "7 wounds, 2 bruises", or "scene of 3 fighters, round 2, Kei's turn, 1 captured". */
function describeState({ log, state }: Version): string {
  if ('character' in state) return describeHarm(state.character);
  if ('people' in state)
    return word('campaign-of', { people: state.people.length, scenes: state.scenes.length });
  const { shared, fight } = exportSavedScene(log, state);
  const turn = shared[fight.turn ?? -1];
  const outs = Map.groupBy(
    state.members.flatMap(({ out }) => out ?? []),
    (out) => out,
  );
  return [
    word('scene-of', { amount: state.members.length }),
    ...(state.round ? [word('in-round', state)] : []),
    ...(turn ? [word('turn-of', { name: turn.name })] : []),
    ...[...outs].map(([out, { length }]) => `${length} ${word(out)}`),
  ].join(', ');
}

function option(
  name: string,
  side: 'version-here' | 'version-in-backup',
  version: Version,
  isDefault: boolean,
) {
  const at = new Date(version.at);
  return html`<label class="check" part="field">
    <input type="radio" name=${name} value=${side} ?checked=${isDefault} />
    <span>
      ${t(side, { state: describeState(version) })}<br />
      <small>${at.toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}</small>
    </span>
  </label>`;
}

function versions({ key, mine, theirs, isAhead }: Difference) {
  if (!mine || !theirs) return nothing;
  const changes =
    'character' in mine.state && 'character' in theirs.state
      ? describeChanges(mine.state.character, theirs.state.character)
      : [];
  // What was picked holds for as long as it is between the same two.
  return keyed(
    digest([key, mine.state, theirs.state]),
    html`<fieldset class="section">
      <legend><b>${nameOf(mine)}</b></legend>
      ${option(key, 'version-here', mine, isAhead)} ${option(key, 'version-in-backup', theirs, !isAhead)}
      ${note(changes.length > 0 && t('backup-changes', { changes: listOf(changes, '; ') }))}
    </fieldset>`,
  );
}

function picksIn(form: HTMLFormElement | undefined, { choices }: RestorePlan): Picks {
  const picked = new FormData(form);
  return new Map(choices.map(({ key }) => [key, picked.get(key) === 'version-in-backup']));
}

type Restored = ReturnType<typeof restoreSite>;

function describeOutcome(
  { taken, kept, tables }: Restored,
  { onTables }: RestorePlan,
  isAboveList: boolean,
): string {
  const withState = (version: Version) => `${nameOf(version)} (${describeState(version)})`;
  const told = (key: `backup-${'replaced' | 'added' | 'retold' | 'kept' | 'on-tables'}`, names: string[]) =>
    names.length > 0 && t(key, { names: listOf(names) });
  const hasChanged = taken.length + tables > 0;
  return [
    t(hasChanged ? 'backup-restored' : 'backup-changed-nothing'),
    told(
      'backup-replaced',
      taken.flatMap(({ mine, theirs, isEqual }) => (mine && theirs && !isEqual ? withState(theirs) : [])),
    ),
    told(
      'backup-added',
      taken.flatMap(({ mine, theirs }) => (!mine && theirs ? withState(theirs) : [])),
    ),
    told(
      'backup-retold',
      taken.flatMap(({ mine, isEqual }) => (mine && isEqual ? nameOf(mine) : [])),
    ),
    told(
      'backup-kept',
      kept.flatMap(({ mine }) => (mine ? withState(mine) : [])),
    ),
    told('backup-on-tables', onTables.map(nameOf)),
    tables > 0 && t('backup-tables', { amount: tables }),
    hasChanged && isAboveList && t('backup-listed'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The restore may have changed no sheet that is on this page, so it has an Undo of its own. */
class RestoreReport extends Panel {
  @property({ attribute: false }) outcome!: Restored;
  @property({ attribute: false }) plan!: RestorePlan;
  @property({ attribute: false }) isAboveList = false;

  constructor() {
    super();
    new Subscription(this, () => site().log);
  }

  protected override render() {
    const { outcome, plan } = this;
    const { log } = site();
    const { entry: id = '' } = outcome;
    const entry = log.get(id);
    const history = new History(() => (entry ? keysOf(entry).map((key) => ({ log, key })) : []));
    const isUndone = undoneAmong(history.entries).has(id);
    const undo = button(t('undo-restore'), () => history.takeBack(id), { icon: 'undo' });
    return [
      html`<p role="status">
        ${isUndone ? t('backup-undone') : describeOutcome(outcome, plan, this.isAboveList)}
      </p>`,
      !isUndone && history.canTakeBack(id) ? line(undo) : nothing,
    ];
  }
}

function describeContents(backup: Backup): string {
  const logs = [backup, ...backup.tables].map(({ log }) => log);
  const campaigns = logs.flatMap((log) => log.tracksOf('campaign').flatMap(({ state }) => state?.name ?? []));
  const names = [...new Set(campaigns), ...logs.flatMap((log) => savedIn(log)).map(savedName)];
  return t('backup-holds', { amount: names.length, names: listOf(names) });
}

/** What Import offers for a backup of everything. It `isAboveList` where Saved sheets follows it. */
export function restoreChoice(json: unknown, { isAboveList = true } = {}): ImportChoice {
  const label = t('restore-backup');
  const backup = attempt(() => readBackup(json));
  if (backup instanceof RulesError)
    return { label, note: describeError(backup), run: () => readBackup(json) };
  const plan = planSiteRestore(site(), backup);
  const form = createRef<HTMLFormElement>();
  let outcome: Restored | undefined;
  return {
    label,
    note: describeContents(backup),
    options:
      plan.choices.length > 0
        ? html`<form class="stack" ${ref(form)} @submit=${(event: Event) => event.preventDefault()}>
            ${note(t('backup-differs'))} ${plan.choices.map(versions)}
          </form>`
        : nothing,
    run: () => (outcome = restoreSite(site(), backup, picksIn(form.value, plan))),
    done: () => outcome && panel(RestoreReport, { outcome, plan, isAboveList }),
  };
}
