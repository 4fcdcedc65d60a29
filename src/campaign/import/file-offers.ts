// What opening a campaign's file or a backup would do, and the button that does it.
import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { openContents, planOpening } from '../model/file.js';
import { button } from '../../ui/parts/button.js';
import { line, note } from '../../ui/parts/layout.js';
import { restoreChoice } from '../../files/panels/restore-choice.js';
import { LIMITS } from '../../rules/limits.js';
import { describeChanges } from '../../ui/text/changes.js';
import { nameOf } from '../../ui/text/names.js';
import { openReleased } from '../page/conversion.js';
import { HomePanel, type Home } from '../page/home.js';
import { box, list } from '../page/layout.js';
import { say, titleOf } from '../page/words.js';
import type { Campaigns } from './read-input.js';

type Opening = ReturnType<typeof planOpening>;

/** What a file would change on those whom this browser has, and what it would take away. */
function changesBy({ campaign, contents, sheets, replaces }: Opening, overwrites: boolean): string[] {
  const changed = sheets.flatMap(({ before, state: after, isOnTable }) => {
    const changes = before ? describeChanges(before.character, after.character) : [];
    if (!before || !changes.length) return [];
    const name = nameOf(before.character);
    return overwrites && !isOnTable ? `${name}: ${changes.join('; ')}` : say('stays-as-played', { name });
  });
  if (!replaces) return changed;
  const kept = new Set([...contents.campaign.people, ...contents.campaign.scenes].map(({ id }) => id));
  const gone = [
    ...campaign.people.flatMap(({ id, character }) => (kept.has(id) ? [] : nameOf(character))),
    ...campaign.state.scenes.flatMap((plan) => (kept.has(plan.id) ? [] : titleOf(campaign, plan))),
  ];
  return [...changed, ...(gone.length ? [say('takes-away', { names: gone.join(', ') })] : [])];
}

/** A copy is told from the campaign that it opens beside by its name. */
function named(opening: Opening): Opening {
  if (!opening.isCopy) return opening;
  const { contents } = opening;
  const name = say('copy-of', { name: contents.campaign.name || say('unnamed-campaign') }).slice(
    0,
    LIMITS.name,
  );
  return { ...opening, contents: { ...contents, campaign: { ...contents.campaign, name } } };
}

export function campaignOffer(home: Home, { campaigns, isReleased }: Campaigns) {
  const { logs } = home.campaign;
  const open = () => {
    const [first] = campaigns.map((contents) =>
      isReleased
        ? openReleased(logs, contents, 'gesture')
        : openContents(named(planOpening(logs, contents)), { overwrites: true, role: 'gesture' }),
    );
    home.go({ campaign: first?.id });
  };
  const describe = (opening: Opening) => {
    const { name, people, scenes } = opening.contents.campaign;
    const effect = opening.isCopy ? 'opens-as-copy' : opening.replaces ? 'opens-in-place' : 'opens-beside';
    return html`<p><b>${name}</b>: ${say('contents', { people: people.length, scenes: scenes.length })}</p>
      ${note(say(effect))}${list(changesBy(opening, !isReleased))}`;
  };
  return box(
    say('found'),
    campaigns.length
      ? campaigns.map((contents) => describe(named(planOpening(logs, contents))))
      : note(say('empty-file')),
    campaigns.length ? line(button(say('open-it'), () => home.attempt(open), { look: 'main' })) : nothing,
  );
}

export class BackupOffer extends HomePanel {
  @property({ attribute: false }) backup: unknown;
  /** It is there once the backup has been restored. */
  @state() private done?: ReturnType<typeof restoreChoice>['done'];

  protected override render() {
    if (this.done) {
      const showAll = () => this.home.go({ view: 'campaigns' });
      return box('', this.done(), line(button(say('campaigns'), showAll, { look: 'main' })));
    }
    const choice = restoreChoice(this.backup, { isAboveList: false });
    const restore = () => {
      choice.run();
      this.done = choice.done;
    };
    return box(
      say('found'),
      html`<p>${choice.note}</p>`,
      choice.options,
      line(button(choice.label, () => this.home.attempt(restore), { look: 'main' })),
    );
  }
}
