import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { removeFighter } from '../model/cast.js';
import type { Fighter } from '../model/fighters.js';
import { nameOf } from '../../ui/text/names.js';
import { ArmorPicker } from '../../elements/armor-picker/armor-picker.js';
import { make } from '../../ui/make.js';
import { Edits } from '../../ui/controllers/edits.js';
import { DamageMonitor } from '../../elements/damage-monitor/damage-monitor.js';
import { iconButton, rowButton } from '../../ui/parts/button.js';
import { statusBadge } from '../../ui/parts/condition.js';
import { alert, line } from '../../ui/parts/layout.js';
import { outField } from './fighter-fields.js';
import { ScenePanel } from './scene-panel.js';
import { shortName } from './short-name.js';
import { t } from '../english.js';
import { isolated } from '../../ui/text/words.js';

function newMonitor(): DamageMonitor {
  const monitor = Object.assign(make(DamageMonitor), { silent: true, inFight: true });
  monitor.append(Object.assign(make(ArmorPicker), { compact: true }));
  return monitor;
}

const leftOverIn = (monitor: DamageMonitor) =>
  [monitor, monitor.firstElementChild as ArmorPicker].flatMap((element) => Edits.leftOverIn(element));

/** One fighter's sheet and armor, beside the attack. */
export class OpenSheet extends ScenePanel {
  /** The id of whose sheet is open. */
  @property({ attribute: false }) opened?: string;
  close?: () => unknown;

  /** The monitor of the open sheet, and those of closed ones that hold text which has not gone through. */
  readonly #monitors = new Map<string, DamageMonitor>();

  protected override willUpdate(changed: PropertyValues<this>): void {
    super.willUpdate(changed);
    const fighter = this.view.find(this.opened);
    for (const [id, monitor] of this.#monitors)
      if (id !== fighter?.id && !leftOverIn(monitor).length) this.#monitors.delete(id);
    if (!fighter) return;
    const monitor = this.#monitors.get(fighter.id) ?? newMonitor();
    monitor.pinned = fighter.sheet;
    this.#monitors.set(fighter.id, monitor);
  }

  protected override updated(changed: PropertyValues<this>): void {
    const close = changed.has('opened') && this.querySelector<HTMLElement>('.close');
    if (!close) return;
    close.focus({ preventScroll: true });
    // The page is only long enough to scroll to the boxes once the monitor has drawn them.
    void this.#monitors
      .get(this.opened!)
      ?.updateComplete.then(() => close.scrollIntoView({ block: 'nearest' }));
  }

  protected override render() {
    const fighter = this.view.find(this.opened);
    const unfinished = [...this.#monitors].flatMap(([id, monitor]) => {
      const other = id !== fighter?.id && this.view.find(id);
      return other ? leftOverIn(monitor).map((text) => alert(`${isolated(nameOf(other))}: ${text}`)) : [];
    });
    return [fighter ? this.#sheet(fighter) : nothing, unfinished];
  }

  #sheet(fighter: Fighter) {
    const { scene } = this.view;
    const name = nameOf(fighter);
    return html`<div class="sheet stack controls" part="sheet" role="group" aria-label=${name}>
      <div class="line top">
        ${this.view.portraitOf(fighter)}${shortName(name)}${statusBadge(fighter.character)}
        ${iconButton('close', t('close'), () => this.close?.(), { look: 'icon close' })}
      </div>
      ${this.#monitors.get(fighter.id)}
      ${line(
        outField(scene, fighter),
        rowButton(t('remove'), name, () => removeFighter(scene, fighter.id), {
          look: undefined,
          icon: 'remove',
        }),
      )}
    </div>`;
  }
}
