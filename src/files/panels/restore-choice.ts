// Import's preview of a backup, in which the user picks between two versions.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { digest } from '../../rules/digest.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { site } from '../../storage/site.js';
import { panel } from '../../ui/panel.js';
import { note } from '../../ui/parts/layout.js';
import { describeError } from '../../ui/text/sentences.js';
import { readBackup, type Backup } from '../backup/backup.js';
import { savedIn } from '../backup/listing.js';
import type { RestoreChoice, Picks, RestorePlan } from '../backup/restore.js';
import type { Version } from '../backup/versions.js';
import { planSiteRestore } from '../backup/whole-site.js';
import { t } from '../english.js';
import type { ImportChoice } from './offers.js';
import { lastRestore, RestoreReport } from './restore-report.js';
import { savedName } from './saved-sheets.js';
import { consequencesOf, describeVersion, headlinesOf, listOf, titleOf } from './version-words.js';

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

const listed = (
  key: `backup-${'changes' | 'lacks' | 'brings' | 'on-tables'}`,
  items: string[],
  between?: string,
) => {
  const list = listOf(items, between);
  return note(list && t(key, { names: list, changes: list }));
};

function versions(choice: RestoreChoice) {
  const { key, mine, theirs, isNewer } = choice;
  const { changes, gone } = consequencesOf(choice);
  // What was picked holds for as long as it is between the same two.
  return keyed(
    digest([key, mine.at, theirs.at]),
    html`<fieldset class="section">
      <legend><b>${titleOf(mine)}</b></legend>
      ${option(key, 'version-here', mine, isNewer)} ${option(key, 'version-in-backup', theirs, !isNewer)}
      ${listed('backup-changes', changes, '; ')} ${listed('backup-lacks', gone)}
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
      listed(
        'backup-brings',
        plan.taken.flatMap(({ theirs }) => headlinesOf(theirs)),
      ),
      listed(
        'backup-on-tables',
        plan.onTables.map(({ theirs }) => titleOf(theirs)),
      ),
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
