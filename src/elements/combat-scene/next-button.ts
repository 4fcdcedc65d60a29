import { html, nothing } from 'lit';
import type { Lines } from '../../campaign/lines.js';
import { idleTurns } from '../../campaign/scene/story.js';
import { nextTurn, startFight } from '../../campaign/scene/turns.js';
import { nameOf, namesOf } from '../../text/names.js';
import { t, word } from '../../text/words.js';
import { button } from '../parts/button.js';
import { alert } from '../parts/layout.js';
import type { SceneHost } from './fight.js';
import type { Initiatives } from './initiatives.js';

/** A press this soon after someone else has moved the turn was meant for the turn before. */
const PAUSE_MS = 1000;

/** Start fight, and then Next. It is one button, so that the keyboard stays on it when the fight starts. */
export class NextButton {
  #pause?: ReturnType<typeof setTimeout>;
  #triedToStart = false;

  constructor(
    private readonly host: SceneHost,
    private readonly initiatives: Initiatives,
  ) {
    host.addEventListener('turn-change', ({ detail }) => {
      if (!detail.remote) return;
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => {
        this.#pause = undefined;
        host.requestUpdate();
      }, PAUSE_MS);
      host.requestUpdate();
    });
  }

  render({ standing }: Lines) {
    const { scene, round, turn, own } = this.host.fight;
    const starts = !round && !own;
    const isIdle = turn?.able && idleTurns(standing).isIdle;
    const does = turn && word(isIdle ? 'skips-turn' : 'ends-turn', { name: nameOf(turn) });
    return [
      button(t(starts ? 'start-fight' : 'next'), () => (starts ? this.#start() : nextTurn(scene)), {
        look: 'next',
        off: !!this.#pause || (!!own && own !== turn),
      }),
      does ? html`<small>${does}</small>` : nothing,
    ];
  }

  /** Why the fight has not started. */
  alert() {
    const unsettled = this.#triedToStart && !this.host.fight.round ? this.initiatives.unsettled : [];
    return alert(unsettled.length ? t('initiative-first', { names: namesOf(unsettled) }) : undefined);
  }

  #start(): void {
    this.#triedToStart = this.initiatives.unsettled.length > 0;
    if (this.#triedToStart) this.host.requestUpdate();
    else startFight(this.host.fight.scene);
  }
}
