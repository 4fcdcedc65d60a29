// What happened to a player's character while they were offline, their phone was locked or the tab was closed.
import { html, nothing } from 'lit';
import { linesOf, type Line } from '../../sheet/lines.js';
import type { News } from '../../log/log.js';
import { isEntry } from '../../log/records.js';
import { lastSeen, setLastSeen } from '../connection/passes.js';
import type { Table } from '../connection/table.js';
import { shownAt } from '../model/in-play.js';
import { site } from '../../storage/site.js';
import { describeHarm, describeLine } from '../../ui/text/log.js';
import { word } from '../../ui/text/words.js';
import type { TableContents } from './contents.js';
import { t } from '../english.js';

/** What was sent to a sleeping phone arrives just after it wakes, on a connection that never seemed to drop. */
const WAKING_MS = 3000;

const MOST_LINES = 5;

export class Absence {
  #contents?: TableContents;
  /** As of the last update, so that what comes with catching up counts as missed. */
  #wasLive = false;
  #wokeAt = -Infinity;

  constructor(
    private readonly table: Table,
    private readonly changed: () => void,
  ) {
    table.log.subscribe((news) => this.#hear(news));
    document.addEventListener('visibilitychange', () => (this.#wokeAt = performance.now()));
  }

  follow(contents: TableContents): void {
    const { table } = this;
    const { own } = contents;
    // Nothing happens behind the back of someone who plays alone.
    this.#contents = site().isAlone(table.id) ? undefined : contents;
    this.#wasLive = table.state === 'live';
    // What a character went through before they were picked is no news.
    if (own && lastSeen(table.id)?.sheet !== own.id) this.#see(() => true);
  }

  render() {
    const now = this.#now;
    const seen = lastSeen(this.table.id);
    if (!now || now.sheet !== seen?.sheet) return nothing;
    const stood = new Set(seen.standing);
    const { log } = this.table;
    const start = shownAt(log);
    // What was missed of an earlier scene has ended with it.
    const missed = now.lines
      .filter(({ id, isTakenBack }) => (isTakenBack ? stood.has(id) : !stood.has(id)))
      .filter(({ id }) => (log.get(id)?.count ?? start) >= start);
    // After a long absence the table has folded the lines away, and only the condition tells.
    if (!missed.length && (now.condition === seen.condition || now.scene !== seen.scene)) return nothing;
    const dismiss = () => {
      this.#see(() => true);
      this.changed();
    };
    const tell = (line: Line) =>
      html`<li>
        ${line.isTakenBack ? html`${t('taken-back')} <s>${describeLine(line)}</s>` : describeLine(line)}
      </li>`;
    const amount = missed.length - MOST_LINES;
    return html`<section class="missed" role="alert" aria-labelledby="missed">
      <h2 id="missed">${t('while-away')}</h2>
      ${amount > 0 ? html`<p>${t('earlier-in-log', { amount })}</p>` : nothing}
      ${
        missed.length
          ? html`<ol>
              ${missed.slice(-MOST_LINES).map(tell)}
            </ol>`
          : nothing
      }
      <p class="now">${t('condition-now', now)} <button @click=${dismiss}>${t('dismiss-missed')}</button></p>
    </section>`;
  }

  /** The player's character, as the log has them at this moment. */
  get #now() {
    const { log } = this.table;
    const { own, scene } = this.#contents ?? {};
    const state = own && log.state(`sheet:${own.id}`);
    if (!state) return undefined;
    const out = scene && log.state(`scene:${scene.id}`)?.members.find(({ id }) => id === own.id)?.out;
    return {
      sheet: own.id,
      name: own.name,
      scene: scene?.id,
      lines: linesOf([{ log, key: `sheet:${own.id}` }]).all,
      condition: [out && word(out), describeHarm(state.character)].filter(Boolean).join(', '),
    };
  }

  #hear({ records, remote }: News): void {
    const isLooking = this.#wasLive && !document.hidden && performance.now() - this.#wokeAt > WAKING_MS;
    if (!records.length || (remote && !isLooking)) return;
    const ids = new Set(records.filter(isEntry).map((entry) => entry.of ?? entry.id));
    this.#see(({ id }) => ids.has(id));
  }

  #see(isSeen: (line: Line) => boolean): void {
    const now = this.#now;
    if (!now) return;
    const before = new Set(lastSeen(this.table.id)?.standing);
    const standing = now.lines.filter((line) => (isSeen(line) ? !line.isTakenBack : before.has(line.id)));
    const { sheet, scene, condition } = now;
    setLastSeen(this.table.id, { sheet, scene, condition, standing: standing.map(({ id }) => id) });
  }
}
