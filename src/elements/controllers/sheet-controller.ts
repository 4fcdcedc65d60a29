import type { ReactiveController } from 'lit';
import { isAt, type Address, type Gesture } from '../../campaign/gesture.js';
import { Log } from '../../campaign/log/log.js';
import { locate } from '../../campaign/pages/links.js';
import { pageAt } from '../../campaign/pages/page.js';
import { SheetAuthor } from '../../campaign/pages/sheet-author.js';
import { Sightings } from '../../campaign/pages/sightings.js';
import { strandedSheet } from '../../campaign/pages/stranded.js';
import { withHouseRules } from '../../campaign/scene/house-rules.js';
import { Sheet } from '../../campaign/sheet/sheet.js';
import { putSheetOn } from '../../campaign/table/moves.js';
import { blank, characterAttributes, type Problem } from '../../notation/character.js';
import { numberedNames } from '../../notation/count.js';
import type { Attributes } from '../../notation/notation.js';
import { SCENE } from '../../notation/outline.js';
import { unquote } from '../../notation/typed.js';
import { DEFAULT_RULESET, type Character } from '../../rules/rulesets.js';
import { withoutUids } from '../../rules/uids.js';
import { formerStem } from '../../storage/former-keys.js';
import { site } from '../../storage/site.js';
import type { BluntElement } from '../base/element.js';
import type { SceneLink } from '../contexts.js';
import { SavingNotices } from '../saving/notices.js';
import { tables } from '../tables/live.js';
import { isPreview, labelOf, looksOfMonitor, namesOf } from './claim-wish.js';
import { Claim, shownKeys, type Held, type Wish } from './claim.js';
import type { NotationController } from './notation.js';
import { Subscription } from './subscription.js';

export interface SheetSettings {
  notation: NotationController;
  saving: { storageKey: string; storage: boolean; table: string };
  readonly: boolean;
  /** In a scene, how many numbered fighters the monitor stands for. */
  count: number;
  scene?: SceneLink;
  /** A sheet to show, in place of the one that the attributes name. */
  pinned?: Sheet;
}

/** The controllers of the monitors that are on the page. */
export const sheetControllers = new Set<SheetController>();

/** Finds a monitor's sheet, and keeps it in step with the monitor's attributes. */
export class SheetController implements ReactiveController {
  /** Whether `update` is under way, and the sheets are not to be trusted yet. */
  isUpdating = false;
  readonly #claim: Claim<'sheet'>;
  readonly #notices: SavingNotices;
  /** Where its sheet is kept until it is on a page, or if it saves nothing. */
  readonly #memory = new Log();
  #authors: SheetAuthor[] = [];
  /** What the authors were made for. */
  #made?: { held?: Held<'sheet'>; generation: number; scene?: SceneLink };
  #arrived = false;

  constructor(
    readonly host: BluntElement,
    readonly settings: () => SheetSettings,
  ) {
    this.#claim = new Claim(host, 'sheet', () => this.#wish());
    this.#notices = new SavingNotices(host);
    // A link that is made or undone, here or in another tab, leads to another sheet.
    new Subscription(host, () => this.#links);
    host.addController(this);
  }

  get sheet(): Sheet {
    return this.sheets[0]!;
  }

  /** One for each of its `count`. */
  get sheets(): Sheet[] {
    const { pinned } = this.settings();
    return pinned ? [pinned] : this.#authors.map(({ sheet }) => sheet);
  }

  /** Goes up whenever the monitor becomes another character, so that nothing typed for the last one stays. */
  get generation(): number {
    return this.#claim.generation;
  }

  /** Whether its key is final. */
  get isSettled(): boolean {
    return this.#claim.isSettled;
  }

  get problems(): Problem[] {
    return this.#authors[0]?.problems ?? [];
  }

  /** What there is to offer or to warn of. A scene speaks for everyone in it, but for the page's values. */
  get notices(): unknown[] {
    const { held, isSettled } = this.#claim;
    if (!held || !isSettled || this.settings().pinned) return [];
    const inScene = !!this.settings().scene;
    const stranded = !inScene && !this.sheet.isPlayed && strandedSheet(this.sheet, shownKeys);
    return [
      ...this.#notices.pageValues(this.#authors),
      ...this.#notices.stranded(stranded ? [stranded] : []),
      ...this.#notices.unreadable(this.sheet, `sheet:${held.stem}`),
      ...(inScene ? [] : this.#notices.unsaved([this.sheet], this.sheet.character)),
    ];
  }

  hostConnected(): void {
    sheetControllers.add(this);
    this.settings().scene?.controller.host.requestUpdate();
  }

  hostDisconnected(): void {
    sheetControllers.delete(this);
    this.#made?.scene?.controller.host.requestUpdate();
  }

  /** Call it in `willUpdate`, once the attributes have been read. */
  update(): void {
    const { pinned, scene, readonly } = this.settings();
    if (pinned) return;
    const before = this.sheets;
    this.isUpdating = true;
    try {
      this.#claim.update();
      this.#follow();
    } finally {
      this.isUpdating = false;
    }
    for (const sheet of this.sheets) sheet.readonly = readonly;
    if (this.isSettled && !readonly) this.sheets.forEach((sheet, index) => this.#bringToTable(sheet, index));
    const changed =
      this.sheets.length !== before.length || this.sheets.some((sheet, index) => sheet !== before[index]);
    // A sheet that has not been played follows its attributes, and no log tells the scene of that.
    if (changed || this.settings().notation.changed || scene?.controller.isWaiting)
      scene?.controller.host.requestUpdate();
  }

  #wish(): Wish | undefined {
    const { host } = this;
    const { saving, scene, pinned } = this.settings();
    const around = scene?.controller.identity;
    // Until its scene is defined, a monitor does not know all of its attributes, and must not take that for an edit.
    if (pinned || (!around && host.closest(`${SCENE},[data-blunt-trauma=${SCENE}]`))) return undefined;
    const names = namesOf(host, saving.storageKey);
    const unsaved = around && around.log !== site().log ? around.log : this.#memory;
    return {
      label: labelOf(names, looksOfMonitor(host)),
      log: saving.storage && !isPreview(host) ? site().log : unsaved,
      stem: formerStem(host.ownerDocument.URL, names, around?.names),
      scene:
        around && (around.names.storageKey || !names.id)
          ? { element: scene.controller.host, key: around.key }
          : undefined,
    };
  }

  /** The attributes of each fighter that the monitor stands for. */
  #attributes(from: Attributes): Attributes[] {
    const { scene, count } = this.settings();
    const described = Object.fromEntries(
      Object.entries(from).filter(([name]) => characterAttributes().includes(name)),
    );
    if (!scene || count === 1) return [described];
    return numberedNames(unquote(described.name ?? ''), count).map((name) => ({ ...described, name }));
  }

  /** The first of a count has the monitor's own key, so that a lone guard who becomes six keeps his wounds. */
  #locate(index: number) {
    const { held } = this.#claim;
    const { saving, scene } = this.settings();
    const own: Address<'sheet'> = {
      log: held?.log ?? this.#memory,
      key: `${held?.key ?? 'sheet:'}${index ? `/${index + 1}` : ''}`,
    };
    const { address, links } = locate(own, (id) => site().playedAt(id));
    // The `table` attribute means the same sheet on every device, wherever this browser's links lead.
    const named = held && !isPreview(this.host) && site().tableNamed(saving.table);
    const shared = named ? { key: own.key, log: named } : undefined;
    const table = held && scene?.controller.table;
    return {
      address: shared ?? (table ? { key: address.key, log: table } : address),
      links,
      linked: address,
    };
  }

  /** Someone who was played in this browser keeps their wounds when the game master's page brings them to a table. */
  #bringToTable(sheet: Sheet, index: number): void {
    const { log } = sheet;
    const id = site().idOfTable(log);
    if (!id || log.readonly || (this.settings().saving.table && !tables.live?.owns(log))) return;
    const { linked } = this.#locate(index);
    const played = linked.log.state(linked.key);
    if (linked.log !== log && played) putSheetOn({ id, log }, sheet, played);
  }

  #follow(): void {
    const { held, generation, isSettled } = this.#claim;
    const { notation, scene } = this.settings();
    const group = scene?.controller.current;
    const adjust = (character: Character) => withHouseRules(character, group?.state.houseRules ?? {});
    const made = this.#made;
    const earlier = made?.generation === generation ? this.#authors : [];
    const all = this.#attributes(notation.given);

    const written = notation.written.filter((name) => characterAttributes().includes(name));
    const rewritten = made?.held || !held ? all : this.#attributes(notation.own);
    if (notation.changed && (this.#arrived || !made?.held)) {
      earlier.forEach(
        (author, index) => rewritten[index] && author.rewrite(rewritten[index], written, adjust),
      );
    }
    if (made?.generation !== generation) this.#notices.reset();

    this.#authors = all.map((attributes, index) => {
      const { address, links } = this.#locate(index);
      const last = earlier[index];
      if (
        last &&
        isAt(last.sheet, address) &&
        last.sheet.group === group &&
        made?.held?.page === held?.page
      ) {
        if (notation.changed) last.read(attributes, adjust);
        return last;
      }
      const sheet = new Sheet(address, blank(DEFAULT_RULESET), links);
      const sightings = new Sightings(
        held?.log ?? this.#memory,
        held?.page ?? pageAt('about:blank', ''),
        address.key,
      );
      const author = new SheetAuthor(sheet, sightings, all.length > 1 ? 'counted' : undefined);
      author.read(attributes, adjust);
      sheet.group = group;
      if (held) sheet.onPrepare = (upkeep) => this.#prepare(author, upkeep);
      if (!last || !made?.held || !isAt(last.sheet, address)) this.#arrived = false;
      // What was played before there was anywhere to keep it outranks what is kept.
      if (
        last?.sheet.isPlayed &&
        last.sheet.log !== address.log &&
        !address.log.player &&
        !last.sheet.log.player
      ) {
        sheet.write({ type: 'replace', character: withoutUids(last.sheet.character) });
      }
      return author;
    });
    this.#made = { held, generation, scene };
    if (isSettled && !this.#arrived) this.#arrive();
  }

  #arrive(): void {
    this.#arrived = true;
    const claim = this.#claim;
    const mayEdit = !this.settings().readonly && !claim.rivals.length;
    // On a table the sheet is everybody's, so no page edits it unasked.
    for (const author of this.#authors) author.arrive(mayEdit && !author.sheet.log.player);
    const { log, home, label } = claim.held!;
    if (log.state(home) ?? (!label.storageKey && this.sheets.some(({ isPlayed }) => isPlayed)))
      this.#record();
  }

  #record(): void {
    this.#claim.record();
    this.settings().scene?.controller.record();
  }

  #prepare(author: SheetAuthor, upkeep: Gesture): void {
    const { sheet } = author;
    const where = this.#claim.held?.page.where;
    if (!where) return;
    if (!this.#arrived && this.#authors.includes(author)) this.#arrive();
    this.#record();
    author.remember(true);
    if (!sheet.log.player && sheet.state.where?.url !== where.url)
      upkeep.add(sheet, { type: 'visit', where });
  }

  readonly #links = {
    subscribe: (listener: () => void) =>
      site().log.subscribe(
        ({ keys }) => this.sheets.some(({ links }) => links.some(({ key }) => keys.has(key))) && listener(),
      ),
  };
}
