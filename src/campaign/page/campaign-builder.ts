import { ContextProvider } from '@lit/context';
import { html, LitElement, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { campaignsIn, type Campaign } from '../model/campaign.js';
import { createCampaign, edit } from '../model/edit.js';
import { addOne, dropLostFighters } from '../model/scenes.js';
import { ANNOUNCEMENT, panel, panelsDrawn } from '../../ui/panel.js';
import { campaignContext } from '../../elements/contexts.js';
import { Edits } from '../../ui/controllers/edits.js';
import { SchemeController } from '../../ui/controllers/scheme.js';
import { Subscription } from '../../ui/controllers/subscription.js';
import { liveStyles } from '../../table/panels/styles.js';
import { forecastStyles } from '../../forecast/styles.js';
import { button, iconButton } from '../../ui/parts/button.js';
import { doubleTapGuard } from '../../ui/parts/double-tap.js';
import { alert } from '../../ui/parts/layout.js';
import { featureStyles } from '../../ui/styles/features.js';
import { baseStyles } from '../../ui/styles/index.js';
import { tables as live } from '../../elements/base/live.js';
import { t as sayLive } from '../../table/english.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { DEFAULT_RULESET } from '../../rules/rulesets.js';
import { site } from '../../storage/site.js';
import { convertOldItems, type OldItem } from './conversion.js';
import { Header } from './header.js';
import type { Home } from './home.js';
import { notices } from './notices.js';
import { fightAwaiting } from './person.js';
import { preferences } from './preferences.js';
import { addressOf, readRoute, tableInAddress, type Route } from './route.js';
import { connect, followParty, tableOf } from './server.js';
import { homeStyles } from './styles.js';
import { standing, viewOf } from './views.js';
import { say, describeRefusal } from './words.js';

/** The game master's home. It finds the campaign that the address names, and draws again whenever a log has news. */
export class CampaignBuilder extends LitElement {
  static override styles = [baseStyles, featureStyles, liveStyles, forecastStyles, homeStyles];

  @state() private route = readRoute();
  /** What was last done, where that is not plain to see. */
  @state() private news = '';
  @state() private announced = '';
  @state() private error = '';
  /** The address that the game master set out for, while text that cannot be read keeps them here. */
  @state() private heldFrom?: string;

  /** The table that an owner link has named, until its campaign has come. It is read before the key is taken away. */
  #awaited = tableInAddress();
  #campaign?: Campaign;
  #oldItems: OldItem[] = [];
  #hasMoved = false;
  /** How often the game master has gone to another view. */
  #moves = 0;
  #stop?: () => void;

  constructor() {
    super();
    new SchemeController(this);
    new ContextProvider(this, {
      context: campaignContext,
      initialValue: { back: () => this.#go(), invite: () => this.#invite() },
    });
    new Subscription(this, () => site().log);
    new Subscription(this, () => live.changes);
    new Subscription(this, () => this.#table);
    new Subscription(this, () => this.#tableLog);
    new Subscription(this, () => this.#tableLog?.secrets);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const release = site().use();
    const listening = new AbortController();
    addEventListener('hashchange', () => this.#follow(), { signal: listening.signal });
    const announce = (event: Event) => (this.announced = (event as CustomEvent<string>).detail);
    this.renderRoot.addEventListener(ANNOUNCEMENT, announce, { signal: listening.signal });
    this.#stop = () => {
      release();
      listening.abort();
    };
    connect();
    this.#oldItems = convertOldItems();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop?.();
  }

  get #table() {
    const [campaign, tables] = [this.#campaign, connect()];
    if (this.#awaited) return tables?.get(this.#awaited);
    return campaign && tableOf({ campaign, tables });
  }

  /** Without a server, the party may still be in this browser's copy of a table. */
  get #tableLog() {
    const id = this.#table?.id ?? (this.#campaign?.exists && this.#campaign.anyTable);
    return id ? site().playedAt(id) : undefined;
  }

  /** The elements that have fields to type in. */
  get #typedIn(): LitElement[] {
    return [this, ...this.renderRoot.querySelectorAll<LitElement>('damage-monitor, combat-scene')];
  }

  get #unread(): string[] {
    return this.#typedIn.flatMap((each) => Edits.leftOverIn(each));
  }

  /** Makes the changes that have been typed, and tells whether one that cannot be made keeps the view open. */
  #holds(address: string): boolean {
    const campaign = this.#campaign;
    if (!campaign?.exists || standing(campaign, this.route) !== this.route) return false;
    for (const each of this.#typedIn) Edits.finishIn(each);
    this.heldFrom = this.#unread.length ? address : undefined;
    if (this.heldFrom)
      this.renderRoot.querySelector('[aria-invalid=true]')?.scrollIntoView({ block: 'center' });
    return !!this.heldFrom;
  }

  #arrive(news = ''): void {
    const [campaign, left] = [this.#campaign, this.route];
    this.#awaited = tableInAddress();
    this.route = readRoute();
    this.news = news;
    this.error = '';
    this.heldFrom = undefined;
    this.#hasMoved = true;
    this.#moves++;
    const fight = campaign?.exists && fightAwaiting(campaign, left);
    if (fight && fight.id === this.route.of)
      this.#attempt(() => edit(campaign, (made) => addOne(made, fight.id, left.of!, left.reserve), fight.id));
  }

  /** The browser's Back, or a link, has changed the address already. */
  #follow(): void {
    if (this.#holds(location.hash || '#')) history.pushState(null, '', addressOf(this.route));
    else this.#arrive();
  }

  #open(address: string, news?: string): void {
    if (address !== location.hash) history.pushState(null, '', address);
    this.#arrive(news);
  }

  #go(route: Route = {}, news?: string): void {
    const address = addressOf({ campaign: this.#campaign?.id, ...route });
    if (!this.#holds(address)) this.#open(address, news);
  }

  /** A scene that is open goes along, to be shown if a table is started, and to come back to. */
  #invite(): void {
    this.#go({ view: 'invite', of: this.route.view === 'run' ? this.route.of : undefined });
  }

  #back(): void {
    const { view, of, from } = this.route;
    if (view === 'invite' && of) this.#go({ view: 'run', of });
    else this.#go(from ? { view: 'scene', of: from } : {});
  }

  #attempt(work: () => unknown): void {
    this.news = '';
    const result = attempt(work);
    this.error = result instanceof RulesError ? describeRefusal(result) : '';
  }

  /** The one that the address names, or else the last that was open. A browser that has none starts one. */
  #find(): Campaign | undefined {
    const all = campaignsIn(site()).filter(({ exists }) => exists);
    const table = this.#awaited && this.#table;
    if (table) {
      const found = all.find((each) => each.table === table.id);
      if (!found && (table.state !== 'live' || table.pass.offered)) return undefined;
      this.#awaited = '';
      if (found) return found;
      this.error = say(table.role === 'owner' ? 'table-has-no-campaign' : 'needs-owner-link');
    }
    const named = [this.route.campaign, this.#campaign?.id, preferences.last].map((id) =>
      all.find((each) => each.id === id),
    );
    return named.find(Boolean) ?? all.at(-1) ?? createCampaign(site(), say('my-campaign'), DEFAULT_RULESET);
  }

  protected override willUpdate(): void {
    const [found, known] = [this.#find(), this.#campaign];
    // The same object keeps its sheets, and so whatever is being typed for one.
    if (found?.log !== known?.log || found?.key !== known?.key) this.#campaign = found;
    if (found && found.id !== known?.id) preferences.change({ last: found.id });
    if (!found) return;
    if (found.id !== known?.id || this.#hasMoved) dropLostFighters(found);
    // A restore, or its Undo, can take the open campaign away. Its report stays on screen.
    const view = known && !known.exists && this.route.view === 'import' ? 'import' : undefined;
    const route: Route =
      found.id === this.route.campaign ? standing(found, this.route) : { campaign: found.id, view };
    if (route.campaign !== this.route.campaign || route.of !== this.route.of) {
      history.replaceState(null, '', addressOf(route));
      this.route = readRoute();
    }
    if (this.heldFrom && !this.#unread.length) this.heldFrom = undefined;
  }

  protected override updated(): void {
    const campaign = this.#campaign;
    if (campaign) document.title = `${campaign.state.name || say('unnamed-campaign')} · blunt-trauma`;
    // After this, the campaign may be on its table, and no longer where it was found.
    if (campaign && this.route.view === 'run') followParty(campaign, this.#table);
    this.#table?.join();
    if (this.#hasMoved) void this.#showTop();
    this.#hasMoved = false;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const isSettled = await super.getUpdateComplete();
    await panelsDrawn(this.renderRoot);
    return isSettled;
  }

  async #showTop(): Promise<void> {
    await this.updateComplete;
    const root = this.renderRoot;
    const start =
      root.querySelector<HTMLElement>('.is-new input[name=name]') ??
      root.querySelector<HTMLElement>('.view h2[tabindex]') ??
      root.querySelector<HTMLElement>('h1');
    scrollTo(0, 0);
    start?.focus({ preventScroll: true });
  }

  #waiting() {
    const { refusal, state: now } = this.#table ?? {};
    const trouble = refusal ?? (now === 'offline' ? 'unreachable' : undefined);
    return html`<h1 class="display">${say('opening')}</h1>
      ${alert(trouble && sayLive(`refused-${trouble}`))}`;
  }

  #refusal() {
    if (!this.error) return nothing;
    return html`<div class="error line" part="error">
      <span role="alert">${this.error}</span>${iconButton('close', say('dismiss'), () => (this.error = ''))}
    </div>`;
  }

  #held() {
    const address = this.heldFrom;
    if (address === undefined) return nothing;
    return html`<div class="error line" part="error">
      <span role="alert">${say('unread-holds')}</span
      >${button(say('leave-unread'), () => this.#open(address))}
    </div>`;
  }

  #content(campaign: Campaign) {
    const home: Home = {
      campaign,
      tables: connect(),
      go: (route, news) => this.#go(route, news),
      back: () => this.#back(),
      tell: (news) => (this.news = news),
      attempt: (work) => this.#attempt(work),
    };
    const route = standing(campaign, this.route);
    const { view, of } = route;
    const shown = view === 'import' ? this.#moves : `${campaign.id} ${view ?? ''} ${of ?? ''}`;
    return html`${panel(Header, { home, view })}
      <div class="messages">
        <p class="news" role="status">
          ${this.news ? keyed(this.news, html`<span>${this.news}</span>`) : nothing}
        </p>
        ${this.#refusal()}${this.#held()}
      </div>
      ${notices(home, this.#oldItems, view)} ${keyed(shown, viewOf(home, route, this.#oldItems))}`;
  }

  protected override render() {
    return html`<div class="frame">
      <div
        class="card home"
        tabindex="-1"
        @pointerdown=${doubleTapGuard}
        @click=${doubleTapGuard}
        @keyup=${() => this.heldFrom && this.requestUpdate()}
      >
        ${this.#campaign ? this.#content(this.#campaign) : this.#waiting()}
        <p class="unseen" role="status">${this.announced}</p>
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'campaign-builder': CampaignBuilder;
  }
}
