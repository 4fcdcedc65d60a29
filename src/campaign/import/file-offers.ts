// What opening a campaign's file or a backup would do, and the button that does it.
import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { openContents, planOpening, type CampaignContents, staysUndoable } from '../model/file.js';
import { button } from '../../ui/parts/button.js';
import { line, note, alert } from '../../ui/parts/layout.js';
import { restoreChoice } from '../../files/panels/restore-choice.js';
import { LIMITS } from '../../rules/limits.js';
import { describeChanges } from '../../ui/text/changes.js';
import { nameOf, namesOf } from '../../ui/text/names.js';
import { openReleased } from '../page/conversion.js';
import { HomePanel, type Home } from '../page/home.js';
import { box } from '../page/layout.js';
import { say, describeRefusal, copyName } from '../page/words.js';
import type { Campaigns } from './read-input.js';
import { Campaign, type Logs } from '../model/campaign.js';
import { linesFor, preview, type Preview } from '../../files/import/preview.js';
import { changeList } from '../../files/panels/offers.js';
import { attempt, RulesError } from '../../rules/errors.js';
import { campaignPlace } from './into-campaign.js';
import { dropBlankCampaigns } from '../../files/backup/whole-site.js';
import { site } from '../../storage/site.js';

type Opening = ReturnType<typeof planOpening>;

/** A copy is told from the campaign that it opens beside by its name. */
function named(opening: Opening): Opening {
  if (!opening.isCopy) return opening;
  const { contents } = opening;
  const name = copyName(contents.campaign.name || say('unnamed-campaign')).slice(0, LIMITS.name);
  return { ...opening, contents: { ...contents, campaign: { ...contents.campaign, name } } };
}

function open(logs: Logs, contents: CampaignContents, isReleased: boolean): Campaign {
  const opening = planOpening(logs, contents);
  const role = staysUndoable(opening) ? 'gesture' : 'upkeep';
  if (isReleased) return openReleased(logs, contents, role);
  return openContents(named(opening), { overwrites: true, role });
}

/** Its result is the campaign that the file has become. */
export const previewOpening = (logs: Logs, contents: CampaignContents, isReleased: boolean) =>
  preview(campaignPlace(new Campaign({ log: logs.log, key: `campaign:${contents.id}` }, logs)), (held) =>
    open(held.logs, contents, isReleased),
  );

/** What a file changes of all that this browser has, what it takes away, and whom it leaves as they are. */
function changesBy({ contents }: Opening, { differences, result }: Preview<Campaign>): string[] {
  const gone = differences.filter(({ after }) => !after);
  const kept = contents.sheets.flatMap(([id, { character }]) => {
    const sheet = result.sheetOf(id);
    const differs = sheet.isPlayed && describeChanges(sheet.character, character).length > 0;
    return differs ? say('stays-as-played', { name: nameOf(sheet.character) }) : [];
  });
  return [
    ...linesFor(differences),
    ...kept,
    ...(gone.length ? [say('takes-away', { names: namesOf(gone) })] : []),
  ];
}

function effectOf(opening: Opening): string {
  const isUndoable = staysUndoable(opening);
  if (opening.replaces) return say(isUndoable ? 'opens-in-place' : 'opens-for-good');
  const where = say(opening.isCopy ? 'opens-as-copy' : 'opens-beside');
  return isUndoable ? where : `${where} ${say('too-large-for-undo')}`;
}

/** Opens each, in the place of any blank campaign, and gives the first. */
const openAll = (seen: Preview<Campaign>[]) =>
  site().allOrNothing(() => {
    const [first] = seen.map(({ run }) => run());
    dropBlankCampaigns(site());
    return first!;
  });

export function campaignOffer(home: Home, { campaigns, isReleased }: Campaigns) {
  const { logs } = home.campaign;
  if (!campaigns.length) return box(say('found'), note(say('empty-file')));
  const seen = attempt(() => campaigns.map((contents) => previewOpening(logs, contents, isReleased)));
  if (seen instanceof RulesError) return alert(describeRefusal(seen));
  const accept = () => home.go({ campaign: openAll(seen).id });
  const describe = (contents: CampaignContents, at: number) => {
    const opening = planOpening(logs, contents);
    const { name, people, scenes } = seen[at]!.result.state;
    return html`<p><b>${name}</b>: ${say('contents', { people: people.length, scenes: scenes.length })}</p>
      ${note(effectOf(opening))}${opening.isCopy ? nothing : changeList(changesBy(opening, seen[at]!))}`;
  };
  return box(
    say('found'),
    campaigns.map(describe),
    line(button(say('open-it'), () => home.attempt(accept), { look: 'main' })),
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
