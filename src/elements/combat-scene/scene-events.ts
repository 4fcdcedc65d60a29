import type { ReactiveController } from 'lit';
import type { Fighter } from '../../campaign/scene/fighters.js';
import type { Origin, Scene } from '../../campaign/scene/scene.js';
import { isSame } from '../../rules/json.js';
import { withoutUids } from '../../rules/uids.js';
import { tellLine } from '../../text/scene-log.js';
import type { SceneController } from '../controllers/scene-controller.js';
import { Subscription } from '../controllers/subscription.js';
import { emit, type SceneFighter } from '../events.js';

export const publicFighter = ({ id, name, side, initiative, out, character }: Fighter): SceneFighter => ({
  id,
  name,
  side,
  initiative,
  out,
  character: withoutUids(character),
});

/** All that the events tell of. */
const newsOf = ({ round, turn, state }: Scene) => ({
  turn: { round, turn },
  cast: Object.fromEntries(state.members.map(({ id, out }) => [id, out ?? null])),
});

/** Tells the page, and a screen reader, of changes in a scene. What it finds on arrival is no change. */
export class SceneEvents implements ReactiveController {
  #known?: ReturnType<typeof newsOf>;
  #announced?: string;

  constructor(private readonly saved: SceneController) {
    new Subscription(saved.host, () => saved.current, this.#report);
    saved.host.addController(this);
  }

  hostUpdated(): void {
    this.#known = newsOf(this.saved.current);
  }

  readonly #report = (from: Origin) => {
    const { host, current, isSettled } = this.saved;
    const [known, now] = [this.#known, newsOf(current)];
    // When the page takes out whoever has the turn, the scene is about to pass it on, and that is the news.
    if (known && current.state.turn !== current.turn) now.turn = known.turn;
    this.#known = now;
    if (!known || (from === 'page' && !isSettled)) return;
    const { last } = current.lines;
    if (last && last.id !== this.#announced) host.announce(tellLine(last));
    this.#announced = last?.id;

    const origin = from === 'elsewhere' && { remote: true as const };
    if (!isSame(known.cast, now.cast))
      emit(host, 'scene-change', { fighters: current.fighters.map(publicFighter), ...origin });
    if (!isSame(known.turn, now.turn)) emit(host, 'turn-change', { ...now.turn, ...origin });
  };
}
