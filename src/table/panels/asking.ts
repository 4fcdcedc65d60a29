// What the live panels share: asking the server for one thing at a time, and asking the user first.
import { type ReactiveController, type ReactiveControllerHost, html } from 'lit';
import { needsPermission } from '../connection/links.js';
import type { Failure } from '../connection/requests.js';
import { alert, line, note, notice } from '../../ui/parts/layout.js';
import { button } from '../../ui/parts/button.js';
import { textField } from '../../ui/parts/fields.js';
import { t } from '../english.js';

/** It gives why it failed, if it did. */
export type Request = () => Promise<Failure | 'not-a-play-link' | 'not-an-owner-link' | undefined>;

/** What cannot be undone, and so is asked about once more. */
type Step = 'replace-play-link' | 'move-to-new-table' | 'delete-table';

/** A panel's requests: whether one is under way, why the last failed, and what has been typed or asked for the next. */
export class Asking implements ReactiveController {
  isBusy = false;
  #problem?: Awaited<ReturnType<Request>>;
  #pasted = '';
  #confirming?: Step;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  /** A question that was left open is not there to be answered by a slip later. */
  hostDisconnected(): void {
    this.#problem = this.#confirming = undefined;
  }

  async run(request: Request): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.#problem = this.#confirming = undefined;
    this.host.requestUpdate();
    try {
      this.#problem = await request();
      if (!this.#problem) this.#pasted = '';
    } finally {
      this.isBusy = false;
      this.host.requestUpdate();
    }
  }

  alert(server: URL): unknown {
    const problem = this.#problem;
    const isBlocked = problem === 'unreachable' && needsPermission(server);
    return [
      alert(
        problem &&
          t(
            problem === 'not-a-play-link' || problem === 'not-an-owner-link' ? problem : `refused-${problem}`,
          ),
      ),
      note(isBlocked && t('home-network')),
    ];
  }

  /** A field for a link or a key. */
  paste(
    question: 'ask-server-key' | 'ask-play-link' | 'ask-new-link' | 'ask-owner-link',
    name: 'server-key' | 'play-link' | 'owner-link',
    answer: 'start-table' | 'join-table',
    use: (pasted: string) => ReturnType<Request>,
  ): unknown {
    const enter = () => this.run(() => use(this.#pasted));
    const change = (text: string) => (this.#pasted = text);
    return [
      note(t(question)),
      line(
        textField({ name, label: t(name), kind: 'long', value: this.#pasted, change, enter }),
        button(t(answer), enter, { look: 'main', off: this.isBusy }),
      ),
    ];
  }

  /** A button for each step, which says what it does before it is taken. */
  steps(steps: Partial<Record<Step, Request>>): unknown {
    const ask = (step?: Step) => {
      this.#confirming = step;
      this.host.requestUpdate();
    };
    const asked = this.#confirming;
    const request = asked && steps[asked];
    const offered = (Object.keys(steps) as Step[]).map((step) =>
      button(t(step), () => ask(step === asked ? undefined : step), {
        look: 'tab',
        expanded: step === asked,
      }),
    );
    return [
      html`<div class="tabs controls">${offered}</div>`,
      request
        ? notice(
            t(`confirm-${asked}`),
            button(t('go-ahead'), () => this.run(request), { look: 'main' }),
            button(t('not-now'), () => ask()),
          )
        : undefined,
    ];
  }
}
