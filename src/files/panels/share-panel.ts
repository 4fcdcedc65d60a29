import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { quoteForTiddlyWiki } from '../../notation/escape.js';
import type { Attributes } from '../../notation/notation.js';
import { SCENE } from '../../notation/outline.js';
import { toFile, type Exported, exportCharacter } from '../../notation/share.js';
import {
  toOutline,
  writeChat,
  writeDiv,
  writeFragment,
  writeLines,
  writeTag,
} from '../../notation/write-outline.js';
import { outsIn, reservesIn } from '../../notation/shared-fight.js';
import { Panel, panel } from '../../ui/panel.js';
import { Copier } from '../../ui/controllers/copier.js';
import { button } from '../../ui/parts/button.js';
import { downloadButton } from '../../ui/parts/download.js';
import { drawers } from '../../ui/parts/drawers.js';
import { columns, note, section } from '../../ui/parts/layout.js';
import { SavedSheets } from './saved-sheets.js';
import { ImportForm } from './import-form.js';
import { statusIn } from './status-line.js';
import { featureStyles } from '../../ui/styles/features.js';
import { shareStyles } from './styles.js';
import { t } from '../english.js';
import type { Sharing } from '../../elements/base/sharing.js';
import { Sheet } from '../../sheet/sheet.js';
import type { Scene } from '../../scene/model/scene.js';
import { exportScene } from '../../scene/model/exporting.js';
import { parseUrl } from '../../ui/parse-url.js';
import { origin } from '../origin.js';

type FramePage = { href: string; certain: boolean } | { reason: 'link-needs-site' | 'link-needs-frame' };

/**
 * The page that a link opens, or why there can be no link. The script makes no request, so it cannot tell
 * whether a site that named no frame page has put one beside it.
 */
function framePage(own: string): FramePage {
  const frameUrl = own || origin.frameUrl;
  const url = frameUrl ? parseUrl(frameUrl, document.baseURI) : parseUrl('frame.html', origin.script);
  if (url?.protocol === 'file:') return { reason: 'link-needs-site' };
  if (!url || !/^https?:$/.test(url.protocol)) return { reason: 'link-needs-frame' };
  url.hash = '';
  return { href: url.href, certain: !!frameUrl || url.pathname === location.pathname };
}

const exportOf = (shown: Sheet | Scene): Exported =>
  shown instanceof Sheet ? exportCharacter(shown.character) : exportScene(shown);

/** Copied text is shown only until this changes. */
const subjectOf = ({ shared, fight }: Exported) => [shared, fight?.fighters];

/** Every way to take a sheet or a scene elsewhere, and to bring one in. */
export class SharePanel extends Panel {
  static override styles = [featureStyles, shareStyles];

  @property({ attribute: false }) sharing!: Sharing;

  @state() private drawer?: string;

  readonly #copier = new Copier(this);

  protected override render() {
    const shown = this.sharing.shown as Sheet | Scene;
    const sharing = { ...this.sharing, ...exportOf(shown) };
    const { shared, name, fight, playTogether } = sharing;
    const subject = subjectOf(sharing);
    const title: Attributes = Array.isArray(shared) ? { element: SCENE, name } : {};
    const summary = () =>
      writeChat(toOutline(shared, title, statusIn(fight), outsIn(fight), reservesIn(fight)));
    const copy = (text: () => string) => () => this.#copier.copy(subject, text());
    return html`${playTogether}
    ${columns(
      section(
        t('send-a-copy'),
        html`<div class="line controls ways">
          ${button(t('copy-link'), () => this.#copyLink(sharing), { icon: 'link' })}
          ${button(t('copy-summary'), copy(summary), { icon: 'copy' })}
          ${button(
            t('copy-embed-code'),
            copy(() => this.#embedCode(sharing)),
            { icon: 'code' },
          )}
          ${downloadButton(t('export-file'), () => toFile(sharing), { icon: 'download' })}
        </div>`,
        note(sharing.saves && t('only-backup-has-history')),
        this.#copier.render(subject),
      ),
      panel(ImportForm, { into: { shown }, isAboveList: sharing.saves }),
    )}
    ${
      sharing.saves
        ? drawers(
            { 'saved-sheets': { icon: 'saved', content: () => panel(SavedSheets) } },
            this.drawer,
            (drawer) => (this.drawer = drawer),
          )
        : nothing
    }`;
  }

  async #copyLink(sharing: Sharing & Exported): Promise<void> {
    const { shared, name, fight, frameUrl } = sharing;
    const page = framePage(frameUrl);
    if ('reason' in page) {
      this.#copier.show(subjectOf(sharing), html`<span role="alert">${t(page.reason)}</span>`);
      return;
    }
    const many = Array.isArray(shared);
    // Each link is a sheet of its own, so that it shows what was sent and not what the reader did with the last one.
    const own = {
      ...(many && { name }),
      ...(fight && { ruleset: fight.ruleset }),
      'storage-key': `link-${Date.now()}`,
    };
    const each = (): Attributes => (many ? { compact: 'true' } : {});
    const link = page.href + writeFragment(toOutline(shared, own, each, outsIn(fight), reservesIn(fight)));
    const check = html`${t('link-unchecked')}
      <a href=${link} target="_blank" rel="noopener">${t('try-link')}</a>`;
    await this.#copier.copy(subjectOf(sharing), link, !page.certain && check);
  }

  /** It is written in the way that the element came. */
  #embedCode(sharing: Sharing): string {
    const outline = sharing.outline();
    if (sharing.placeholder)
      return sharing.placeholder.way === 'div' ? writeDiv(outline) : writeLines(outline);
    // TiddlyWiki decodes no entities in an attribute.
    return writeTag(outline, this.cardHost.closest('.tc-tiddler-body') ? quoteForTiddlyWiki : undefined);
  }
}
