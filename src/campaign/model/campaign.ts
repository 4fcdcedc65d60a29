import { fromAttributes } from '../../notation/character.js';
import type { Character } from '../../rules/rulesets.js';
import { History } from '../../log/history.js';
import type { Log } from '../../log/log.js';
import { nameOf, type Key } from '../../log/records.js';
import { locate, type Shown } from '../../log/links.js';
import type { Showing } from '../../sheet/playable.js';
import { Scene } from '../../scene/model/scene.js';
import { Sheet } from '../../sheet/sheet.js';
import { logWith, secretKey } from '../../sheet/secrets.js';
import type { CampaignState, Person, Plan, PartyOrFoe } from './campaign-model.js';
import type { Address } from '../../log/address.js';

/** The logs that a browser has. */
export interface Logs {
  readonly log: Log;
  /** Its copy of each table's two logs, by id. */
  readonly tables: Map<string, Log>;
  playedAt(table: string): Log;
  tableNamed(table: string): Log | undefined;
  idOfTable(log: Log): string | undefined;
  idNow(table: string): string;
  isAlone(table: string): boolean;
}

/** Someone in the party, or a foe to make a scene's fighters from. */
export interface PersonWithSheet extends Person {
  sheet: Sheet;
  character: Character;
}

/**
 * One campaign, in this browser's log or in its table's owner's log. What can be done to it is in the files beside
 * this one.
 */
export class Campaign implements Address<'campaign'> {
  readonly log: Log;
  readonly key: Key<'campaign'>;
  readonly logs: Logs;
  /** One Undo for its own record, its people and its scenes. */
  readonly undoable: History = new History(() => this.#scope);
  readonly #sheets = new Map<string, Sheet>();
  #blank?: { of: CampaignState; character: Character };

  constructor({ log, key }: Address<'campaign'>, logs: Logs) {
    this.log = log;
    this.key = key;
    this.logs = logs;
  }

  get id(): string {
    return nameOf(this.key);
  }

  get exists(): boolean {
    return !!this.log.state(this.key);
  }

  get state(): CampaignState {
    return this.log.state(this.key)!;
  }

  /** The id of the table that keeps it. */
  get table(): string | undefined {
    return this.logs.idOfTable(this.log);
  }

  /** The table that keeps it or, until one does, that its party is played on or its snippets name. */
  get anyTable(): string | undefined {
    const { logs, state } = this;
    const named = state.table && !logs.isAlone(state.table) ? logs.idNow(state.table) : undefined;
    return this.table ?? this.party.map(({ sheet }) => logs.idOfTable(sheet.log)).find(Boolean) ?? named;
  }

  /** A new character under its rule set and house rules. */
  get blank(): Character {
    const { state } = this;
    if (this.#blank?.of !== state)
      this.#blank = {
        of: state,
        character: fromAttributes({ ...state.rules, ruleset: state.ruleset }).character,
      };
    return this.#blank.character;
  }

  get people(): PersonWithSheet[] {
    return this.#members(this.state.people);
  }

  get party(): PersonWithSheet[] {
    return this.#withRole('party');
  }

  get foes(): PersonWithSheet[] {
    return this.#withRole('foe');
  }

  /** The side that whoever joins the party takes. */
  get partySide(): string | undefined {
    return this.party.map(({ character }) => character.side).find(Boolean);
  }

  /** Where each sheet and scene that it has is played: its people, its scenes, and whoever fights in those. */
  get holdings(): Address<Shown>[] {
    const { people, scenes } = this.state;
    const played = scenes.flatMap(({ id }) => this.sceneOf(id) ?? []);
    return [
      ...people.map(({ id }) => this.sheetOf(id)),
      ...played.flatMap((scene) => [scene, ...scene.state.members.map(({ id }) => scene.sheetOf(id))]),
    ];
  }

  member(id: string): PersonWithSheet | undefined {
    return this.#members(this.state.people.filter((person) => person.id === id)).at(0);
  }

  plan(id: string): Plan | undefined {
    return this.state.scenes.find((plan) => plan.id === id);
  }

  sheetOf(id: string): Sheet {
    const { address, showing } = this.placeOf(`sheet:${id}`);
    const known = this.#sheets.get(id);
    if (known?.log === address.log && known.key === address.key) return known;
    const sheet = new Sheet(address, this.blank, showing);
    this.#sheets.set(id, sheet);
    return sheet;
  }

  /** The scene that is played, once it has been run. */
  sceneOf(id: string): Scene | undefined {
    const { address, showing } = this.placeOf(`scene:${id}`);
    return address.log.state(address.key) && new Scene(address, {}, showing);
  }

  /** Where a sheet or scene is played. One that is nowhere yet belongs beside the campaign. */
  placeOf<K extends Shown>(key: Key<K>): { address: Address<K>; showing: Showing<K> } {
    const { log, logs } = this;
    const { address: own, links } = log.shared
      ? { address: { log, key }, links: [] }
      : locate({ log, key }, (id) => logs.playedAt(id));
    const named = this.log.state(this.key)?.table;
    const table = own.log.isTable ? own.log : named && logs.tableNamed(named);
    // A backup's copy of the owner's log outlasts its copy of the shared one, which anyone is sent.
    const sent = log.readonly && this.table && logWith(logs.playedAt(this.table), key);
    const address = { log: sent || (table && logWith(table, own.key)) || own.log, key: own.key };
    const id = logs.idOfTable(address.log);
    return { address, showing: { links, ...(id && { table: { id, own: address } }) } };
  }

  #withRole(role: PartyOrFoe): PersonWithSheet[] {
    return this.#members(this.state.people.filter((person) => person.role === role));
  }

  /** A sheet can have been deleted, or be on its way from the server. */
  #members(people: readonly Person[]): PersonWithSheet[] {
    return people.flatMap((person) => {
      const sheet = this.sheetOf(person.id);
      return sheet.isPlayed ? { ...person, sheet, character: sheet.character } : [];
    });
  }

  get #scope(): Address[] {
    const { log } = this;
    const { people = [], scenes = [] } = log.state(this.key) ?? {};
    const played = [
      ...people.map(({ id }) => this.placeOf(`sheet:${id}`).address),
      ...scenes.map(({ id }) => this.placeOf(`scene:${id}`).address),
    ];
    const notes = played.flatMap((each) =>
      each.log.secrets ? { log: each.log.secrets, key: secretKey(each.key) } : [],
    );
    // A change to the campaign can have a part in the shared log for something that is no longer there.
    return [this, ...(log.shared ? [{ log: log.shared, key: this.key }] : []), ...played, ...notes];
  }
}

/** Every campaign that a browser has or has deleted. One that is on a table is the table's. */
export function campaignsIn(logs: Logs): Campaign[] {
  const owned = [...logs.tables].flatMap(([id, log]) => {
    const table = logs.idOfTable(log) ?? id;
    return log.shared && !logs.isAlone(table) && logs.idNow(table) === table ? log : [];
  });
  const tracks = [logs.log, ...owned].flatMap((log) =>
    log.tracksOf('campaign').map(({ key }) => ({ log, key })),
  );
  return [...new Map(tracks.map((address) => [address.key, address])).values()].map(
    (address) => new Campaign(address, logs),
  );
}
