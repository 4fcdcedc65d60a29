import { createContext } from '@lit/context';
import type { Sheet } from '../campaign/sheet/sheet.js';
import type { Attributes } from '../notation/notation.js';
import type { SceneController } from './controllers/scene-controller.js';

/** A scene, as the elements inside it see it. */
export interface SceneLink {
  /** The attributes that everything inside takes, unless it has its own. */
  readonly inherited: Attributes;
  /** Whether a monitor draws no card, since the scene shows its fighter. */
  tucks(monitor: Element): boolean;
  readonly controller: SceneController;
}

export const sceneContext = createContext<SceneLink>('blunt-trauma/scene');

/** The sheet that a picker or calculator works on: a monitor's own, or a scene's target's. */
export const sheetContext = createContext<Sheet | undefined>('blunt-trauma/sheet');
