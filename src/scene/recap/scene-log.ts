// A scene's log, in sentences.
import type { Line, Lines } from '../../sheet/lines.js';
import { asTold, idleTurns, isOnly } from '../model/story.js';
import { describeLine } from '../../ui/text/log.js';
import { nameOf } from '../../ui/text/names.js';
import { t } from '../english.js';

export const tellLine = (line: Line) => describeLine(asTold(line), true);

/** It leaves out each plain passing of the turn, which would be half of it, unless nothing was done in that turn. */
export function logOf({ standing, all }: Lines) {
  const { passed } = idleTurns(standing);
  return all.flatMap((line) => {
    const name = passed.get(line);
    if (name === undefined) return isOnly(line, 'turn') ? [] : { ...line, text: tellLine(line) };
    return { ...line, text: `${t('turn-skipped', { name: nameOf({ name }) })} ${tellLine(line)}` };
  });
}
