// Shows the elements that the address describes. Only types come from src/: the code is blunt-trauma.js.
import type { EventDetails } from '../src/elements/events.js';

const EVENTS = Object.keys({
  'character-change': true,
  'sheet-update': true,
  'status-change': true,
  'armor-change': true,
  'attack-change': true,
  'attack-roll': true,
  'turn-change': true,
  'scene-change': true,
} satisfies Record<keyof EventDetails, true>);

const byId = (id: string) => document.getElementById(id)!;

/** The page that holds a frame can be anywhere, so messages name no origin. */
function post(message: object): void {
  if (parent !== window) parent.postMessage({ source: 'blunt-trauma', ...message }, '*');
}

function show(): void {
  const pairs = [...new URLSearchParams(location.hash.slice(1))];
  const loaded = 'BluntTrauma' in window;
  const element = loaded && pairs.length > 0 ? BluntTrauma.build(pairs) : undefined;
  byId('no-script').hidden = loaded;
  byId('no-fragment').hidden = !loaded || !!element;
  byId('widget').replaceChildren(element ?? '');
  const title = element?.getAttribute('name') ?? 'blunt-trauma';
  document.title = document.querySelector('h1')!.textContent = title;
}

for (const type of EVENTS)
  addEventListener(type, (event) => post({ type, detail: (event as CustomEvent<unknown>).detail }));
addEventListener('hashchange', show);
show();

new ResizeObserver(() =>
  post({ type: 'height', height: Math.ceil(document.body.getBoundingClientRect().height) }),
).observe(document.body);
