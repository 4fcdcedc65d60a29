import { html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { PersonWithSheet } from '../model/campaign.js';
import { hoursUntilFit, restParty } from '../model/people.js';
import { restFor } from '../../rules/recovery-actions.js';
import { Form } from '../../ui/controllers/form.js';
import { button, iconButton } from '../../ui/parts/button.js';
import { glanceAt, injuryFigure, statusBadge, strip } from '../../ui/parts/condition.js';
import { line, note } from '../../ui/parts/layout.js';
import { portrait } from '../../ui/parts/portrait.js';
import { readDuration } from '../../notation/duration.js';
import { statusOf, type Character } from '../../rules/rulesets.js';
import { nameOf } from '../../ui/text/names.js';
import { duration } from '../../ui/text/numbers.js';
import { t } from '../../ui/text/words.js';
import { WHOLE_PARTY } from '../publish/subject.js';
import { gearOf, numbersOf } from './glance.js';
import { HomePanel } from './home.js';
import { region } from './layout.js';
import { addNewPerson } from './person.js';
import { say } from './words.js';

/** When they will be fit, by themselves and with a doctor. It is empty for someone who is. */
function outlookOf(character: Character): string {
  const [alone, cared] = [false, true].map((care) => hoursUntilFit(character, care));
  if (alone === 0 || statusOf(character) === 'dead') return '';
  if (!cared) return say('never-fit');
  if (!alone) return say('fit-with-care', { care: duration(cared) });
  return say(cared < alone ? 'fit-sooner' : 'fit-in', { time: duration(alone), care: duration(cared) });
}

/** The party as they are now. */
export class Party extends HomePanel {
  @state() private isResting = false;

  readonly #rest = new Form(this, { hours: '', care: false });

  #restAll(): void {
    const { hours, care } = this.#rest.values;
    this.#rest.try(() => {
      const time = readDuration(hours.trim() || '8');
      restParty(this.campaign, restFor(time, care));
      this.home.tell(say('rested', { time: duration(time) }));
    });
  }

  #restForm() {
    const enter = () => this.#restAll();
    return html`<div class="panel">
      ${line(
        this.#rest.text('hours', say('how-long'), { kind: 'short', hint: duration(8), enter }),
        this.#rest.check('care', say('medical-care')),
        button(say('rest-all'), enter, { look: 'main' }),
      )}
      ${note(say('rest-hint'))}${this.#rest.alert()}
    </div>`;
  }

  #card({ id, character }: PersonWithSheet) {
    const name = nameOf(character);
    const harm = glanceAt(character);
    const go = (view: 'person' | 'publish') => () => this.home.go({ view, of: id });
    return html`<li class="piece hero" data-side="0" aria-label=${name}>
      ${portrait(character)}
      <div class="titles">
        <h3 class="display">
          <button class="opens" aria-label=${say('edit', { name })} @click=${go('person')}>${name}</button>
        </h3>
        <div class="subtitle">${statusBadge(character)}<small>${numbersOf(character)}</small></div>
      </div>
      ${iconButton('share', t('named-action', { action: say('publish'), name }), go('publish'))}
      <div class="state">
        ${strip(character)}
        ${
          harm
            ? html`<p>${harm}</p>
                <p class="note outlook">${outlookOf(character)}</p>`
            : note(gearOf(character))
        }
      </div>
      ${injuryFigure(character)}
    </li>`;
  }

  protected override render() {
    const { home } = this;
    const { party } = this.campaign;
    const tools = [
      party.length
        ? [
            button(say('rest'), () => (this.isResting = !this.isResting), {
              look: 'quiet',
              icon: 'rest',
              expanded: this.isResting,
            }),
            button(say('publish'), () => home.go({ view: 'publish', of: WHOLE_PARTY }), {
              look: 'quiet',
              icon: 'share',
              name: say('publish-party'),
            }),
          ]
        : nothing,
      button(say('add'), () => addNewPerson(home, 'party'), { icon: 'add', name: say('add-party-member') }),
    ];
    return region(
      { title: say('party'), tools },
      this.isResting ? this.#restForm() : nothing,
      party.length
        ? html`<ul class="cards">
            ${repeat(
              party,
              ({ id }) => id,
              (member) => this.#card(member),
            )}
          </ul>`
        : note(say('no-party')),
    );
  }
}
