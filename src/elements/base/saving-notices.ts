import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Gesture } from '../../sheet/gesture.js';
import type { Key } from '../../log/records.js';
import { sheetsOf } from '../../log/sweep.js';
import type { Resolved } from '../../sheet/pages/declaration.js';
import { isWindow, offersOf, type Offer } from '../../sheet/pages/edits.js';
import { decline } from '../../sheet/pages/page-record.js';
import { strandedSheet, type Stranded, continueFrom } from '../../sheet/pages/stranded.js';
import { exportCharacter, toFile, type Exported } from '../../notation/share.js';
import { afterPaint } from '../../storage/after-paint.js';
import { site } from '../../storage/site.js';
import { describeChanges } from '../../ui/text/changes.js';
import { describeHarm, describeWhere } from '../../ui/text/log.js';
import { namesOf } from '../../ui/text/names.js';
import { t, word, isolated } from '../../ui/text/words.js';
import { button } from '../../ui/parts/button.js';
import { downloadButton } from '../../ui/parts/download.js';
import { notice } from '../../ui/parts/layout.js';
import { isLoading, store } from '../store/store.js';
import type { Address } from '../../log/address.js';

type Topic = 'stranded' | 'unreadable' | 'unsaved';

/** Every key that an element on the page has, with those that their links lead to. */
export const shownKeys = () =>
  new Set(store.all.flatMap(({ identity, shown }) => [identity, ...shown].map(({ key }) => key)));

export const playedAt = (table: string) => site().playedAt(table);

/** Where a sheet that is on offer is kept. */
function describeSource({ from, to, state, isOnTable }: Stranded): string {
  if (isOnTable) return word('a-table');
  const campaign = from.log.tracksOf('campaign').find((each) => each.state && sheetsOf(each).includes(to));
  const name = campaign?.state?.name;
  return name ? word('the-campaign', { name }) : describeWhere(state.where);
}

/** Looking for a lost sheet reads all that is stored, so it waits until the page has been painted. */
let maySearch = false;

/** The one-line offers and warnings about what is saved. Each method gives a list, which is empty if there is nothing to say. */
export class SavingNotices implements ReactiveController {
  readonly #dismissed = new Set<Topic>();
  /** Whose notices were dismissed. */
  #key?: Key;
  #wouldSearch = false;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostUpdated(): void {
    if (!this.#wouldSearch) return;
    this.#wouldSearch = false;
    afterPaint(() => {
      maySearch = true;
      this.host.requestUpdate();
    });
  }

  protected maySearch(): boolean {
    this.#wouldSearch = !maySearch;
    return maySearch;
  }

  protected follow({ key }: Resolved['identity']): void {
    if (key !== this.#key) this.#dismissed.clear();
    this.#key = key;
  }

  /** A scene speaks for everyone in it, but of what cannot be read. */
  ofMonitor(resolved: Resolved): unknown[] {
    const { declaration, identity, scene, sheets } = resolved;
    const sheet = sheets[0]!;
    this.follow(identity);
    if (!declaration.page || isLoading()) return [];
    const unreadable = this.unreadable(sheet, `sheet:${identity.format1Prefix}`);
    if (scene) return unreadable;
    const stranded =
      !sheet.isPlayed &&
      !isWindow(resolved, sheet) &&
      this.maySearch() &&
      strandedSheet(sheet, shownKeys, playedAt);
    return [
      ...this.offers(offersOf(resolved)),
      ...this.stranded(stranded ? [stranded] : []),
      ...unreadable,
      ...this.unsaved([sheet], () => exportCharacter(sheet.character)),
    ];
  }

  /** The page's values, where they disagree with played sheets. Those to whom the same would happen are `named` together. */
  protected offers(offers: readonly Offer[], named = false): unknown[] {
    if (!offers.length) return [];
    const alike = Map.groupBy(offers, ({ before, after }) => describeChanges(before, after).join('; '));
    const told = [...alike].map(([values, each]) =>
      named ? word('page-says-of', { name: namesOf(each.map(({ before }) => before)), values }) : values,
    );
    const accept = () => {
      const gesture = new Gesture();
      for (const offer of offers) offer.accept(gesture);
      gesture.commit('gesture');
    };
    const keep = () => {
      decline(offers);
      store.redraw();
    };
    return [
      notice(
        t('page-says', { values: told.join('; ') }),
        button(t('use-these'), accept),
        button(t('keep-mine'), keep),
      ),
    ];
  }

  /** Played sheets that unplayed ones could continue, all in one tap or one by one. */
  protected stranded(party: readonly Stranded[]): unknown[] {
    const [first] = party;
    if (!first) return [];
    const where = describeSource(first);
    const names = party.map(({ state }) => state.character.name);
    const all = () => continueFrom(party);
    if (party.length === 1) {
      const text = t('continue-sheet', { name: names[0], where, harm: describeHarm(first.state.character) });
      return this.notice('stranded', text, button(t('continue'), all));
    }
    const each = party.map((one, index) =>
      button(`${isolated(names[index]!)} (${describeHarm(one.state.character)})`, () => continueFrom([one]), {
        look: 'chip',
      }),
    );
    return this.notice(
      'stranded',
      t('continue-party', { where }),
      button(t('continue-all'), all, { look: 'main' }),
      each,
    );
  }

  protected unreadable({ log, key }: Address, format1Prefix: string): unknown[] {
    const items = site().unreadable(log, key, format1Prefix);
    const text = t(items.some(({ newer }) => newer) ? 'stored-newer' : 'stored-damaged');
    const file = () => ({ name: '', text: items.map((item) => item.text).join('\n') });
    return items.length ? this.notice('unreadable', text, downloadButton(t('download'), file)) : [];
  }

  protected unsaved(shown: readonly Address[], exported: () => Exported): unknown[] {
    const isUnsaved = shown.some(({ log, key }) => site().isUnsaved(log) && log.state(key));
    const file = () => toFile(exported());
    return isUnsaved ? this.notice('unsaved', t('not-saved'), downloadButton(t('export-file'), file)) : [];
  }

  protected notice(topic: Topic, text: string, ...buttons: unknown[]): unknown[] {
    const dismiss = () => {
      this.#dismissed.add(topic);
      this.host.requestUpdate();
    };
    return this.#dismissed.has(topic) ? [] : [notice(text, ...buttons, button(t('dismiss'), dismiss))];
  }
}
