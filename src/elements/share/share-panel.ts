import { html, nothing } from 'lit';
import { quoteForTiddlyWiki } from '../../notation/escape.js';
import type { Attributes } from '../../notation/notation.js';
import { SCENE, type Outline } from '../../notation/outline.js';
import { toJson, toOutline, type Shared } from '../../notation/share.js';
import { writeChat, writeDiv, writeFragment, writeLines, writeTag } from '../../notation/write-outline.js';
import { t, type TextKey } from '../../text/words.js';
import type { Host } from '../base/element.js';
import type { Placeholder } from '../base/placeholder.js';
import { Copier } from '../controllers/copier.js';
import { Panels } from '../controllers/panels.js';
import { button } from '../parts/button.js';
import { download } from '../parts/download.js';
import { line } from '../parts/layout.js';
import { ImportForm, type Importing } from './import-form.js';
import { framePage } from './link.js';
import { statusLine } from './status-line.js';

export interface Sharing {
  shared: Shared;
  name: string;
  /** The element as embed code would write it. */
  outline(): Outline;
  /** The exported file, where it holds more than `shared`. */
  json?(): string;
  frameUrl: string;
  placeholder?: Placeholder;
  /** Without it nothing can be imported. */
  importing?: Importing;
  /** Further panels, each under the key of its title. */
  panels?: Partial<Record<TextKey, () => unknown>>;
}

/** Every way to take a sheet or a scene elsewhere, and to bring one in. */
export class SharePanel {
  readonly #copier: Copier;
  readonly #import: ImportForm;
  readonly #panels: Panels;

  constructor(private readonly host: Host) {
    this.#copier = new Copier(host);
    this.#import = new ImportForm(host);
    this.#panels = new Panels(host);
  }

  render(sharing: Sharing) {
    const { shared, name, importing, panels } = sharing;
    const title: Attributes = Array.isArray(shared) ? { element: SCENE, name } : {};
    return [
      this.host.playTogether?.(),
      line(
        button(t('export-file'), () => this.#export(sharing)),
        button(t('copy-link'), () => this.#copyLink(sharing)),
        button(t('copy-summary'), () =>
          this.#copier.copy(shared, writeChat(toOutline(shared, title, statusLine))),
        ),
        button(t('copy-embed-code'), () => this.#copier.copy(shared, this.#embedCode(sharing))),
      ),
      this.#copier.render(shared),
      importing ? this.#import.render(importing) : nothing,
      panels ? this.#panels.render(panels) : nothing,
    ];
  }

  #export(sharing: Sharing): void {
    const json = sharing.json?.() ?? toJson(sharing.shared, { name: sharing.name, indent: 2 });
    download(sharing.name, json);
    // A sandboxed frame may drop the download, and does not say so.
    if (window !== top || window.origin === 'null')
      this.#copier.show(sharing.shared, t('export-by-hand'), json);
  }

  async #copyLink({ shared, name, frameUrl }: Sharing): Promise<void> {
    const page = framePage(frameUrl);
    if ('reason' in page) {
      this.#copier.show(shared, html`<span role="alert">${t(page.reason)}</span>`);
      return;
    }
    const many = Array.isArray(shared);
    // Each link is a sheet of its own, so that it shows what was sent and not what the reader did with the last one.
    const own = { ...(many && { name }), 'storage-key': `link-${Date.now()}` };
    const link =
      page.href + writeFragment(toOutline(shared, own, (): Attributes => (many ? { compact: 'true' } : {})));
    const check = html`${t('link-unchecked')}
      <a href=${link} target="_blank" rel="noopener">${t('try-link')}</a>`;
    await this.#copier.copy(shared, link, !page.certain && check);
  }

  /** It is written in the way that the element came. */
  #embedCode(sharing: Sharing): string {
    const outline = sharing.outline();
    if (sharing.placeholder)
      return sharing.placeholder.way === 'div' ? writeDiv(outline) : writeLines(outline);
    // TiddlyWiki decodes no entities in an attribute.
    return writeTag(outline, this.host.closest('.tc-tiddler-body') ? quoteForTiddlyWiki : undefined);
  }
}
