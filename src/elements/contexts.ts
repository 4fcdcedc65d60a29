import { createContext } from '@lit/context';
import type { Log } from '../log/log.js';
import type { Sheet } from '../sheet/sheet.js';
import type { Attributes } from '../notation/notation.js';

/** A scene, as the elements inside it see it. */
export interface SceneLink {
  readonly element: Element;
  /** The attributes that everything inside takes, unless it has its own. */
  readonly inherited: Attributes;
  /** Where the sheets in it are kept if it saves nothing. */
  readonly memory: Log;
}

export const sceneContext = createContext<SceneLink>('blunt-trauma/scene');

/** What a picker or calculator works on: a monitor's sheet, or that of a scene's target. */
export interface SheetSource {
  readonly sheet: Sheet | undefined;
}

export const sheetContext = createContext<SheetSource>('blunt-trauma/sheet');

/** The campaign's page, to a scene that is run in it. */
export const campaignContext = createContext<{ back(): void; invite(): void }>('blunt-trauma/campaign');
