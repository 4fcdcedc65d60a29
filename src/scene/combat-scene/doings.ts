import { html, nothing, type PropertyValues } from 'lit';
import { state } from 'lit/decorators.js';
import { cache } from 'lit/directives/cache.js';
import { aim, note } from '../model/doings.js';
import { wait } from '../model/turns.js';
import { aimOf, canWait } from '../../rules/fight/index.js';
import { aimLimit } from '../../rules/fight/tags.js';
import { panel } from '../../ui/panel.js';
import { OddsPanel } from '../../elements/called-shot-calc/odds-panel.js';
import { Form } from '../../ui/controllers/form.js';
import { button } from '../../ui/parts/button.js';
import { wearNote } from '../../ui/parts/odds-notes.js';
import { AttackPanel, ScenePanel } from './scene-panel.js';
import { TagForm } from './tag-form.js';
import { t } from '../english.js';
import { line } from '../../ui/parts/layout.js';

/** Anything else that a fighter does, for the log and the recap. */
class NoteForm extends ScenePanel {
  /** The id of whose doing it is. */
  by?: string;
  done?: () => unknown;

  readonly #form = new Form(this, { noteText: '' });

  readonly #add = () => {
    const form = this.#form;
    const { scene, round } = this.view;
    // Outside a fight it is nobody's turn, and the note is the scene's.
    if (!form.try(() => note(scene, form.values.noteText, round ? this.by : this.view.own?.id))) return;
    form.reset();
    this.done?.();
  };

  protected override render() {
    const form = this.#form;
    return html`${form.text('noteText', t('what-happens'), { kind: 'long', hint: t('note-hint'), enter: this.#add })}
    ${line(button(t('add-note'), this.#add, { look: 'main', off: !form.values.noteText.trim() }))}
    ${form.alert()}`;
  }
}

type Drawer = 'tag' | 'note' | 'odds';

/** What a fighter can do besides attack, and the odds of every attack. */
export class Doings extends AttackPanel {
  @state() private open?: Drawer;

  /** A fighter with all the tags that they can have cannot aim. */
  readonly #form = new Form(this, {});

  /** On a phone a form opens below the fold. */
  protected override updated(changed: PropertyValues): void {
    if (!changed.has('open')) return;
    void this.updateComplete.then(() => {
      const form = this.querySelector('.panel');
      // Most tags are chips, which a phone's keyboard would cover.
      if (this.open === 'note' || matchMedia('(pointer: fine)').matches)
        form?.querySelector('input')?.focus({ preventScroll: true });
      form?.scrollIntoView({ block: 'nearest' });
    });
  }

  protected override render() {
    const { scene, fight, turn, isOffTurn } = this.view;
    const { attacker, target, isAttack } = this.attacks;
    const canAim =
      attacker?.able && target && isAttack && aimOf(attacker, target.id) < aimLimit(attacker.character);
    const takeAim = () => attacker && target && this.#form.try(() => aim(scene, attacker.id, target.id));
    const open = this.open === 'odds' && !isAttack ? undefined : this.open;
    const tab = (key: Drawer, text: string, off = false) =>
      button(text, () => (this.open = key === open ? undefined : key), {
        look: 'tab',
        icon: key,
        expanded: key === open,
        off,
      });
    return html`<div class="other-doings stack controls">
      <div class="tabs doings">
        ${button(t('take-aim'), takeAim, { look: 'tab', icon: 'aim', off: !canAim || isOffTurn })}
        ${button(t('wait'), () => wait(scene), { look: 'tab', icon: 'wait', off: attacker !== turn || !canWait(fight) })}
        ${tab('tag', t('tag'))} ${tab('note', t('note'))} ${tab('odds', t('odds'), !isAttack)}
      </div>
      ${this.#form.alert()} ${cache(open ? this.#drawer(open) : nothing)}
    </div>`;
  }

  #drawer(open: Drawer) {
    const { view } = this;
    const { attacker, draft } = this.attacks;
    const done = () => {
      this.querySelector<HTMLElement>('.doings [aria-expanded=true]')?.focus();
      this.open = undefined;
    };
    if (open === 'tag')
      return html`<div class="panel">${panel(TagForm, { view, usual: attacker?.id })}</div>`;
    if (open === 'note')
      return html`<div class="panel">${panel(NoteForm, { view, by: attacker?.id, done })}</div>`;
    return html`<div class="stack">
      ${panel(OddsPanel, { draft })}${wearNote(draft.fighters.target.character)}
    </div>`;
  }
}
