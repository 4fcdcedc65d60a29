import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import type { Direction } from '../../log/history.js';
import { button, iconButton } from '../../ui/parts/button.js';
import { t as sayLive } from '../../table/english.js';
import { label, t } from '../../ui/text/words.js';
import { HomePanel } from './home.js';
import type { Route } from './route.js';
import { leftTableOf, tableOf } from './server.js';
import { say } from './words.js';
import { describeChange } from './change-words.js';

/** The campaign's name, its one Undo, and what concerns the whole of it. */
export class Header extends HomePanel {
  @property({ attribute: false }) view: Route['view'];

  #travel(direction: Direction) {
    const { undoable } = this.campaign;
    const travel = () => {
      const entry = undoable.next(direction);
      if (!entry) return;
      const describe = () => describeChange(this.campaign, entry);
      const undone = direction === 'undo' ? describe() : undefined;
      undoable.travel(direction);
      this.home.tell(say(`did-${direction}`, { change: undone ?? describe() }));
    };
    return iconButton(direction, t(direction), travel, { off: !undoable.next(direction) });
  }

  #badge() {
    const table = tableOf(this.home);
    if (!table && !leftTableOf(this.home)) return nothing;
    const state = table?.state ?? 'alone';
    const amount = state === 'offline' && table?.waiting;
    const text = amount ? sayLive('live-waiting', { amount }) : sayLive(`live-${state}`);
    return html`<button class="live is-${state}" part="live" @click=${() => this.home.go({ view: 'invite' })}>
      ${text}
    </button>`;
  }

  protected override render() {
    const { home, view } = this;
    const { name, ruleset } = this.campaign.state;
    const link = (to: Route['view'], text: string, icon: 'rules' | 'saved' | 'upload') =>
      button(text, () => home.go({ view: to }), { look: 'quiet', icon });
    // A running scene has its own Undo and Invite.
    if (view === 'run') return html`<h1 class="unseen" tabindex="-1">${name}</h1>`;
    return html`<div class="masthead ${view ? 'is-small' : ''}">
        <div class="titles">
          <h1 class="display" tabindex="-1">${name || say('unnamed-campaign')}</h1>
          <div class="subtitle"><span class="caps">${label(ruleset)}</span>${this.#badge()}</div>
        </div>
        <div class="line controls">
          ${this.#travel('undo')}${this.#travel('redo')}
          ${button(html`<span class="wide">${say('invite')}</span>`, () => home.go({ view: 'invite' }), { icon: 'invite', name: say('invite') })}
        </div>
      </div>
      ${
        view
          ? nothing
          : html`<div class="line controls menu">
              ${link('rules', say('name-and-rules'), 'rules')}${link('import', say('bring-in'), 'upload')}
              ${link('campaigns', say('campaigns'), 'saved')}
            </div>`
      }`;
  }
}
