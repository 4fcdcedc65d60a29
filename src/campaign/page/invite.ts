import { html, nothing } from 'lit';
import { state, property } from 'lit/decorators.js';
import { panel } from '../../ui/panel.js';
import { Form } from '../../ui/controllers/form.js';
import { button } from '../../ui/parts/button.js';
import { alert, line, note } from '../../ui/parts/layout.js';
import { t as sayLive } from '../../table/english.js';
import { pastedKey } from '../../table/connection/links.js';
import { serverKey } from '../../table/connection/passes.js';
import { Rejoin } from '../../table/panels/rejoin.js';
import { TablePanel } from '../../table/panels/table-panel.js';
import type { Tables } from '../../table/connection/tables.js';
import { namesOf } from '../../ui/text/names.js';
import { readServer } from '../publish/addresses.js';
import { HomePanel } from './home.js';
import { box, view } from './layout.js';
import { preferences } from './preferences.js';
import { joinOwnTable, leftTableOf, mayKeep, tableOf, followParty } from './server.js';
import { TableLink } from './table-link.js';
import { say } from './words.js';
import type { Table } from '../../table/connection/table.js';
import { campaignsIn } from '../model/campaign.js';
import { newcomersTo, putOn } from '../../table/model/reveal.js';

/** The campaign's table: starting it, and then its links and its code. */
export class Invite extends HomePanel {
  /** The id of the scene that it was opened from, if any. */
  @property({ attribute: false }) of = '';
  @state() private isStarting = false;
  @state() private problem = '';

  readonly #form = new Form(this, { key: '', server: '' });

  /** Opening it is what has a table that the party is on keep the campaign, so that its owner link opens that. */
  protected override updated(): void {
    followParty(this.campaign, tableOf(this.home));
  }

  async #start(tables: Tables): Promise<void> {
    const typed = this.#form.values.key.trim();
    this.isStarting = true;
    const started = await tables.start(typed ? pastedKey(typed, 'server-key') : undefined, (table) => {
      this.home.attempt(() => this.#moveTo(table));
    });
    this.isStarting = false;
    if (typeof started === 'string') this.problem = sayLive(`refused-${started}`);
  }

  /** Starting a table from a scene shows it. Nobody joins the party by that. */
  #moveTo(table: Table): void {
    const { campaign } = this;
    joinOwnTable(campaign, table);
    const scene = campaignsIn(campaign.logs)
      .find(({ key }) => key === campaign.key)
      ?.sceneOf(this.of);
    if (scene) putOn(table, scene, () => false);
  }

  #useServer(): void {
    const typed = this.#form.values.server.trim();
    const server = readServer(typed);
    this.problem = server ? '' : say('bad-address', { typed });
    if (!server) return;
    preferences.change({ settings: { ...preferences.settings, server } });
    this.home.go({ view: 'invite', of: this.of });
  }

  #withoutServer() {
    const enter = () => this.#useServer();
    return [
      html`<p>${say('no-server')}</p>`,
      line(
        this.#form.text('server', say('server-address'), { kind: 'long', enter }),
        button(say('use-server'), enter, { look: 'main' }),
      ),
    ];
  }

  #starting(tables: Tables) {
    const noted = this.campaign.party.flatMap(({ character }) => (character.notes ? character : []));
    const scene = this.campaign.sceneOf(this.of);
    const enter = () => this.isStarting || this.#start(tables);
    const left = leftTableOf(this.home);
    return [
      left?.pass.isDeleted
        ? html`<p role="status">${sayLive('is-deleted')}</p>`
        : left && panel(Rejoin, { table: left }),
      html`<p>${say('start-table-hint')}</p>`,
      note(
        scene &&
          say('starts-with-scene', {
            name: scene.name,
            names: namesOf(newcomersTo(undefined, scene).map(({ character }) => character)),
          }),
      ),
      note(noted.length > 0 && sayLive('shares-notes', { names: namesOf(noted) })),
      serverKey() && !this.problem
        ? nothing
        : [
            note(sayLive('ask-server-key')),
            line(this.#form.text('key', sayLive('server-key'), { kind: 'long', enter })),
          ],
      line(button(sayLive('start-table'), enter, { look: 'main', icon: 'invite', off: this.isStarting })),
    ];
  }

  #content() {
    const { home, campaign } = this;
    const { tables } = home;
    const table = tableOf(home);
    if (!tables) return this.#withoutServer();
    if (!table) return this.#starting(tables);
    if (campaign.table || mayKeep(table))
      return html`<div class="stack" part="play-together">
        ${panel(TablePanel, { tables, table, needsOwner: true })}
      </div>`;
    return [html`<p>${say('needs-owner-link')}</p>`, panel(TableLink, { home })];
  }

  protected override render() {
    return view(this.home, { title: say('invite') }, box('', this.#content(), alert(this.problem)));
  }
}
