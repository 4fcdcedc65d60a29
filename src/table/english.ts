import { withWordings } from '../ui/text/words.js';

/** Playing together. */
export const LIVE = {
  'live-connecting': 'connecting…',
  'live-live': 'live',
  'live-watching': 'live, watching',
  'live-offline': 'offline',
  'live-waiting': 'offline, {amount|change|changes} waiting',
  'live-unsent': 'watching, {amount|change|changes} not sent',
  'live-partly': '{amount|fighter is|fighters are} on a live table',
  'live-missing': 'not on the table',
  'table-lacks-sheet': 'the table does not have this sheet.',
  'live-unshown': 'not shown',
  'table-lacks-scene':
    'the table does not have this scene. Once it is added, only you see it until you show it.',
  'scene-not-shared': 'the game master has not shown this scene yet.',
  'not-shown': 'the players have not been shown this scene.',
  'not-in-play': 'the players do not see this scene now.',
  'in-play': 'players see this',
  'sheet-not-shown': 'the players have not been shown this sheet.',
  reveals: 'the players will get the names, numbers and injuries of {names}.',
  'table-lacks-fighters': 'on the table, this scene does not have {names}.',
  'table-lacks-someone': 'not everyone whom this page names is in the scene on the table.',
  'keeps-its-own': '“{name}” has {names} already. Its sheets will show in place of this page’s.',
  'confirm-join-party': 'the players will get {name}’s notes, and that cannot be taken back.',
  'has-namesake': 'the party has {names} already, under another storage-key. This would be a second.',
  'add-to-table': 'add',
  'not-here-connecting': 'this is on a live table, and shows once that answers.',
  'not-here-offline': 'this is on a live table, which cannot be reached just now.',
  'live-alone': 'alone',

  invite: 'invite',
  'play-together': 'play together',
  'starting-table': 'starting a table…',
  'ask-server-key':
    'starting a table takes the server’s key. Paste the link that the server printed when it started.',
  'server-key': 'the server’s link or key',
  'put-on-table': 'put it on “{name}”',
  'table-name': '{title}: {party}',
  'or-others-table': 'or put it on a table that you play at.',
  'ask-party': 'who is the party?',
  'no-party': 'nobody',
  sideless: 'those with no side',
  'the-party': 'the party',
  'party-does':
    'players pick from the party, and can read its notes. Everyone else’s notes stay with the game master.',
  'no-party-does': 'on a table with no party, players can pick anyone.',
  'shares-notes': 'notes that will be shared: {names}.',
  'shares-no-notes': 'no notes will be shared.',
  'start-table': 'start a table',
  'scan-to-play': 'scan to play',
  'play-link-does': 'anyone with this link can change anything on the table.',
  'watch-link-does': 'this link shows the table with no controls, as for a big screen.',
  'owner-link-does':
    'keep it to yourself: it shows your secrets, and can replace the play link and delete the table.',
  'qr-code': 'the link as a QR code',
  'copy-play-link': 'copy play link',
  'copy-watch-link': 'copy watch link',
  'copy-owner-link': 'copy owner link',
  'only-this-computer':
    'phones cannot reach this server, as it listens only to this computer. Stop it, start it again with one of these, and reopen this panel:',
  'show-this-scene': 'show this scene to the players',
  'server-address': 'this computer’s address',
  'try-another-address': 'if a phone cannot open the link, try another address.',
  'public-address': 'public address',
  'public-address-does':
    'for players who are not on your network: the address that a tunnel gives this server.',
  'not-an-address':
    'that needs to be an address such as https://table.example.org. The links are as they were.',
  'ask-new-link': 'this game has moved to a new table. Paste its link, which the game master has.',
  'your-name': 'your name in the log',
  'game-master': 'game master',
  'a-player': 'a player',
  'ask-play-link': 'you are watching this table. To play at it, paste the play link from the game master.',
  'play-link': 'play link',
  'ask-owner-link': 'this browser does not own the table. To run the campaign there, paste its owner link.',
  'owner-link': 'owner link',
  'not-an-owner-link': 'that is not this table’s owner link.',
  'alone-without-link':
    'if the link is lost, go on alone. The campaign is then this browser’s, and you can invite the players to a new table.',
  'join-table': 'join',
  'not-a-play-link':
    'that is not this table’s play link, or it has been replaced. Ask the game master for it.',
  'replace-play-link': 'replace the play link',
  'confirm-replace-play-link': 'every player will need the new link to go on playing.',
  'move-to-new-table': 'move to a new table',
  'confirm-move-to-new-table':
    'everything on the table gets new links, and the old ones stop working, for watching too. Every player will need the new one, and pages that name the table will need new embed code.',
  'delete-table': 'delete the table',
  'confirm-delete-table':
    'it is removed from the server for good. Each device keeps its own copy, but what was done on the table can no longer be undone.',
  'go-ahead': 'yes, do it',
  'not-now': 'cancel',

  'home-network':
    'Chrome asks before a public site may reach a server on your own network. Allow that in this site’s settings, at the left of the address bar.',
  'go-on-alone': 'go on alone',
  'alone-does': 'if the server is gone for good, keep playing these sheets in this browser only.',
  'alone-ends-undo': 'after going on alone, what was done on the table can no longer be undone.',
  'is-alone': 'this browser has left the table, and keeps its changes to itself.',
  'is-deleted': 'the table has been deleted. This browser keeps its sheets, and plays on alone.',
  'keeps-campaign':
    'rejoining goes back to the table’s version, and keeps a copy of what was played alone under Campaigns and backups: {names}.',
  'keeps-sheets':
    'rejoining goes back to the table’s version, and keeps a copy of what was played alone under Saved sheets: {names}.',
  'played-with': '{name}, with {names}',
  'played-alone': '(played alone)',
  rejoin: 'rejoin the table',
  'key-replaced':
    'your play link has been replaced, so you can only watch. Ask the game master for the new one.',
  outdated:
    'this table is from a newer version, so you can only watch it here. Reload the page, or ask for the site to be updated.',
  'link-cut-off': 'that is not a play link: its end is missing. Ask the game master for the whole link.',
  emptied: 'a change was too large for a table, or could not be read there, and was not made.',
  'undo-too-late':
    '{amount|change|changes} could not be undone or redone: the table’s log had moved on. Correct the sheet by hand.',
  unlanded: '{amount|change|changes} could not be made, because of what another device did meanwhile:',
  'unlanded-campaign': 'a change to the campaign.',
  'unlanded-turn':
    'the turn had moved on at the table, so what you did to it here counts for nothing. Your hits stand.',
  'unlanded-notes': 'a change to a foe’s notes.',
  'changes-lost':
    'the server was restored from an older copy, and some changes could not be recovered. Check the sheets with your players.',
  'dismiss-loss': 'I have checked',

  'refused-unreachable': 'the table server cannot be reached.',
  'refused-no-room':
    'this browser has no room for that, so its sheets stay where they were. Delete some under Saved sheets.',
  'refused-no-table': 'the server has no such table. It may have been deleted.',
  'refused-moved': 'this game has moved to a new table. Ask the game master for the new link.',
  'refused-two-tables': 'these fighters are on two different tables, and a scene can be on only one.',
  'refused-only-watching': 'these fighters are on a table that this browser can only watch.',
  'refused-not-on-table':
    'a campaign’s foe goes on a table only with its campaign. Choose Invite players there.',
  'refused-no-such-side': 'nobody here is on the side “{side}”.',
  'refused-wrong-key': 'the server did not accept that key.',
  'refused-too-many-tables': 'the server has its 1,000 tables. Delete one to start another.',
  'refused-too-many-players': 'this table has its 50 players. You will join when one leaves.',
  'refused-too-many-readers': 'this table has its 500 readers. You will join when one leaves.',
  'refused-too-many-messages': 'this device sent changes too fast. They are waiting, and will be sent again.',
  'refused-table-full':
    'this table has its 20 MB, and takes no more changes. Export the scene, and start another table with it.',
  'refused-unreadable': 'the server could not read what this device sent.',
  'refused-older-server': 'the server is an older version than this page. Changes wait until it is updated.',
  'refused-no-database':
    'the server’s computer cannot load the database that keeps tables. The window that started the server says how to mend that.',
  'refused-cannot-store': 'the server cannot write to its disk. Changes wait until it can.',

  'pick-character': 'who are you playing?',
  'not-in-scene': '{name} is not in this scene. To play someone who is, choose Change.',
  'character-taken': 'taken',
  'turn-title': 'your turn · {title}',
  'while-away': 'while you were away',
  'earlier-in-log': '{amount|earlier change is|earlier changes are} in the log.',
  'condition-now': '{name} now: {condition}.',
  'dismiss-missed': 'got it',
  'playing-as': 'you are {name}',
  'change-character': 'change',
  'own-defense': 'I roll my own defense',
  'shoots-at-you': '{name} shoots at you.',
  'attacks-you': '{name} attacks you.',
  'own-dice': 'your dice, or leave it blank',
  defend: 'defend',
  'empty-table': 'nothing is on this table yet.',
  'not-in-this-scene': 'not in this scene',
  'other-sheets': 'also on this table',
  'no-table-named': 'this address names no table. Ask the game master for the play link.',
} as const;

export const t = withWordings(LIVE);
