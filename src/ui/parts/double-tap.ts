import { isSlotted } from '../host-page.js';

/** A press this soon after a tap is part of the same gesture. Pressing a button twice on purpose takes longer. */
const DOUBLE_TAP_MS = 350;
/** A system counts up to 500 ms, and a finger can be slower. Nobody reads a roll's result and rolls again so soon. */
const DOUBLE_ROLL_MS = 700;

const CONTROLS = 'button, summary, [data-location]';

let byTouch = false;
/** The time that the browser gave the latest press. However late it is handled, that is when it was made. */
let pressedAt = 0;
let last: { click: MouseEvent; area: DOMRect; until: number } | undefined;

function repeatsLast(click: MouseEvent): boolean {
  // A card inside another hears the same click as that one. Two clicks that were held up can have the same time.
  if (!last || click === last.click || pressedAt > last.until) return false;
  // A mouse counts its own clicks. A phone may not.
  if (!byTouch) return click.detail > 1;
  const { left, right, top, bottom } = last.area;
  const { clientX: x, clientY: y } = click;
  return x >= left && x <= right && y >= top && y <= bottom;
}

/**
 * Drops the second tap of a double tap on a control, whatever is under the finger by then. It listens on the
 * whole card, for `pointerdown` and `click`, so that no control can do without it.
 */
export const doubleTapGuard = {
  capture: true,

  handleEvent(event: PointerEvent): void {
    if (event.type === 'pointerdown') {
      byTouch = event.pointerType !== 'mouse';
      pressedAt = event.timeStamp;
      return;
    }
    // The keyboard and scripts click with a count of 0.
    if (!event.detail || isSlotted(event)) return;
    if (repeatsLast(event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const [target] = event.composedPath();
    const control = target instanceof Element ? target.closest(CONTROLS) : null;
    // Each tap counts on a control that adds one more.
    if (!control || control.hasAttribute('data-repeats')) {
      last = undefined;
      return;
    }
    const until = event.timeStamp + (control.hasAttribute('data-rolls') ? DOUBLE_ROLL_MS : DOUBLE_TAP_MS);
    last = { click: event, area: control.getBoundingClientRect(), until };
  },
};
