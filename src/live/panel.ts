import { sceneInPlay } from '../campaign/table/in-play.js';
import type { Copier } from '../elements/controllers/copier.js';
import type { Controls } from './controls.js';
import { kit, say } from './kit.js';
import { isOwnMachineOnly, pastedKey, tidyKey } from './links.js';
import { serverKey } from './passes.js';
import { qrCode } from './qr-code.js';
import type { Failure } from './requests.js';
import type { Table } from './table.js';

/** What is asked about once more before it is done. */
type Step = 'replace-play-link' | 'move-to-new-table' | 'delete-table' | 'rejoin';

/** The Play together panel. */
export class Panel {
  #copier?: Copier;
  #pasted = '';
  #problem?: string;
  #isBusy = false;
  #asksServerKey = false;
  #confirming?: Step;

  constructor(private readonly controls: Controls) {}

  /** Opening it is what puts the element on a table. */
  open(): void {
    const { table, tables, state } = this.controls;
    this.#problem = this.#confirming = undefined;
    this.#asksServerKey = false;
    if (state !== 'off') void table?.checkLinks();
    if (table) return;
    void this.#run(async () => {
      const current = await tables.current();
      if (!current) return this.#start();
      await this.controls.moveTo(current);
      await current.checkLinks();
      return undefined;
    });
  }

  render(): unknown {
    const { html, alert } = kit.parts;
    return html`<div class="panel controls" part="play-together">
      ${this.#content()}${alert(this.#problem)}
    </div>`;
  }

  #content(): unknown {
    const { html, note, line, button } = kit.parts;
    const { table, state } = this.controls;
    if (this.#asksServerKey)
      return this.#paste('ask-server-key', 'server-key', 'start-table', (text) =>
        this.#start(pastedKey(text, 'server-key')),
      );
    if (!table) return this.#isBusy ? html`<p role="status">${say('starting-table')}</p>` : undefined;
    const move = { 'move-to-new-table': () => this.#start() };
    if (state === 'off')
      return [note(say('is-alone')), this.#steps({ rejoin: () => table.setAlone(false), ...move })];
    const alone =
      state === 'offline'
        ? [note(say('alone-does')), line(button(say('go-on-alone'), () => table.setAlone(true)))]
        : [];
    if (table.role === 'reader')
      return [
        this.#paste('ask-play-link', 'play-link', 'join-table', (text) => this.#join(table, text)),
        alone,
      ];
    const owners = {
      'replace-play-link': () => table.replacePlayLink(),
      ...move,
      'delete-table': () => table.delete(),
    };
    return [this.#invitation(table), table.role === 'owner' ? this.#steps(owners) : undefined, alone];
  }

  #invitation(table: Table): unknown {
    const { html, button, line, note, notice, textField, Copier } = kit.parts;
    const { pass, server, network, log } = table;
    const { shown } = this.controls.shareable();
    const copier = (this.#copier ??= new Copier(this.controls.host));
    const play = table.link(pass.play ?? pass.key);
    const copy = (text: string, link: string, remark?: string) =>
      button(text, () => copier.copy(play, link, remark));
    const bringIntoPlay =
      'cast' in shown && sceneInPlay(log) !== shown.key
        ? line(button(say('show-this-scene'), () => kit.moves.putInPlay(shown), { look: 'main' }))
        : undefined;
    return html`${isOwnMachineOnly(server, network) ? notice(say('only-this-computer')) : undefined}
      ${bringIntoPlay}
      <div class="invitation">
        ${qrCode(play)}
        <div class="stack">
          <b class="heading">${say('scan-to-play')}</b>
          <a href=${play} target="_blank" rel="noopener" translate="no">${play}</a>
          ${note(say('play-link-does'))}
          ${line(
            copy(say('copy-play-link'), play),
            copy(say('copy-watch-link'), table.link(), say('watch-link-does')),
            table.role === 'owner'
              ? copy(say('copy-owner-link'), table.link(pass.key), say('owner-link-does'))
              : undefined,
          )}
          ${copier.render(play)}
          ${textField({
            name: 'who',
            label: say('your-name'),
            kind: 'long',
            value: pass.who ?? '',
            hint: log.player?.who,
            change: (who) => table.change({ who }),
          })}
        </div>
      </div>`;
  }

  #paste(
    question: 'ask-server-key' | 'ask-play-link',
    name: 'server-key' | 'play-link',
    answer: 'start-table' | 'join-table',
    use: (pasted: string) => Promise<Failure | undefined>,
  ): unknown {
    const { button, line, note, textField } = kit.parts;
    const enter = () => this.#run(() => use(this.#pasted));
    const change = (text: string) => (this.#pasted = text);
    return [
      note(say(question)),
      line(
        textField({ name, label: say(name), kind: 'long', value: this.#pasted, change, enter }),
        button(say(answer), enter, { look: 'main', off: this.#isBusy }),
      ),
    ];
  }

  #steps(steps: Partial<Record<Step, () => Promise<Failure | undefined> | void>>): unknown {
    const { button, line, notice } = kit.parts;
    const ask = (step?: Step) => {
      this.#confirming = step;
      this.controls.host.requestUpdate();
    };
    const asked = this.#confirming;
    const act = asked && steps[asked];
    const offered = (Object.keys(steps) as Step[]).map((step) =>
      button(say(step), () => ask(step === asked ? undefined : step), {
        look: 'tab',
        expanded: step === asked,
      }),
    );
    const confirm = () => this.#run(async () => (await act?.()) ?? undefined);
    return [
      line(offered),
      act
        ? notice(
            say(`confirm-${asked}`),
            button(say('go-ahead'), confirm, { look: 'main' }),
            button(say('not-now'), () => ask()),
          )
        : undefined,
    ];
  }

  async #start(typed?: string): Promise<Failure | undefined> {
    const key = typed ?? serverKey();
    const table = await this.controls.tables.create(key);
    if (table === 'wrong-key') this.#asksServerKey = true;
    if (typeof table === 'string') return key === undefined ? undefined : table;
    this.#asksServerKey = false;
    await this.controls.moveTo(table);
    return undefined;
  }

  async #join(table: Table, pasted: string): Promise<Failure | undefined> {
    const failure = await table.offer(tidyKey(pastedKey(pasted, 'key')));
    if (failure !== 'wrong-key') return failure;
    this.#problem = say('not-a-play-link');
    return undefined;
  }

  /** Does one thing at a time, and says why if it fails. */
  async #run(work: () => Promise<Failure | undefined>): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#problem = this.#confirming = undefined;
    this.controls.host.requestUpdate();
    try {
      const failure = await work();
      if (failure) this.#problem = say(`refused-${failure}`);
      if (!this.#problem) this.#pasted = '';
    } finally {
      this.#isBusy = false;
      this.controls.host.requestUpdate();
    }
  }
}
