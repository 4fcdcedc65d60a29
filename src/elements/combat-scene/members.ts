import { html } from 'lit';
import type { Step } from '../../sheet/steps.js';
import { statusOf } from '../../rules/rulesets.js';
import { describe } from '../../text/sentences.js';
import { label, t } from '../../text/words.js';
import { monitors, type Member, type Owner, type Role, type Stage } from '../base/links.js';
import { button } from '../widgets/controls.js';

/** The monitors in a scene, in the page's order. Namesakes are numbered. */
export function membersOf(stage: Stage): Member[] {
  const seen = new Map<string, number>();
  return [...monitors]
    .filter((monitor) => monitor.stage === stage)
    .sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1))
    .map((monitor) => {
      const name = monitor.sheet.state.name || t('unnamed');
      const count = (seen.get(name) ?? 0) + 1;
      seen.set(name, count);
      return { monitor, name: count > 1 ? `${name.slice(0, 190)} (${count})` : name };
    });
}

/** Who attacks whom: those who were chosen, or else the first two. */
export function castOf(members: Member[], choices: Partial<Record<Role, Owner>>): Stage['cast'] {
  const chosen = (role: Role) => members.find(({ monitor }) => monitor === choices[role]);
  const attacker = chosen('attacker') ?? members.find((member) => member !== chosen('target')) ?? members[0];
  return { attacker, target: chosen('target') ?? members.find((member) => member !== attacker) ?? attacker };
}

/** Tells what happened to a store, with the name of whose it is. */
export function tellerOf(members: Member[]) {
  const names = new Map<unknown, string>(members.map(({ monitor, name }) => [monitor.sheet, `${name}: `]));
  return (store: unknown, steps: Step[]) => (names.get(store) ?? '') + describe(steps);
}

/** Everyone at a glance. Tapping one makes them the target. */
export function rosterTiles(stage: Stage, locked: boolean) {
  const { members, cast } = stage;
  const tiles = members.map(({ monitor, name }) => {
    const status = statusOf(monitor.sheet.state);
    const state = status === 'ok' ? monitor.glance || t('unhurt') : label(status);
    return button(html`<b>${name}</b><small>${state}</small>`, () => stage.choose('target', monitor), {
      look: status,
      pressed: locked ? undefined : monitor === cast.target?.monitor,
      off: locked,
    });
  });
  return html`<div class="roster" part="roster" role="group" aria-label=${t('target')}>${tiles}</div>`;
}
