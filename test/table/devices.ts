// Devices at one table, which hear from each other only when a test says so.
import { Log } from '../../src/log/log.js';
import { Scene } from '../../src/scene/model/scene.js';
import { Sheet } from '../../src/sheet/sheet.js';
import { createCharacter } from '../../src/rules/index.js';
import { mergeAndList } from '../../src/table/connection/unlanded.js';
import { forwardLateHits } from '../../src/table/model/late-hits.js';
import { logWith } from '../../src/sheet/secrets.js';
import { sent } from '../sheet/make.js';

export class Device {
  readonly id = 'table';
  readonly log = new Log();
  /** Its changes that could not land, in words. */
  readonly unlanded: string[] = [];

  constructor(by: string, role: 'owner' | 'player' = 'owner') {
    this.log.player = { by };
    if (role === 'player') return;
    const secrets = new Log(this.log.writer);
    secrets.player = { by };
    [this.log.secrets, secrets.shared] = [secrets, this.log];
  }

  scene(id = 'bar'): Scene {
    return new Scene({ log: logWith(this.log, `scene:${id}`)!, key: `scene:${id}` });
  }

  sheet(id: string): Sheet {
    return new Sheet({ log: logWith(this.log, `sheet:${id}`)!, key: `sheet:${id}` }, createCharacter({}));
  }

  /** Takes in what another has, as if the server had just that. */
  hear(other: Device): void {
    for (const [own, theirs] of [
      [this.log.secrets, other.log.secrets],
      [this.log, other.log],
    ]) {
      if (!own || !theirs) continue;
      const lacking = sent(theirs.records.filter(({ id }) => !own.get(id)));
      this.unlanded.push(...mergeAndList(own, lacking, (id) => !theirs.get(id)).map(({ text }) => text));
    }
    for (const { key } of this.log.tracksOf('sheet')) forwardLateHits(this.log, key);
  }
}

/** The first comes back to a table at which the second has been. */
export function meet(returning: Device, stayed: Device): void {
  returning.hear(stayed);
  stayed.hear(returning);
  returning.hear(stayed);
}
