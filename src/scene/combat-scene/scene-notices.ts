import { playedAt, SavingNotices, shownKeys } from '../../elements/base/saving-notices.js';
import { isLoading } from '../../elements/store/store.js';
import type { Address } from '../../log/address.js';
import type { Key } from '../../log/records.js';
import type { Resolved } from '../../sheet/pages/declaration.js';
import { isWindow, offersOf } from '../../sheet/pages/edits.js';
import { continueFrom } from '../../sheet/pages/stranded.js';
import { button } from '../../ui/parts/button.js';
import { describeWhere } from '../../ui/text/log.js';
import { t } from '../english.js';
import { exportScene } from '../model/exporting.js';
import type { SceneState } from '../model/scene-ops.js';
import type { Scene } from '../model/scene.js';
import { strandedParty } from '../model/stranded-party.js';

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
      cast.some(({ sheet }) => !sheet.isPlayed);
    const { party = [], scene: former } =
      mayOffer && this.maySearch() ? strandedParty(scene, shownKeys, playedAt, identity.page?.where.url) : {};
    return [
      ...this.offers(group.flatMap(offersOf), true),
      ...(former ? this.#strandedScene(scene, former) : []),
      // A scene of another page may only share its name with this one.
      ...this.stranded(former?.state.where?.url === identity.page?.where.url ? [] : party),
      ...this.unreadable(scene, `scene:${identity.format1Prefix}`),
      ...this.unsaved([scene, ...cast.map(({ sheet }) => sheet)], () => exportScene(scene)),
    ];
  }

  #strandedScene(
    from: Address<'scene'>,
    { key, state }: { key: Key<'scene'>; state: SceneState },
  ): unknown[] {
    const text = t('continue-scene', { name: state.name || t('scene'), where: describeWhere(state.where) });
    return this.notice(
      'stranded',
      text,
      button(t('continue'), () => continueFrom([{ from, to: key }])),
    );
  }
}
