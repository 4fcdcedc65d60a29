import type { Fighter } from '../../campaign/scene/fighters.js';
import { setInitiative } from '../../campaign/scene/turns.js';
import { readNumber } from '../../notation/amount.js';
import { t } from '../../text/words.js';
import { Edits } from '../controllers/edits.js';
import type { SceneHost } from './fight.js';

/** Each fighter's initiative as it is being typed, under Turns or on their sheet. */
export class Initiatives {
  readonly #edits = new Map<string, Edits>();

  constructor(private readonly host: SceneHost) {}

  /** Those whose text has not gone through. */
  get unsettled(): Fighter[] {
    return this.host.fight.cast.filter((fighter) => this.leftOver(fighter).length);
  }

  /** A number that is wiped out stays as it was. */
  field({ id, initiative }: Fighter) {
    const { scene } = this.host.fight;
    const edits = this.#edits.get(id) ?? new Edits(this.host);
    this.#edits.set(id, edits);
    const isIn = () => scene.state.members.some((member) => member.id === id);
    return edits.text({
      name: 'initiative',
      label: t('initiative'),
      value: String(initiative ?? ''),
      change: (text) => text.trim() && isIn() && setInitiative(scene, id, readNumber(text)),
    });
  }

  leftOver({ id }: Fighter) {
    return this.#edits.get(id)?.leftOver() ?? [];
  }
}
