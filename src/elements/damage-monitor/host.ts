import type { Sheet } from '../../campaign/sheet/sheet.js';
import type { Host } from '../base/element.js';

/** A monitor, as its forms see it. */
export interface MonitorHost extends Host {
  readonly sheet: Sheet;
  /** In a scene, the sheet of whoever holds the character. */
  readonly holder?: Sheet;
}
