import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { edit } from '../model/edit.js';
import { panel } from '../../ui/panel.js';
import { fold } from '../../ui/parts/drawers.js';
import { checkField, selectField, textField } from '../../ui/parts/fields.js';
import { alert, line, note } from '../../ui/parts/layout.js';
import { excerpt } from '../../notation/limits.js';
import { HomePanel } from '../page/home.js';
import { box, view } from '../page/layout.js';
import { preferences } from '../page/preferences.js';
import { TableLink } from '../page/table-link.js';
import { say } from '../page/words.js';
import type { Built, SetUpOptions, Instruction } from '../hosts/host.js';
import { hostById, HOSTS } from '../hosts/index.js';
import { TEMPLATE_TITLE, templateCall, templateSource } from '../hosts/mediawiki-template.js';
import { mediaWiki } from '../hosts/mediawiki.js';
import { readyPage } from '../hosts/ready-page.js';
import { readFrameUrl, readServer, readLibraryUrl } from './addresses.js';
import { copyBox } from './copy-box.js';
import { downloadButton } from './download-button.js';
import { PublishOptions } from './options.js';
import type { Settings } from './settings.js';
import { subjectOf, type Publishable } from './subject.js';

/** From builder-files.js, since a page that is opened from disk cannot fetch them. */
declare const BUILDER_FILES: Built;

/** Each address that can be typed: how it is read, its label, and what is said if it cannot be read. */
const ADDRESSES = {
  server: { read: readServer, label: 'server', error: 'bad-address' },
  frameUrl: { read: readFrameUrl, label: 'frame-url', error: 'bad-address' },
  library: { read: readLibraryUrl, label: 'library-url', error: 'bad-library-url' },
  scriptUrl: { read: (typed: string) => typed, label: 'script-url', error: 'bad-address' },
} as const;

function addressError(name: keyof typeof ADDRESSES): string {
  const [{ read, error }, typed] = [ADDRESSES[name], preferences.settings[name].trim()];
  return typed && !read(typed) ? say(error, { typed: excerpt(typed) }) : '';
}

const stepItem = ({ text, downloads, code }: Instruction) =>
  html`<li>
    <div class="stack">
      ${text}${downloads ? line(downloads.map((file) => downloadButton(file))) : nothing}
      ${code ? copyBox(say('set-up-code'), code) : nothing}
    </div>
  </li>`;

/** A ready page, or a host's set-up and the snippet for it. */
export class PublishPanel extends HomePanel {
  /** A character's or a scene's id, or `WHOLE_PARTY`. */
  @property({ attribute: false }) of = '';
  @state() private showsTemplate = false;

  get #host() {
    return hostById(preferences.settings.host);
  }

  /** None while an address is mistyped, or a set-up would quietly leave it out. */
  get #site(): SetUpOptions | undefined {
    if (addressError('server') || addressError('library')) return undefined;
    const { server, library, scriptUrl } = preferences.settings;
    return {
      built: BUILDER_FILES,
      scriptUrl: scriptUrl.trim() || undefined,
      server: readServer(server),
      library: readLibraryUrl(library),
    };
  }

  /** A site with no server could not reach the table. */
  get #isLive(): boolean {
    return this.campaign.state.isLive ?? !!readServer(preferences.settings.server);
  }

  protected override render() {
    const subject = subjectOf(this.campaign, this.of, this.#isLive ? this.campaign.anyTable : undefined);
    if (!subject) return nothing;
    const { home } = this;
    const site = this.#site;
    const setUp = site
      ? html`<ol class="steps">
          ${this.#host.setUp(site).map(stepItem)}
        </ol>`
      : note(say(addressError('server') ? 'awaits-server' : 'awaits-library'));
    const title = subject.kind === 'whole-party' ? subject.name : undefined;
    // A ready page describes everyone in full, and has to open from disk.
    const page = site && readyPage(subject.outlines, { ...site, library: undefined }, title);
    return view(
      home,
      { title: say('publish-title', subject), label: say('publish') },
      html`<div class="columns">
        <div class="stack">
          ${box(say('what-to-show'), panel(PublishOptions, { home, subject }))}
          ${box(say('no-site'), note(say('ready-page-hint')), page ? line(downloadButton(page, say('ready-page'))) : nothing)}
          ${box(say('live-title'), this.#field('server'), note(say('server-hint')), this.#table())}
        </div>
        <div class="stack">
          ${box(say('on-your-page'), this.#hostField(), this.#snippet(subject))}
          ${box(say('once-for-site'), setUp, this.#addresses())}
        </div>
      </div>`,
    );
  }

  #change(changes: Partial<Settings>): void {
    preferences.change({ settings: { ...preferences.settings, ...changes } });
    this.requestUpdate();
  }

  #hostField() {
    const field = selectField({
      name: 'host',
      label: say('host'),
      value: this.#host.id,
      options: HOSTS.map(({ id, label }) => [id, label] as const),
      change: (host) => this.#change({ host }),
    });
    return [line(field), note(say(this.#host.tested ? 'host-tested' : 'host-untested'))];
  }

  #field(name: keyof typeof ADDRESSES, hint?: string) {
    const value = preferences.settings[name];
    const error = addressError(name);
    const change = (typed: string) => this.#change({ [name]: typed });
    const label = say(ADDRESSES[name].label);
    return [
      line(textField({ name, label, kind: 'long', value, hint, invalid: !!error, change })),
      alert(error),
    ];
  }

  #addresses() {
    const { usualScriptUrl, framed } = this.#host;
    return [
      usualScriptUrl ? [this.#field('scriptUrl', usualScriptUrl), note(say('script-url-hint'))] : nothing,
      framed ? [this.#field('frameUrl'), note(say('frame-url-hint'))] : nothing,
      this.#field('library', '/library.json'),
      note(say('library-url-hint')),
    ];
  }

  #table() {
    const { campaign, home } = this;
    const change = (isLive: boolean) =>
      home.attempt(() => edit(campaign, (made) => made.change({ head: { isLive } })));
    return [
      campaign.table ? nothing : panel(TableLink, { home }),
      campaign.anyTable
        ? line(checkField({ name: 'live', label: say('is-live'), value: this.#isLive, change }))
        : nothing,
    ];
  }

  #snippet({ outlines }: Publishable) {
    const host = this.#host;
    const frameUrl = readFrameUrl(preferences.settings.frameUrl) ?? '';
    if (host.framed && !frameUrl) return note(say('awaits-frame'));
    const template = () => [
      note(say('template-hint', { title: TEMPLATE_TITLE })),
      copyBox(say('template'), templateSource()),
      note(say('template-call-hint')),
      copyBox(say('template-call'), outlines.map(templateCall).join('\n\n')),
    ];
    return [
      html`<p>${host.paste}</p>`,
      copyBox(say('snippet'), outlines.map((outline) => host.snippet(outline, { frameUrl })).join('\n\n')),
      note(say(host.framed ? 'frame-update' : 'page-update')),
      host === mediaWiki
        ? fold(say('use-template'), this.showsTemplate, (open) => (this.showsTemplate = open), template)
        : nothing,
    ];
  }
}
