// The page that a table's links open: the scene in play, and the sheet of whoever is played here.
import { html, render } from 'lit';
import { portraitStyles } from '../src/ui/styles/portrait.js';
import { tokenStyles } from '../src/ui/styles/tokens.js';
import '../src/embed/script.js';
import { install } from '../src/table/install.js';
import { tidyKey } from '../src/table/connection/links.js';
import type { Table } from '../src/table/connection/table.js';
import { Absence } from '../src/table/page/absence.js';
import { contentsOf } from '../src/table/page/contents.js';
import { page } from '../src/table/page/page.js';
import { ScreenLock } from '../src/table/page/screen-lock.js';
import { TurnAlert } from '../src/table/page/turn-alert.js';
import { Connection } from '../src/table/connection/connection.js';
import { site } from '../src/storage/site.js';
import { t } from '../src/table/english.js';
import { OwnDefense } from '../src/table/page/own-defense.js';
import { renewPick } from '../src/table/model/picks.js';

const main = document.querySelector('main')!;
const fragment = new URLSearchParams(location.hash.slice(1));
const id = tidyKey(fragment.get('table') ?? '');
/** The watch link has no controls even in the game master's browser. */
const isPlaying = fragment.has('key') || fragment.has('play');

// The page around the cards has their colours and portraits.
document.adoptedStyleSheets = [tokenStyles, portraitStyles].map(({ styleSheet }) => styleSheet!);
const dark = matchMedia('screen and (prefers-color-scheme: dark)');
const followScheme = () => main.classList.toggle('dark', dark.matches);
dark.addEventListener('change', followScheme);
followScheme();

// Another link to this page differs only in its fragment. This comes before the live script tidies the address.
addEventListener('hashchange', (event) => {
  event.stopImmediatePropagation();
  location.reload();
});
const tables = install('.', Connection);

/** The fragment as this page last left it. Another means that a link has been opened, and a reload is on its way. */
let ownHash = location.hash;

/** The address keeps the play key, so that it still plays as a bookmark or in another browser. */
function keepAddress({ id, pass, isKeyReplaced }: Table) {
  const isCurrent = pass.play && !pass.offered && !isKeyReplaced;
  // A browser ignores a link to the very address that it is at, and opening the play link again must offer to rejoin.
  const alone = site().isAlone(id) ? '&alone' : '';
  const hash = `#table=${id}&${isCurrent ? `key=${pass.play}` : 'play'}${alone}`;
  if (!isPlaying || location.hash === hash) return;
  history.replaceState(null, '', hash);
  ownHash = location.hash;
}

/** The owner link opens the campaign, if the table has one. Any other link stays here, in the owner's browser too. */
function opensCampaign({ role, pass, log }: Table): boolean {
  const isOwnerLink = role === 'owner' && !pass.offered && tidyKey(fragment.get('key') ?? '') === pass.key;
  return isOwnerLink && !site().isAlone(id) && !!log.secrets?.tracksOf('campaign').some(({ state }) => state);
}

function show(table: Table) {
  // Drawing makes elements, which may not write to a log while it is telling of a change.
  const updateSoon = () => queueMicrotask(update);
  const absence = new Absence(table, updateSoon);
  const defense = new OwnDefense(table, updateSoon);
  const turnAlert = new TurnAlert();
  const screenLock = new ScreenLock();

  function update() {
    if (location.hash !== ownHash) return;
    const movedTo = site().idNow(table.id);
    if (movedTo !== table.id) {
      location.replace(`#table=${movedTo}${isPlaying ? '&play' : ''}`);
      return;
    }
    if (opensCampaign(table)) {
      location.replace(`builder.html#table=${table.id}`);
      return;
    }
    if (isPlaying && table.state === 'live') renewPick(table.log);
    const contents = contentsOf(table, isPlaying);
    keepAddress(table);
    table.playAs(contents.own?.name);
    absence.follow(contents);
    defense.follow(contents);
    turnAlert.follow(contents);
    screenLock.follow(!!contents.scene?.round);
    const hadFocus = main.contains(document.activeElement);
    render(page(table, contents, absence, defense), main);
    // A card can go from under the keyboard, as it does while a table is fetched again.
    if (hadFocus && !main.contains(document.activeElement))
      main.querySelector('h1')!.focus({ preventScroll: true });
  }

  site().use();
  table.subscribe(updateSoon);
  table.log.subscribe(updateSoon);
  // It has the scene once the browser has gone on alone.
  site().log.subscribe(updateSoon);
  if (!site().isAlone(id)) table.join();
  update();
}

if (id) show(tables.get(id));
else render(html`<p role="alert">${t('no-table-named')}</p>`, main);

// Browsers allow it only over trusted HTTPS and on the server's own computer. The page works without it.
if ('serviceWorker' in navigator)
  navigator.serviceWorker.register('table-worker.js', { scope: 'table.html' }).catch(() => undefined);
