import { playedAt, SavingNotices, shownKeys } from '../../elements/base/saving-notices.js';
import { isLoading } from '../../elements/store/store.js';
import type { Resolved } from '../../sheet/pages/declaration.js';
import { isWindow, offersOf } from '../../sheet/pages/edits.js';
import { continueFrom } from '../../sheet/pages/stranded.js';
import { button } from '../../ui/parts/button.js';
import { describeWhere } from '../../ui/text/log.js';
import { t } from '../english.js';
import { exportScene } from '../model/exporting.js';
import type { Scene } from '../model/scene.js';
import { namesakesIn, strandedParty } from '../model/stranded-party.js';

/** A scene speaks for everyone in it. */
export class SceneNotices extends SavingNotices {
  ofScene(scene: Scene, resolved: Resolved): unknown[] {
    const { declaration, identity, group } = resolved;
    this.follow(identity);
    if (!declaration.page || isLoading()) return [];
    const { cast } = scene;
    const mayOffer =
      !scene.readonly &&
      !scene.round &&
      !isWindow(resolved, scene) &&
      (!scene.isPlayed || cast.some(({ sheet }) => !sheet.isPlayed));
    const { party = [], scene: former } =
      mayOffer && this.maySearch() ? strandedParty(scene, shownKeys, playedAt, identity.page?.where.url) : {};
    return [
      ...this.offers(group.flatMap(offersOf), true),
      ...(former ? this.#strandedScene(scene, former, group) : []),
      // A scene of another page may only share its name with this one.
      ...this.stranded(former?.state.where?.url === identity.page?.where.url ? [] : party),
      ...this.unreadable(scene, `scene:${identity.format1Prefix}`),
      ...this.unsaved([scene, ...cast.map(({ sheet }) => sheet)], () => exportScene(scene)),
    ];
  }

  #strandedScene(scene: Scene, former: Scene, group: readonly Resolved[]): unknown[] {
    const { name, where } = former.state;
    const text = t('continue-scene', { name: name || t('scene'), where: describeWhere(where) });
    // A monitor with an id belongs to its page, so it does not come with the scene as the others do.
    const ofPage = group
      .filter(({ declaration }) => declaration.id && !declaration.storageKey)
      .flatMap(({ sheets }) => sheets.filter((sheet) => !sheet.isPlayed));
    const accept = () =>
      continueFrom([{ from: scene, to: former.key }, ...namesakesIn(former, ofPage, shownKeys())]);
    return this.notice('stranded', text, button(t('continue'), accept));
  }
}
