import { property } from 'lit/decorators.js';
import type { Scene } from '../../campaign/scene/scene.js';
import type { Sheet } from '../../campaign/sheet/sheet.js';
import type { Attributes } from '../../notation/notation.js';
import type { Outline } from '../../notation/outline.js';
import { site } from '../../storage/site.js';
import { Subscription } from '../controllers/subscription.js';
import { tables, type LiveControls, type LiveState, type TableLinks } from '../tables/live.js';
import type { View } from './card.js';
import { BluntElement } from './element.js';
import { storageSetting, tableSetting, textSetting } from './settings.js';

/**
 * An element that keeps what is played in it: a monitor or a scene.
 *
 * @csspart saved - Each entry under Saved sheets.
 * @csspart live - Whether it is in step with its table.
 * @csspart play-together - The panel with a table's links.
 */
export abstract class SavedElement extends BluntElement {
  /** Names what is saved, across the whole site. By default the page and the element's id or name do. */
  @property({ attribute: 'storage-key', converter: textSetting }) storageKey = '';

  /** `off` saves nothing. */
  @property({ converter: storageSetting }) storage = true;

  /** The frame page that shared links open. By default it is `frame.html` beside the script. */
  @property({ attribute: 'frame-url', converter: textSetting }) frameUrl = '';

  /** The id of the live table that it is on. */
  @property({ converter: tableSetting }) table = '';

  #controls?: LiveControls;

  constructor() {
    super();
    new Subscription(this, () => tables);
  }

  /** Whether it is in step with a table: `off`, `connecting`, `live` or `offline`. */
  get live(): LiveState {
    this.flush();
    return this.#live?.state ?? 'off';
  }

  /** Puts it on a new table as it now stands, and gives the table's id and links. `key` is the server's key. */
  async startTable({ key }: { key?: string } = {}): Promise<TableLinks> {
    this.flush();
    if (!this.#live) throw new Error('Playing together needs blunt-trauma-live.js, with a data-server.');
    return this.#live.start(key);
  }

  /** @internal */
  playTogether(): unknown {
    // No link leads to a fighter who was added to a scene, and who goes wherever it does.
    return this.kept.shown.links.length ? this.#live?.share() : undefined;
  }

  /**
   * On a table it has both names, so that a copy on any page is the same sheet or scene.
   * @internal
   */
  override outline(rules?: Attributes): Outline {
    const outline = super.outline(rules);
    const { shown } = this.kept;
    const table = site().idOfTable(shown.log);
    return table
      ? { ...outline, attributes: { ...outline.attributes, table, 'storage-key': shown.id } }
      : outline;
  }

  /** What it shows as of its last update, and whether that is final. */
  protected abstract get kept(): { shown: Sheet | Scene; isSettled: boolean };

  /** These settings, with what a scene hands down. */
  protected get saving() {
    return {
      storageKey: this.storageKey,
      storage: this.orInherited('storage', storageSetting, this.storage),
      frameUrl: this.orInherited('frame-url', textSetting, this.frameUrl),
      table: this.orInherited('table', tableSetting, this.table),
    };
  }

  protected override fullView(): View {
    const view = this.view();
    const live = this.#live;
    if (!live || view.tucked) return view;
    return { ...view, badge: [view.badge, live.badge()], notices: [view.notices, live.notices()].flat() };
  }

  get #live(): LiveControls | undefined {
    return (this.#controls ??= tables.live?.controlsFor(this, () => {
      const { shown, isSettled } = this.kept;
      const link = shown.links.at(-1);
      const left = [this.saving.table, link?.log.state(link.key)?.table].find(
        (id) => id && site().isAlone(id),
      );
      return {
        shown,
        isSettled,
        tableId: site().idOfTable(shown.log) ?? left,
        readonly: super.locked,
        isInScene: this.scene?.controller.table === shown.log,
      };
    }));
  }
}
