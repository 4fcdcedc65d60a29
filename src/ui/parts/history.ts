import { html, nothing } from 'lit';
import { t } from '../text/words.js';
import { iconButton } from './button.js';
import { note } from './layout.js';

interface Undoable {
  canUndo: boolean;
  canRedo: boolean;
  undo(): unknown;
  redo(): unknown;
}

export const undoButtons = (history: Undoable) => [
  iconButton('undo', t('undo'), () => history.undo(), { off: !history.canUndo }),
  iconButton('redo', t('redo'), () => history.redo(), { off: !history.canRedo }),
];

interface LogLine {
  at: number;
  text: string;
  isTakenBack?: boolean;
  /** What can be done with it. */
  tools?: unknown;
}

const dayOf = ({ at }: LogLine) => new Date(at).toDateString();

/** The date heads the first line of each day. Screen readers pass over a strike, so words say it too. */
function logLine(line: LogLine, above?: LogLine) {
  const { text, isTakenBack, tools } = line;
  const when = new Date(line.at);
  const date =
    above && dayOf(above) === dayOf(line)
      ? nothing
      : html`<b class="day">${when.toLocaleDateString([], { dateStyle: 'full' })}</b>`;
  const told = isTakenBack ? html`<small>${t('taken-back')}</small> <s>${text}</s>` : text;
  return html`<li>
    ${date}<small>${when.toLocaleTimeString([], { timeStyle: 'short' })}</small>${told} ${tools}
  </li>`;
}

/** What has happened. It is given the oldest first, and shows the newest first. */
export const log = (lines: LogLine[], part?: string) =>
  lines.length
    ? html`<ol class="log" part=${part ?? nothing} tabindex="0" aria-label=${t('log')}>
        ${lines.toReversed().map((line, at, shown) => logLine(line, shown[at - 1]))}
      </ol>`
    : note(t('nothing-yet'));
