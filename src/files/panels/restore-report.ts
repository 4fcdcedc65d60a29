// What a restore has done, and taking it back.
import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Listeners } from '../../log/listeners.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { site } from '../../storage/site.js';
import { Subscription } from '../../ui/controllers/subscription.js';
import { Panel, panel } from '../../ui/panel.js';
import { button } from '../../ui/parts/button.js';
import { downloadButton } from '../../ui/parts/download.js';
import { alert, line } from '../../ui/parts/layout.js';
import { describeError } from '../../ui/text/sentences.js';
import { writeBackup } from '../backup/backup.js';
import type { Picks } from '../backup/restore.js';
import { SiteRestore, type SitePlan } from '../backup/whole-site.js';
import { t } from '../english.js';
import { headlinesOf, listOf, titleOf } from './version-words.js';

/** This page's last restore. It outlasts the panel that made it, so that Saved sheets can still offer its Undo. */
class LastRestore extends Listeners {
  made?: SiteRestore;
  /** The report that Import shows, while it does. */
  report?: RestoreReport;

  make(plan: SitePlan, picks: Picks): void {
    this.made = new SiteRestore(site(), plan, picks);
    this.made.changes.subscribe(() => this.notify());
    this.notify();
  }
}

export const lastRestore = new LastRestore();

function describeRestore({ restored: { taken, kept }, plan }: SiteRestore, isAboveList: boolean): string {
  const told = (key: `backup-${'replaced' | 'added' | 'kept' | 'on-tables'}`, names: string[]) =>
    names.length > 0 && t(key, { names: listOf(names) });
  const { replaced = [], added = [] } = Object.groupBy(taken, ({ mine }) =>
    mine.kept.length ? 'replaced' : 'added',
  );
  const hasChanged = taken.length + plan.left.length > 0;
  return [
    t(hasChanged ? 'backup-restored' : 'backup-changed-nothing'),
    told(
      'backup-replaced',
      replaced.flatMap(({ theirs }) => headlinesOf(theirs)),
    ),
    told(
      'backup-added',
      added.flatMap(({ theirs }) => headlinesOf(theirs)),
    ),
    told(
      'backup-kept',
      kept.flatMap(({ mine }) => headlinesOf(mine)),
    ),
    told(
      'backup-on-tables',
      plan.onTables.map(({ theirs }) => titleOf(theirs)),
    ),
    plan.left.length > 0 && t('backup-goes-alone'),
    hasChanged && isAboveList && t('backup-listed'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Undo, for as long as that lasts, and a file of what was replaced. */
export class RestoreUndo extends Panel {
  @state() private problem?: RulesError;

  constructor() {
    super();
    new Subscription(this, () => lastRestore);
  }

  protected override render() {
    const { made } = lastRestore;
    if (!made || made.state === 'undone' || (made.state === 'final' && !made.hasReplaced)) return nothing;
    const file = () => ({ name: 'blunt-trauma-replaced', text: writeBackup(made.replaced) });
    return [
      line(
        made.state === 'undoable'
          ? button(t('undo-restore'), () => this.#undo(made), { icon: 'undo' })
          : nothing,
        made.hasReplaced ? downloadButton(t('download-replaced'), file, { icon: 'download' }) : nothing,
      ),
      alert(this.problem && describeError(this.problem)),
    ];
  }

  #undo(made: SiteRestore): void {
    const result = attempt(() => made.undo());
    this.problem = result instanceof RulesError ? result : undefined;
  }
}

export class RestoreReport extends Panel {
  /** Saved sheets follows it. */
  @property({ attribute: false }) isAboveList = false;

  constructor() {
    super();
    new Subscription(this, () => lastRestore);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    lastRestore.report = this;
    lastRestore.notify();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (lastRestore.report === this) lastRestore.report = undefined;
    lastRestore.notify();
  }

  protected override render() {
    const { made } = lastRestore;
    if (!made) return nothing;
    const text = made.state === 'undone' ? t('backup-undone') : describeRestore(made, this.isAboveList);
    return [html`<p role="status">${text}</p>`, panel(RestoreUndo)];
  }
}
