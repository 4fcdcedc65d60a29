import type { LitElement, ReactiveController } from 'lit';
import * as v from 'valibot';
import { isSame } from '../../src/rules/json.js';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../publish/settings.js';
import { fileSchema, HEADER } from './model/campaign-file.js';
import { findFighter, findScene, type Campaign } from './model/campaign.js';
import { newCampaign } from './model/fighters.js';
import { History, stepsSchema, type Steps } from './model/history.js';
import { Stored } from './stored.js';

/** Not under `blunt-trauma:`, where the elements tidy up. */
const KEY = 'blunt-trauma-builder';

const savedSchema = v.object({ ...fileSchema.entries, settings: settingsSchema });

const placeSchema = v.object({
  /** The key of the character or scene that is being edited. */
  open: v.string(),
  /** In a scene, the key of the fighter whose fields are unfolded. */
  unfolded: v.string(),
  importing: v.boolean(),
  /** The key of the scene that the import was started from, if any. */
  importInto: v.string(),
  pasted: v.string(),
});

/** Where the author is. Each tab has its own. */
export type Place = v.InferOutput<typeof placeSchema>;

export interface Change {
  /** What Undo takes back, such as "deleting Kei". */
  label: string;
  /** The id of the field that was typed in. */
  field?: string;
  /** The id of the control to go on from, when the one that was used goes away. */
  focus?: string;
}

/** The campaign that the page shows, saved at every change, with undo. */
export class Work implements ReactiveController {
  campaign: Campaign = newCampaign();
  settings: Settings = DEFAULT_SETTINGS;
  place: Place;
  /** What was last done, where that is not plain to see. */
  news = '';
  isSaved = true;
  /** Saved work that is damaged or from a later version. It is never written over. */
  readonly unreadable?: string;

  readonly #host: LitElement;
  readonly #saved: Stored<typeof savedSchema>;
  readonly #place = new Stored('sessionStorage', `${KEY}-place`, placeSchema);
  readonly #steps = new Stored('sessionStorage', `${KEY}-undo`, stepsSchema);
  readonly #history = new History(this.#steps.read());
  #listening?: AbortController;

  constructor(host: LitElement) {
    (this.#host = host).addController(this);
    const saved = new Stored('localStorage', KEY, savedSchema);
    this.unreadable = saved.read() ? undefined : (saved.text ?? undefined);
    this.#saved = this.unreadable ? new Stored('localStorage', `${KEY}+`, savedSchema) : saved;
    this.place = this.#place.read() ?? {
      open: '',
      unfolded: '',
      importing: false,
      importInto: '',
      pasted: '',
    };
    // Saved at once, since the first character's key can be published before anything is typed.
    if (!this.#load()) this.#save();
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    // A page that comes back by Back has missed the other tabs' events.
    for (const type of ['storage', 'pageshow']) addEventListener(type, () => this.#follow(), { signal });
    addEventListener('pagehide', () => this.#steps.write(this.#history.steps), { signal });
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }

  /** The character or scene that is being edited. */
  get subject() {
    const { campaign, place } = this;
    const chosen = findFighter(campaign, place.open) ?? findScene(campaign, place.open);
    return chosen ?? campaign.scenes.at(-1) ?? campaign.fighters[0];
  }

  /** The label of the change that Undo or Redo would take. */
  next(direction: keyof Steps): string | undefined {
    return this.#history.steps[direction].at(-1)?.label;
  }

  /** Runs `edit`, which changes or replaces the campaign, as one step to undo. */
  change({ label, field, focus }: Change, edit: () => void): void {
    const before = { campaign: structuredClone(this.campaign), open: this.subject?.key ?? '' };
    this.news = '';
    edit();
    this.#history.record(label, before, field && `${before.open} ${this.place.unfolded} ${field}`);
    this.#save();
    this.go({}, focus);
  }

  take(direction: keyof Steps): void {
    const step = this.#history.take(direction, { campaign: this.campaign, open: this.subject?.key ?? '' });
    if (!step) return;
    this.campaign = step.campaign;
    this.news = `${direction === 'undo' ? 'Undid' : 'Redid'} ${step.label}.`;
    this.#save();
    this.go({ open: step.open, importing: false });
  }

  go(place: Partial<Place>, focus?: string): void {
    this.place = { ...this.place, ...place };
    this.#place.write(this.place);
    this.#host.requestUpdate();
    if (focus) void this.control(focus).then((control) => control?.focus());
  }

  /** The control with an id, once the page is drawn. */
  async control(id: string): Promise<HTMLElement | null> {
    await this.#host.updateComplete;
    return document.getElementById(id);
  }

  /** Opens a character or a scene. */
  show({ key }: { key: string }, focus?: string): void {
    this.news = '';
    this.go({ open: key, unfolded: '', importing: false }, focus);
  }

  publishWith(settings: Settings): void {
    this.settings = settings;
    this.#save();
    this.#host.requestUpdate();
  }

  #load(): boolean {
    const saved = this.#saved.read();
    if (saved) ({ campaign: this.campaign, settings: this.settings } = saved);
    return !!saved;
  }

  #save(): void {
    this.isSaved = this.#saved.write({ ...HEADER, campaign: this.campaign, settings: this.settings });
  }

  /** Takes in what another tab saved, so that the next change here does not write over it. */
  #follow(): void {
    const before = { campaign: this.campaign, open: this.subject?.key ?? '' };
    if (!this.isSaved || !this.#load()) return;
    if (!isSame(before.campaign, this.campaign))
      this.#history.record('the work of another tab', before, 'tab');
    this.#host.requestUpdate();
  }
}
