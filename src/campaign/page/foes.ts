import { html, nothing } from 'lit';
import { addPerson } from '../model/people.js';
import { panel } from '../../ui/panel.js';
import { button } from '../../ui/parts/button.js';
import { note } from '../../ui/parts/layout.js';
import { nameOf } from '../../ui/text/names.js';
import { examplesFor, foeNamed } from './examples.js';
import { FoeList, tiles, type Tile } from './foe-list.js';
import { HomePanel } from './home.js';
import { region } from './layout.js';
import { addNewPerson } from './person.js';
import { say } from './words.js';

export const examplesBlock = (examples: Tile[]) =>
  examples.length
    ? html`<div class="stack examples" role="group" aria-label=${say('examples')}>
        <h3 class="caps">${say('examples')}</h3>
        ${note(say('examples-hint'))}${tiles(examples)}
      </div>`
    : nothing;

/** The campaign's own foes, and the examples that it has not taken. */
export class Foes extends HomePanel {
  readonly #tapped = new Set<string>();

  protected override render() {
    const { home, campaign } = this;
    const foes = campaign.foes.map(({ id, character }) => ({
      character,
      action: say('edit', { name: nameOf(character) }),
      tap: () => home.go({ view: 'person', of: id }),
    }));
    const examples = examplesFor(campaign, this.#tapped).map((character) => ({
      character,
      adds: !foeNamed(campaign, character),
      repeats: true,
      action: say('add-someone', character),
      tap: () =>
        home.attempt(() => {
          this.#tapped.add(character.name);
          if (!foeNamed(campaign, character)) addPerson(campaign, character, 'foe');
          home.tell(say('added-foe', character));
        }),
    }));
    const tools = button(say('add'), () => addNewPerson(home, 'foe'), { icon: 'add', name: say('add-foe') });
    return region({ title: say('foes'), tools }, panel(FoeList, { foes }), examplesBlock(examples));
  }
}
