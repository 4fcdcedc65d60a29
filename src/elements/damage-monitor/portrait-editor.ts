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

/** From the sharpest down. The first that fits is kept. */
const TRIES: [pixels: number, quality: number][] = [
  [160, 0.8],
  [160, 0.6],
  [128, 0.6],
  [96, 0.6],
  [72, 0.5],
  [48, 0.4],
];

function squareOf(picture: ImageBitmap, pixels: number, quality: number): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
  const context = canvas.getContext('2d')!;
  const side = Math.min(picture.width, picture.height);
  context.imageSmoothingQuality = 'high';
  // A JPEG would turn what is clear black.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, pixels, pixels);
  // In a tall picture the face is usually near the top.
  const [left, top] = [(picture.width - side) / 2, (picture.height - side) / 5];
  context.drawImage(picture, left, top, side, side, 0, 0, pixels, pixels);
  // Safari writes no WebP, and gives a PNG when it is asked for one.
  const webp = canvas.toDataURL('image/webp', quality);
  return webp.startsWith('data:image/webp') ? webp : canvas.toDataURL('image/jpeg', quality);
}

/** A square of the picture as a `data:` address of at most `limit` characters, or nothing if the file cannot be made one. */
async function scaledPicture(file: Blob, limit: number): Promise<string | undefined> {
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture) return undefined;
  try {
    for (const [pixels, quality] of TRIES) {
      const address = squareOf(picture, pixels, quality);
      if (address.length <= limit) return address;
    }
    return undefined;
  } finally {
    picture.close();
  }
}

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
