import { html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { LIMITS } from '../../rules/limits.js';
import { isPicture } from '../../rules/portrait.js';
import { SheetPanel } from '../base/sheet-panel.js';
import { Edits } from '../../ui/controllers/edits.js';
import { Form } from '../../ui/controllers/form.js';
import { button, iconButton } from '../../ui/parts/button.js';
import { icon } from '../../ui/parts/icons.js';
import { alert } from '../../ui/parts/layout.js';
import { sheetPortrait } from './sheet-portrait.js';
import { t } from './english.js';
import { scaledPicture } from './picture.js';

const SUGGESTED = ['😎', '😠', '🧔', '👩‍🚀', '👮', '🥷', '🕵️', '🤖', '🦊', '💀'];

/** Sets a character's portrait: an emoji, or a picture that is scaled down and kept in the sheet. */
export class PortraitEditor extends SheetPanel {
  /** The name of a file that was no picture. */
  @state() private unread?: string;

  readonly #edits = new Edits(this);
  readonly #buttons = new Form(this, {});

  protected override render() {
    const { sheet } = this;
    const { character } = sheet;
    const kept = character.portrait;
    const set = (to: string) => {
      this.unread = undefined;
      sheet.act({ type: 'edit', changes: { portrait: to } });
    };
    const pick = (to: string) => this.#buttons.try(() => set(to)) && this.#edits.giveUp('portrait');
    const open = async ({ target }: { target: HTMLInputElement }) => {
      const file = target.files?.[0];
      const picture = file && (await scaledPicture(file, LIMITS.portrait));
      if (picture) pick(picture);
      else this.unread = file?.name;
      // The same file can then be chosen again.
      target.value = '';
    };
    return html`<div class="portrait-editor" role="group" aria-label=${t('portrait')}>
        ${sheetPortrait(sheet)}
        <div class="line controls">
          ${this.#edits.text({
            name: 'portrait',
            label: t('emoji'),
            kind: 'short',
            value: isPicture(kept) ? '' : kept,
            change: (text) => set(text.trim()),
          })}
          <label class="file" part="button">
            ${icon('picture')}${t('choose-picture')}<input type="file" accept="image/*" @change=${open} />
          </label>
          ${kept ? iconButton('remove', t('remove-portrait'), () => pick('')) : nothing}
        </div>
        <div class="emojis">
          ${SUGGESTED.map((emoji) => button(emoji, () => pick(emoji), { look: 'icon', pressed: emoji === kept }))}
        </div>
      </div>
      ${alert(this.unread && t('not-a-picture', { name: this.unread }))}${this.#buttons.alert()}`;
  }
}
