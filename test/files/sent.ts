// What Share gives, with no page around it.
import { readImport, type Imported } from '../../src/files/import/read.js';
import { statusLine } from '../../src/files/panels/status-line.js';
import { Log } from '../../src/log/log.js';
import { SCENE } from '../../src/notation/outline.js';
import { toFile, toJson, type Shared } from '../../src/notation/share.js';
import { toOutline, writeChat, writeFragment } from '../../src/notation/write-outline.js';
import { exportScene } from '../../src/scene/model/exporting.js';
import type { Scene } from '../../src/scene/model/scene.js';
import { nextTurn, setOut, startFight } from '../../src/scene/model/turns.js';
import { mark, sceneIn } from '../sheet/make.js';

export const sentAs = {
  file: (shared: Shared) => toJson(shared),
  link: (shared: Shared) => `frame.html${writeFragment(toOutline(shared, { 'storage-key': 'link-1' }))}`,
  summary: (shared: Shared) =>
    writeChat(toOutline(shared, Array.isArray(shared) ? { element: SCENE } : {}, statusLine)),
};

export const fileOf = (scene: Scene) => toFile(exportScene(scene)).text;

export const imported = (text: string) => readImport(text) as Imported;

/** In round 2. Kei has 2 wounds, Guard 1 is dead, Guard 2 is knocked out, and Guard 3 is a captive. */
export function foughtAtTheDocks(): Scene {
  const guard = (number: number) => ({ name: `Guard ${number}`, side: 'Guards', body: 5 });
  const scene = sceneIn(new Log(), {
    kei: { name: 'Kei', side: 'Party', body: 7 },
    a: guard(1),
    b: guard(2),
    c: guard(3),
  });
  startFight(scene, { initiative: { kei: 9, a: 8, b: 7, c: 6 } });
  scene.sheetOf('a').act(mark(12));
  scene.sheetOf('kei').act(mark(2));
  while (scene.round < 2) nextTurn(scene);
  scene.sheetOf('b').act(mark(12, 'bruise'));
  setOut(scene, 'c', 'captured');
  return scene;
}
