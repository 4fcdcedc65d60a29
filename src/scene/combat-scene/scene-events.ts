import type { Fighter } from '../model/fighters.js';
import { isInReserve } from '../model/members.js';
import type { Scene } from '../model/scene.js';
import { stepsIn } from '../model/story.js';
import type { Line } from '../../sheet/lines.js';
import { Listeners } from '../../log/listeners.js';
import { publicTag } from '../../rules/fight/index.js';
import { isSame } from '../../rules/json.js';
import { withoutUids } from '../../rules/uids.js';
import { tellLine } from '../recap/scene-log.js';
import type { Announcer } from '../../elements/base/element.js';
import { emit, type SceneFighter } from '../../elements/events.js';
import { store } from '../../elements/store/store.js';
import { isAt } from '../../log/address.js';

export const publicFighter = (fighter: Fighter): SceneFighter => ({
  id: fighter.id,
  name: fighter.name,
  side: fighter.side,
  initiative: fighter.initiative,
  out: fighter.out,
  tags: fighter.tags.map(publicTag),
  waiting: fighter.waiting,
  reserve: fighter.reserve,
  character: withoutUids(fighter.character),
});

/** All that the events tell of. */
const newsOf = (scene: Scene) => ({
  scene,
  turn: { round: scene.round, turn: scene.turn },
  cast: Object.fromEntries(
    scene.state.members.map((each) => [each.id, [each.out ?? null, isInReserve(each)]]),
  ),
});

/**
 * A line, and how much of it is here. Where a fighter is on a table and the scene is not, a change comes in parts, and
 * the announcement of the whole takes the place of the first part's.
 */
const heardOf = (line: Line) => [line.id, !line.otherScene, stepsIn(line).length].join();

/** Tells the page, and a screen reader, of changes in a scene. What it finds on arrival is no change. */
export class SceneEvents {
  /** Tells when another tab or device has moved the turn. */
  readonly turnsElsewhere = new Listeners();
  #known?: ReturnType<typeof newsOf>;
  #announced?: string;

  constructor(private readonly host: Announcer) {}

  /** `isPlay` is false where only the page has changed. */
  report(scene: Scene, remote: boolean, isPlay: boolean): void {
    const { host } = this;
    const [known, now] = [this.#known, newsOf(scene)];
    // A fighter who has the turn and is not on the page may be on their way.
    if (known && scene.state.turn !== scene.turn) now.turn = known.turn;
    this.#known = now;
    if (!known || !isAt(known.scene, scene) || (store.isArriving && !isPlay)) return;
    const { last } = scene.lines;
    const heard = last && heardOf(last);
    if (last && heard !== this.#announced) host.announce(tellLine(last));
    this.#announced = heard;

    const origin = remote && { remote };
    if (!isSame(known.cast, now.cast))
      emit(host, 'scene-change', { fighters: scene.fighters.map(publicFighter), ...origin });
    if (isSame(known.turn, now.turn)) return;
    if (remote) this.turnsElsewhere.notify();
    emit(host, 'turn-change', { ...now.turn, ...origin });
  }
}
