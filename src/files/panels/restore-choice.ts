// Import's preview of a backup, in which the user picks between two versions.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { digest } from '../../rules/digest.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { site } from '../../storage/site.js';
import { panel } from '../../ui/panel.js';
import { note } from '../../ui/parts/layout.js';
import { describeChanges } from '../../ui/text/changes.js';
import { describeError } from '../../ui/text/sentences.js';
import { readBackup, type Backup } from '../backup/backup.js';
import { savedIn } from '../backup/listing.js';
import type { Choice, Picks, RestorePlan } from '../backup/restore.js';
import { isFoe, type Version } from '../backup/versions.js';
import { planSiteRestore } from '../backup/whole-site.js';
import { t } from '../english.js';
import type { ImportChoice } from './offers.js';
import { lastRestore, RestoreReport } from './restore-report.js';
import { savedName } from './saved-sheets.js';
import { describeVersion, listOf, nameOf, titleOf } from './version-words.js';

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
      ${t(side, { state: describeVersion(version) })}<br />
      <small>${at.toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}</small>
    </span>
  </label>`;
}

/** What the backup's version does to each sheet, and what it takes away. */
function consequencesOf({ things, mine, theirs }: Choice) {
  const changes = mine.kept.flatMap((each) => {
    const after =
      theirs.kept.length === 1 && mine.kept.length === 1 ? theirs.kept[0]!.state : theirs.log.state(each.key);
    if (!after || !('character' in after) || !('character' in each.state)) return [];
    const list = describeChanges(each.state.character, after.character);
    return mine.kept.length > 1 && list.length
      ? t('changes-of', { name: nameOf(each), changes: list.join(', ') })
      : list;
  });
  const gone = mine.kept.filter(
    (each) => things.includes(each.key) && !theirs.log.state(each.key) && !isFoe(each),
  );
  return [
    note(changes.length > 0 && t('backup-changes', { changes: listOf(changes, '; ') })),
    note(mine.kept.length > 1 && gone.length > 0 && t('backup-lacks', { names: listOf(gone.map(nameOf)) })),
  ];
}

function versions(choice: Choice) {
  const { key, mine, theirs, isNewer } = choice;
  // What was picked holds for as long as it is between the same two.
  return keyed(
    digest([key, mine.at, theirs.at]),
    html`<fieldset class="section">
      <legend><b>${titleOf(mine)}</b></legend>
      ${option(key, 'version-here', mine, isNewer)} ${option(key, 'version-in-backup', theirs, !isNewer)}
      ${consequencesOf(choice)}
    </fieldset>`,
  );
}

function picksIn(form: HTMLFormElement | undefined, { choices }: RestorePlan): Picks {
  const picked = new FormData(form);
  return new Map(choices.map(({ key }) => [key, picked.get(key) === 'version-in-backup']));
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
  return {
    label,
    note: describeContents(backup),
    options: [
      note(plan.left.length > 0 && t('backup-goes-alone')),
      plan.choices.length > 0
        ? html`<form class="stack" ${ref(form)} @submit=${(event: Event) => event.preventDefault()}>
            ${note(t('backup-differs'))} ${plan.choices.map(versions)}
          </form>`
        : nothing,
    ],
    run: () => lastRestore.make(planSiteRestore(site(), backup), picksIn(form.value, plan)),
    done: () => panel(RestoreReport, { isAboveList }),
  };
}
