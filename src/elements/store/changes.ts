// The store's news, narrowed. Each of these is a source for a `Subscription`.
import { isAt } from '../../log/address.js';
import type { News } from '../../log/log.js';
import type { Character } from '../../rules/rulesets.js';
import { changesIn, type SheetChange } from '../../sheet/changes.js';
import type { Group, Sheet } from '../../sheet/sheet.js';
import type { Subscribable } from '../../ui/controllers/subscription.js';
import { store } from './store.js';

/** Tells of the news that counts. */
export const changesWhile = (counts: (news: News) => boolean): Subscribable<[]> => ({
  subscribe: (listener) =>
    store.changes.subscribe((news) => {
      if (counts(news)) listener();
    }),
});

/** Tells when one sheet or scene changes, even if no element shows it. */
export function changesTo(shown: Sheet | Group): Subscribable<[]> {
  store.follow(shown.log);
  return changesWhile((news) => shown.isTouchedBy(news));
}

/** Tells when what an element shows changes, or it comes to show another, or none. The first news always counts. */
export const changesToShown = <Shown extends Sheet | Group | undefined>(
  current: () => Shown,
): Subscribable<[Shown, News]> => ({
  subscribe(listener) {
    let last: Shown | undefined;
    return store.changes.subscribe((news) => {
      const [before, shown] = [last, current()];
      last = shown;
      if (shown !== before || shown?.isTouchedBy(news)) listener(shown, news);
    });
  },
});

/** The same for a sheet, with the changes that users have made to it, here or elsewhere. */
export function changesToSheet(current: () => Sheet | undefined): Subscribable<[SheetChange[]]> {
  let last: { sheet: Sheet; character: Character } | undefined;
  return {
    subscribe: (listener) =>
      changesToShown(current).subscribe((sheet, news) => {
        const before = sheet && last && isAt(last.sheet, sheet) ? last.character : undefined;
        if (sheet) last = { sheet, character: sheet.character };
        listener(sheet && before && news.keys.has(sheet.key) ? changesIn(news, sheet, before) : []);
      }),
  };
}
