// What the live panels share: asking the server for one thing at a time, and asking the user first.
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { kit, say } from './kit.js';
import { needsPermission } from '../connection/links.js';
import type { Failure } from '../connection/requests.js';

/** It gives why it failed, if it did. */
export type Request = () => Promise<Failure | 'not-a-play-link' | 'not-an-owner-link' | undefined>;

/** What cannot be undone, and so is asked about once more. */
type Step = 'replace-play-link' | 'move-to-new-table' | 'delete-table' | 'rejoin';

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
      kit.parts.alert(
        problem &&
          say(
            problem === 'not-a-play-link' || problem === 'not-an-owner-link' ? problem : `refused-${problem}`,
          ),
      ),
      kit.parts.note(isBlocked && say('home-network')),
    ];
  }

  /** A field for a link or a key. */
  paste(
    question: 'ask-server-key' | 'ask-play-link' | 'ask-owner-link',
    name: 'server-key' | 'play-link' | 'owner-link',
    answer: 'start-table' | 'join-table',
    use: (pasted: string) => ReturnType<Request>,
  ): unknown {
    const { button, line, note, textField } = kit.parts;
    const enter = () => this.run(() => use(this.#pasted));
    const change = (text: string) => (this.#pasted = text);
    return [
      note(say(question)),
      line(
        textField({ name, label: say(name), kind: 'long', value: this.#pasted, change, enter }),
        button(say(answer), enter, { look: 'main', off: this.isBusy }),
      ),
    ];
  }

  /** A button for each step, which says what it does before it is taken. */
  steps(steps: Partial<Record<Step, Request>>): unknown {
    const { html, button, notice } = kit.parts;
    const ask = (step?: Step) => {
      this.#confirming = step;
      this.host.requestUpdate();
    };
    const asked = this.#confirming;
    const request = asked && steps[asked];
    const offered = (Object.keys(steps) as Step[]).map((step) =>
      button(say(step), () => ask(step === asked ? undefined : step), {
        look: 'tab',
        expanded: step === asked,
      }),
    );
    return [
      html`<div class="tabs controls">${offered}</div>`,
      request
        ? notice(
            say(`confirm-${asked}`),
            button(say('go-ahead'), () => this.run(request), { look: 'main' }),
            button(say('not-now'), () => ask()),
          )
        : undefined,
    ];
  }
}
