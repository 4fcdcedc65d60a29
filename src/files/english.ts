import { withWordings } from '../ui/text/words.js';
import { SCENE } from '../scene/english.js';

/** Share, imports and backups. */
export const FILES = {
  'copy-embed-code': 'copy embed code',
  'copy-link': 'copy link',
  'copy-summary': 'copy summary',
  'open-file': 'open a file…',
  'send-a-copy': 'send a copy',
  'replace-sheet': 'replace sheet',
  'only-backup-has-history':
    'these hold things as they stand. Only a backup, under Saved sheets, holds the log and Undo.',
  'import-text': 'or paste a sheet, link or summary',
  'link-needs-site':
    'this page is a file on this device, so a link would open nowhere else. Send the summary or the JSON instead.',
  'link-needs-frame':
    'a link needs the frame page, and this site has not said where that is (frame-url). Send the summary or the JSON instead.',
  'link-unchecked': 'it opens only if this site has frame.html beside the script.',
  'try-link': 'try the link',

  'error-not-opened': 'this file could not be opened.',
  'error-campaign-file': 'this is a whole campaign. Open it on the campaign page, under Bring something in.',
  'error-other-foundry-system': 'this is a Foundry actor of another system. Only Mekton Fusion is covered.',
  'error-other-roll20-sheet':
    'this is a Roll20 character of another game. Only the Mekton and Silhouette Core sheets are covered.',

  'changes-of': '{name}: {changes}',
  'now-with': '{@field} now with {names}',
  'now-without': '{@field} now without {names}',
  'fight-round': 'round',
  'fight-turn': 'turn',
  'fight-over': 'fight over',
  'rounds-told': '{amount|round|rounds}',
  'initiative-total': 'initiative total',
  'last-target': 'last target',
  'answer-yes': 'yes',
  'answer-no': 'no',
  'import-replaces': 'replaces {names}',
  'import-adds': 'adds {names}',
  'import-removes': 'removes {names}',

  'saved-sheets': 'saved sheets',
  'storage-warning':
    'these are kept in this browser only, and browsers delete them: Safari after seven days without a visit, and at every quit for a frame from another site.',
  'back-up': 'back up everything',
  'keep-owner-link':
    'a backup does not hold a table’s owner link, which you need to run that table from another browser. Copy it under Invite, and keep it with the backup.',
  'campaign-of': 'campaign of {people|character|characters} and {scenes|scene|scenes}',
  'backup-holds': 'a backup of {amount|sheet or scene|sheets and scenes}: {names}.',
  'restore-backup': 'restore the backup',
  'backup-brings': 'these will be as in the backup: {names}.',
  'backup-differs': 'this browser and the backup differ. Pick which to have of each.',
  'turn-of': '{name}’s turn',
  'version-here': 'this browser’s: {state}',
  'version-in-backup': 'the backup’s: {state}',
  'backup-changes': 'with the backup’s: {changes}.',
  'in-round': 'round {round}',
  'backup-restored': 'the backup is restored.',
  'backup-changed-nothing': 'nothing changed.',
  'backup-replaced': 'now as in the backup: {names}.',
  'backup-added': 'added: {names}.',
  'backup-kept': 'kept as this browser had it: {names}.',
  'backup-on-tables': 'on a table, which a backup never changes: {names}.',
  'backup-goes-alone':
    'what was on a table is played alone in this browser, and nothing that was done there can be undone. Open the table’s link to go back to it.',
  'backup-lacks': 'with the backup’s, these are gone: {names}.',
  'download-replaced': 'download what was replaced',
  'backup-listed': 'all of it is under Saved sheets, below.',
  'undo-restore': 'undo the restore',
  'backup-undone': 'the backup is taken back.',
  'nothing-saved': 'nothing has been played on this site yet.',
  'scene-of': 'scene of {amount|fighter|fighters}',
  'only-on-page': '{amount} not in its export, as only the page has them',
  'no-known-page': 'no known page or campaign',
  'in-campaign': 'in the campaign “{name}”',
  'on-a-table': 'on a live table',
  'open-page': 'open',
  'show-here': 'show here',
  export: 'export',
  deleted: '{name} is deleted.',
  undelete: 'bring back',
  'show-more': 'show {amount} more',

  'step-imported-from': 'read as a {@tool} export.',
  'step-assumed': '{@field} is taken to be {value}.',
  'step-assumed-kind': 'armor is taken to be {@kind}: check it, as that decides if a punch hurts.',
  'step-left-out': '{amount|entry|entries} left out: {names}.',
  'error-not-a-sheet': 'this is not a sheet from here, Roll20 or Foundry.',
  'error-mecha': 'this is a mecha or a part of one. Mecha are not covered, only people: export the pilot.',
  'error-fourth-edition':
    'this is a Heavy Gear 4th edition sheet. That edition is not covered, only the Silhouette rules.',
  'error-newer-version': 'this sheet is from a newer version.',
  'error-too-large': 'this is over the limit of {max} MB.',
  'error-wrong-ruleset':
    'this has a {@value} character, and the scene is {@other}. Import it into a {@value} scene.',
} as const;

export const t = withWordings({ ...SCENE, ...FILES });
