// A click leaves a field between its press and its release. If the field's change moved the layout then, the
// click would land on something else, or on nothing.

let pressing = false;
const waiting: (() => void)[] = [];

function press(event: MouseEvent): void {
  // A menu opens on the press, and the page may never hear of the release.
  const [target] = event.composedPath();
  pressing = event.button === 0 && !(target instanceof Element && target.closest('select'));
}

function release(): void {
  pressing = false;
  for (const work of waiting.splice(0)) work();
}

/** A tap sends these mouse events too, just before its click. */
export function watchPresses(page: Document): void {
  page.addEventListener('mousedown', press, true);
  for (const type of ['mouseup', 'dragend', 'contextmenu', 'keydown'])
    page.addEventListener(type, release, true);
}

/** Does the work now or, in the middle of a click, once it is settled where that click lands. */
export function afterPress(work: () => void): void {
  if (pressing) waiting.push(work);
  else work();
}
