import { html, nothing } from 'lit';
import { attempt, RulesError } from '../../rules/errors.js';
import { statusOf, type Character } from '../../rules/rulesets.js';
import { readImport, refuseIfTooLarge } from '../../import/read.js';
import type { Attributes } from '../../notation/notation.js';
import type { Outline } from '../../notation/outline.js';
import { writeChat, writeDiv, writeFragment, writeLines, writeTag } from '../../notation/write-outline.js';
import { toJson, toOutline, type Shared } from '../../notation/share.js';
import { now } from '../../sheet/store.js';
import { unquote } from '../../notation/typed.js';
import { describe, describeError } from '../../text/sentences.js';
import { label, t } from '../../text/words.js';
import type { Placeholder } from '../base/element.js';
import { alert, button, line, note, section } from './controls.js';
import { download } from './download.js';
import type { Ui } from './ui.js';

/** The address of the script, where it was loaded from one. A link opens the frame page beside it. */
export const origin = { script: '' };

interface Sharing {
  shared: Shared;
  name: string;
  /** The element as embed code would write it. */
  outline: () => Outline;
  /** Whose house rules a character from another tool takes. */
  usual: Character;
  frameUrl?: string;
  placeholder?: Placeholder;
  /** Takes in what was imported. Without it nothing can be. */
  take?: ((characters: Character[]) => void) | false;
}

export const exportFile = (shared: Shared, name = '') => download(name, toJson(shared, { name, indent: 2 }));

const summary = (shared: Shared, own?: Attributes) =>
  writeChat(toOutline(shared, own, (character) => ({ status: label(statusOf(character)) })));

function importer(ui: Ui, many: boolean, usual: Character, take: (characters: Character[]) => void) {
  const { pasted = '' } = ui.draft;
  const read = pasted.trim() ? attempt(() => readImport(pasted, { usual })) : undefined;
  const close = () => ui.set('pasted', '');
  const open = async ({ target }: { target: HTMLInputElement }) => {
    const file = target.files![0];
    close();
    if (file && ui.try('import', () => refuseIfTooLarge(file.size)))
      ui.set('pasted', (await file.text()).trim() || '?');
    target.value = '';
  };

  let preview: unknown = read instanceof RulesError ? alert(describeError(read)) : nothing;
  if (read && 'characters' in read) {
    const { characters, notes } = read;
    const [first, ...others] = characters as [Character, ...Character[]];
    const skipped = {
      code: 'left-out' as const,
      amount: others.length,
      names: others.map(({ name }) => name).join(', '),
    };
    const accept = () => ui.try('import', () => take(characters)) && close();
    preview = [
      html`<pre>${summary(many ? characters : first).replace(/^---\n/, '')}</pre>`,
      note(describe(many || !others[0] ? notes : [...notes, skipped])),
      line(
        button(t(many ? 'bring-in' : 'replace-sheet'), accept, { look: 'main' }),
        button(t('cancel'), close),
      ),
    ];
  }
  return section(
    t('import'),
    html`<label class="long">${t('file')}<input type="file" @change=${open} /></label>
      <label class="long">
        ${t('import-text')}
        <textarea
          name="pasted"
          .value=${pasted.length > 1e5 ? '…' : pasted}
          @input=${({ target }: { target: HTMLTextAreaElement }) => ui.set('pasted', target.value)}
        ></textarea>
      </label>`,
    ui.errorIn('import'),
    preview,
  );
}

/** Every way to take a sheet or a scene elsewhere, and to bring one in. */
export function sharePanel(ui: Ui, { shared, name, outline, usual, frameUrl, placeholder, take }: Sharing) {
  const many = Array.isArray(shared);
  const title: Attributes = many ? { name } : {};
  const frame = frameUrl
    ? URL.parse(unquote(frameUrl), document.baseURI)
    : URL.parse('frame.html', origin.script);
  // Each link is a sheet of its own, so that it shows what was sent and not what the reader did with the last one.
  const link = () =>
    frame!.href.split('#')[0]! +
    writeFragment(
      toOutline(shared, { ...title, 'storage-key': `link-${now()}` }, (): Attributes =>
        many ? { compact: 'true' } : {},
      ),
    );
  const embed = () =>
    placeholder?.way === 'lines' ? writeLines(outline()) : (placeholder ? writeDiv : writeTag)(outline());
  const { copied, outcome } = ui.draft;
  return [
    line(
      button(t('export-file'), () => exportFile(shared, name)),
      frame ? button(t('copy-link'), () => ui.copy(link())) : nothing,
      button(t('copy-summary'), () =>
        ui.copy(summary(shared, many ? { element: 'combat-scene', ...title } : {})),
      ),
      button(t('copy-embed-code'), () => ui.copy(embed())),
    ),
    copied
      ? html`${note(label(outcome!))}
          <pre class="copyable">${copied}</pre>`
      : nothing,
    take ? importer(ui, many, usual, take) : nothing,
  ];
}
