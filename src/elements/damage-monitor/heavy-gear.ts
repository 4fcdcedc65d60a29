import { html, nothing } from 'lit';
import { thresholds } from '../../rules/heavy-gear/armor.js';
import {
  isVital,
  KNOCKED_DOWN,
  LIMBS,
  LOCATIONS,
  type Location,
  type Source,
} from '../../rules/heavy-gear/catalog.js';
import { effectOf, penaltyOf, systemShockOf, tally, uselessOf } from '../../rules/heavy-gear/injuries.js';
import { forecast } from '../../rules/heavy-gear/recovery.js';
import type { Character, Injury } from '../../rules/heavy-gear/schema.js';
import { typedNumber } from '../../notation/typed.js';
import { duration, number } from '../../text/numbers.js';
import { describePlaces } from '../../text/sentences.js';
import { label, t, word } from '../../text/words.js';
import { beside, button, line, table } from '../widgets/controls.js';
import { deriveEditor, holdPrompt } from './heavy-gear-forms.js';
import type { Desk, MonitorView } from './view.js';

const KINDS = ['wound', 'bruise'] as const;

/** One row for the body and one for the vitals, split wherever armor makes them differ. */
function thresholdTable({ source }: Desk, character: Character) {
  const rows = [false, true].flatMap((vital) => {
    const groups = new Map<string, Location[]>();
    for (const location of LOCATIONS.filter((each) => isVital(each) === vital)) {
      const key = thresholds(character, { source: source as Source, location }).join();
      groups.set(key, [...(groups.get(key) ?? []), location]);
    }
    return [...groups].map(([key, places]) => [
      html`${t(vital ? 'vitals' : 'whole-body')}
        <small>${groups.size > 1 ? describePlaces(places) : ''}</small>`,
      ...key.split(',').map((amount) => html`<b>${amount}</b>`),
    ]);
  });
  return table(
    'thresholds',
    [t('against', { from: word(`from-${source}`) }), t('light'), t('deep'), t('kill')],
    rows,
  );
}

function shockTracks(character: Character) {
  const counts = tally(character.injuries);
  const shock = systemShockOf(character);
  return KINDS.map((kind) => {
    const count = counts[kind];
    const boxes = Array.from(
      { length: shock },
      (_, index) => html`<i class="box ${index < count ? kind : ''}"></i>`,
    );
    return html`<div part="shock">
      <small>${t('shock-track', { kind, count, shock })}</small>
      <div class="boxes">${boxes}</div>
    </div>`;
  });
}

/** The hours left of a bruise or a knockout, which the table can overwrite. */
function timeField(desk: Desk, hours: number, index?: number) {
  const set = (_: string, text: string) =>
    desk.act({
      type: 'set-healing',
      ...(index !== undefined && { index }),
      hours: typedNumber(text) as number,
    });
  return desk.ui
    .editForm(String(index), { hours: String(hours) }, set)
    .text('hours', { title: t('hours-left') });
}

function injuryLine(desk: Desk, { kind, severity, location, hours, treated }: Injury, index: number) {
  const name = t('injury', { kind, severity });
  const details = [
    location && word(location),
    hours && word('heals-in', { time: duration(hours) }),
    treated && word('treated'),
  ];
  const act = (type: 'treat' | 'heal', off?: boolean) =>
    button(label(type), () => desk.act({ type, kind, severity, index }), {
      look: 'chip',
      name: `${label(type)}: ${name}`,
      off,
    });
  return html`<div class="line" part="injury">
    <span><b class=${kind}>${name}</b> <small>${details.filter(Boolean).join(', ')}</small></span>
    ${desk.locked ? nothing : line(hours && timeField(desk, hours, index), act('treat', treated), act('heal'))}
  </div>`;
}

export const heavyGearView: MonitorView<Character> = {
  unaimed: true,
  forecast,
  editor: deriveEditor,

  glance(character) {
    const counts = tally(character.injuries);
    const shock = systemShockOf(character);
    const penalty = penaltyOf(character);
    return [
      ...KINDS.map((kind) => counts[kind] && `${word(`${kind}s`)} ${counts[kind]}/${shock}`),
      penalty && number(penalty),
      character.knockedDown && word('knocked-down'),
      character.hold && word('held'),
    ];
  },

  penalties(character) {
    const { injuries, knockedDown, hold } = character;
    const { wound, bruise } = tally(injuries, true);
    const amount = penaltyOf(character);
    const useless = uselessOf(character);
    return [
      amount &&
        t('injury-penalty', { amount: number(amount), wound, bruise: effectOf({ wound: 0, bruise }) }),
      useless[0] && t('useless-parts', { parts: describePlaces(useless) }),
      knockedDown && t('knocked-down-penalty', { amount: number(KNOCKED_DOWN) }),
      hold && t('hold-penalty', { location: hold.location, amount: number(-hold.margin) }),
    ];
  },

  sheet: (desk, character, figure) =>
    html`${beside(figure, [thresholdTable(desk, character), shockTracks(character)])}
      ${character.injuries.map((injury, index) => injuryLine(desk, injury, index))}
      <div class="blanks">${[1, 2, 3, 4].map(() => html`<p>${t('injury-blank')}</p>`)}</div>`,

  hitControls: ({ ui, source }) => [
    nothing,
    [ui.form().check('chink'), source === 'unarmed' ? ui.form().check('monk') : nothing],
  ],

  hitFields: ({ ui: { draft } }) => ({
    chink: draft.chink === 'true',
    ...(draft.monk === 'true' && { specialization: 'monk' }),
  }),

  byHand(desk, { knockedDown, knockout }) {
    const { ui, location } = desk;
    const fields = ui.form({ limb: LIMBS[0] });
    const hold = () =>
      desk.act(
        { type: 'hold', location: (ui.draft.limb ?? LIMBS[0]) as never, margin: ui.number('margin', 1) },
        'by-hand',
      );
    const marks = KINDS.flatMap((kind) =>
      (['light', 'deep'] as const).map((severity) =>
        button(`+ ${t('injury', { kind, severity })}`, () =>
          desk.act({ type: 'mark', kind, severity, ...(location && { location: location as Location }) }),
        ),
      ),
    );
    return [
      marks,
      button(t('knock-down'), () => desk.act({ type: 'knock-down' }), { off: knockedDown }),
      knockout ? timeField(desk, knockout) : nothing,
      line(
        fields.select('limb', LIMBS),
        fields.text('margin', { hint: 1, enter: hold }),
        button(t('hold'), hold),
      ),
    ];
  },

  prompt: (desk, { knockedDown, hold }) => [
    knockedDown ? line(button(t('stand'), () => desk.act({ type: 'stand' }), { look: 'main' })) : nothing,
    hold ? holdPrompt(desk) : nothing,
  ],
};
