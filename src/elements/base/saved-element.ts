import { property } from 'lit/decorators.js';
import { BluntElement } from './element.js';
import { storageSetting, textSetting } from './settings.js';

/** An element that keeps what is played in it: a monitor or a scene. */
export abstract class SavedElement extends BluntElement {
  /** Names what is saved, across the whole site. By default the page and the element's id or name do. */
  @property({ attribute: 'storage-key', converter: textSetting }) storageKey = '';

  /** `off` saves nothing. */
  @property({ converter: storageSetting }) storage = true;

  /** The frame page that shared links open. By default it is `frame.html` beside the script. */
  @property({ attribute: 'frame-url', converter: textSetting }) frameUrl = '';

  /** The id of the live table that it is on. */
  @property({ converter: textSetting }) table = '';

  /** These settings, with what a scene hands down. */
  protected get saving() {
    return {
      storageKey: this.storageKey,
      storage: this.orInherited('storage', storageSetting, this.storage),
      frameUrl: this.orInherited('frame-url', textSetting, this.frameUrl),
      table: this.orInherited('table', textSetting, this.table),
    };
  }
}
