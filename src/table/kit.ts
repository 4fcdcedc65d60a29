// Two classic scripts cannot share modules, so the live script is handed all that it needs of this one.
import { html } from 'lit';
import { readRecord } from '../log/records.js';
import { bringBack, lackedBy } from '../scene/model/cast.js';
import { putInPlay } from './model/moves.js';
import { newcomersTo, onSide, partySideOf, putAside, putOn, setParty } from './model/reveal.js';
import { giveWay, replacedAt } from './model/namesakes.js';
import { site } from '../storage/site.js';
import { addWordings, label } from '../ui/text/words.js';
import { Panel, panel } from '../ui/panel.js';
import { Copier } from '../ui/controllers/copier.js';
import { Subscription } from '../ui/controllers/subscription.js';
import { button } from '../ui/parts/button.js';
import { checkField, selectField, textField } from '../ui/parts/fields.js';
import { alert, line, note, notice, section } from '../ui/parts/layout.js';
import { tables } from '../elements/base/live.js';
import { leaveTable, retireTable } from './model/leaving.js';

export const KIT = {
  tables,
  site,
  readRecord,
  moves: {
    leaveTable,
    retireTable,
    giveWay,
    replacedAt,
    putOn,
    putAside,
    newcomersTo,
    onSide,
    partySideOf,
    setParty,
    putInPlay,
    bringBack,
    lackedBy,
  },
  words: { addWordings, label },
  parts: { html, button, textField, selectField, checkField, section, alert, line, note, notice },
  panels: { Panel, panel, Copier, Subscription },
};

export type Kit = typeof KIT;
