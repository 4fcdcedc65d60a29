import type { TableContents } from './contents.js';
import { t } from '../english.js';

const BUZZ_MS = [150, 80, 150];

/** An iPhone lets no page vibrate. */
export const buzz = () => 'vibrate' in navigator && navigator.vibrate(BUZZ_MS);

function isTyping(root: DocumentOrShadowRoot = document): boolean {
  const focused = root.activeElement;
  return focused?.shadowRoot ? isTyping(focused.shadowRoot) : !!focused?.matches(':read-write');
}

/** Tells a player who is looking elsewhere that it is their turn. */
export class TurnAlert {
  #last?: string;

  follow({ title, scene, own }: TableContents): void {
    const isOwnTurn = !!own && scene?.turn === own.id;
    document.title = isOwnTurn ? t('turn-title', { title }) : title;
    // The last fighter who is up has one turn after another.
    const turn = JSON.stringify([scene?.id, scene?.round, scene?.turn]);
    // A page that has just been opened is being looked at.
    if (isOwnTurn && this.#last && turn !== this.#last) {
      buzz();
      // The sheets are under the fight, and a player may have been reading those.
      if (!isTyping()) document.querySelector('combat-scene')?.scrollIntoView();
    }
    this.#last = turn;
  }
}
