import type { Declaration } from '../../sheet/pages/declaration.js';
import type { Sheet, Group } from '../../sheet/sheet.js';
import { characterAttributes } from '../../notation/character.js';
import type { Attributes } from '../../notation/notation.js';
import type { Outline } from '../../notation/outline.js';
import { quote, unquote } from '../../notation/typed.js';
import { site } from '../../storage/site.js';
import { t } from '../../ui/text/words.js';
import { notice } from '../../ui/parts/layout.js';
import { pageOf } from '../store/page.js';
import { store } from '../store/store.js';
import { tables, type LiveControls, type LiveState, type TableOptions, type TableLinks } from './live.js';
import type { View } from '../../ui/card.js';
import { BluntElement } from './element.js';
import { storageSetting, tableSetting, textSetting, booleanSetting } from './settings.js';
import { attribute } from './attributes.js';

/** The settings that would go stale, or say nothing, on a page that only names what is on a table. */
const PLAY_SETTINGS = [
  'complete',
  'count',
  'out',
  'reserve',
  'force',
  'reroll-initiative',
  'group-initiative',
  'storage',
];

/**
 * An element that keeps what is played in it: a monitor or a scene.
 *
 * @csspart saved - Each entry under Saved sheets.
 * @csspart live - Whether it is in step with its table.
 * @csspart play-together - The panel with a table's links.
 */
export abstract class SavedElement extends BluntElement {
  /** Names what is saved, across the whole site. By default the page and the element's id or name do. */
  @attribute(textSetting) storageKey!: string;

  /** `off` saves nothing. */
  @attribute(storageSetting) storage!: boolean;

  /** The frame page that shared links open. By default it is `frame.html` beside the script. */
  @attribute(textSetting) frameUrl!: string;

  /** The id of the live table that it is on. */
  @attribute(tableSetting) table!: string;

  /** The attributes describe all of the character, or of the scene and everyone in it. What they leave out is offered as its default. */
  @attribute(booleanSetting('complete')) complete!: boolean;

  #controls?: LiveControls;
  #release?: () => void;

  /** Whether it is in step with a table: `off`, `connecting`, `live` or `offline`. */
  get live(): LiveState {
    return this.#live?.state ?? 'off';
  }

  /** Puts it on its fighters' table or a new one, and gives the table's id and links. `key` is the server's key, and `party` a side. */
  async startTable(options: TableOptions = {}): Promise<TableLinks> {
    this.shown.refuseWithoutLibrary();
    if (!this.#live) throw new Error('Playing together needs blunt-trauma-live.js, with a data-server.');
    return this.#live.start(options);
  }

  /** Play together, for Share. */
  protected playTogether(): unknown {
    // No link leads to a fighter who was added to a scene, and who goes wherever it does.
    return this.shown.links.length ? this.#live?.share() : undefined;
  }

  /** Invite, for the header. Its panel opens below that. */
  protected inviteButton(): unknown {
    return this.#live?.invite();
  }

  /**
   * On a table it only names what it shows, so that a copy on any page is a window on the same.
   * @internal
   */
  override outline(rules?: Attributes): Outline {
    const outline = super.outline(rules);
    const { shown } = this;
    const { table } = shown.showing;
    if (!table) return outline;
    const { name } = 'cast' in shown ? shown : shown.character;
    const stale = [...characterAttributes(), ...PLAY_SETTINGS];
    const settings = Object.entries(outline.attributes).filter(([attribute]) => !stale.includes(attribute));
    const names = { table: table.id, 'storage-key': shown.id, ...(name && { name: quote(name) }) };
    return { ...outline, attributes: { ...names, ...Object.fromEntries(settings), ...names } };
  }

  override connectedCallback(): void {
    this.#release = site().use();
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#release?.();
  }

  protected abstract get shown(): Sheet | Group;

  /** These settings, with what a scene hands down. */
  protected get saving() {
    const { given } = this.markup;
    return {
      storage: storageSetting.fromAttribute(given.storage),
      frameUrl: textSetting.fromAttribute(given['frame-url']),
      table: tableSetting.fromAttribute(given.table),
    };
  }

  /** What monitors and scenes both say. */
  protected get declared(): Omit<Declaration, 'kind' | 'count'> {
    const { storage, table } = this.saving;
    const { markup, placeholder } = this;
    // A line that cannot be read may have been meant for any attribute.
    const meant = placeholder?.faults.length ? characterAttributes() : markup.unread;
    return {
      ...markup.character,
      unread: meant.filter((name) => !markup.own[name]),
      emptied: markup.emptied,
      element: this,
      page: this.isConnected ? pageOf(this) : undefined,
      storageKey: this.storageKey,
      id: unquote(this.markup.own.id ?? ''),
      table,
      readonly: super.locked,
      memory: this.memory,
      saves: storage,
      isComplete: this.complete,
    };
  }

  protected override fullView(): View {
    const view = this.view();
    const live = this.#live;
    if (view.tucked) return view;
    if (this.shown.lacksLibrary) {
      const title = this.markup.own.name ? view.title : this.storageKey || view.title;
      return { title, tucked: true, notices: this.scene.value ? undefined : this.lackOfLibrary() };
    }
    // Nothing that the page says of it is known to be true.
    if (this.shown.isMissing)
      return {
        title: view.title,
        badge: live?.badge(),
        notices: live?.notices() ?? notice(t('not-on-table')),
      };
    return live
      ? { ...view, badge: [view.badge, live.badge()], notices: [view.notices, live.notices()] }
      : view;
  }

  get #live(): LiveControls | undefined {
    return (this.#controls ??= tables.live?.controlsFor(this, () => {
      const { shown } = this;
      const link = shown.links.at(-1);
      const left = [this.saving.table, link?.log.state(link.key)?.table].find(
        (id) => id && site().isAlone(id),
      );
      return { shown, tableId: shown.showing.table?.id ?? left, readonly: super.locked };
    }));
  }
}

tables.changes.subscribe(() => {
  store.changed();
  store.redraw();
});
