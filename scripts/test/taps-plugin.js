/** The two events of one tap, as Chromium's protocol takes them. */
const TAPS = {
  mouse: ([x, y], clickCount) =>
    ['mousePressed', 'mouseReleased'].map((type) => [
      'Input.dispatchMouseEvent',
      { type, x, y, button: 'left', clickCount },
    ]),
  touch: ([x, y]) => [
    ['Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] }],
    ['Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }],
  ],
};

/** Each event carries its own time, as a device's do, so that a busy machine cannot spread the taps out. */
async function tapInChromium(page, by, points) {
  const protocol = await page.createCDPSession();
  const start = Date.now() / 1000;
  const events = points.flatMap((point, index) => TAPS[by](point, index + 1));
  if (by === 'mouse') await page.mouse.move(...points[0]);
  // They are sent with no wait between them, or a finger could stay down long enough for a long press.
  await Promise.all(
    events.map(([method, event], index) =>
      protocol.send(method, { ...event, timestamp: start + index * 0.002 }),
    ),
  );
  await protocol.detach();
}

/** Runs in the page. The next clicks get the times of quick taps, and a mouse's also get their count. */
function timeClicks(by, taps) {
  let start;
  let count = 0;
  const time = (click) => {
    start ??= click.timeStamp;
    Object.defineProperty(click, 'timeStamp', { value: start + 4 * count++ });
    if (by === 'mouse') Object.defineProperty(click, 'detail', { value: count });
    if (count === taps) globalThis.removeEventListener('click', time, true);
  };
  globalThis.addEventListener('click', time, true);
}

/** Firefox's protocol cannot give an event a time, and counts clicks by the clock, so the page does both. */
async function tapInFirefox(page, by, points) {
  await page.evaluate(timeClicks, by, points.length);
  if (by === 'mouse') await page.mouse.click(...points[0], { count: points.length });
  else for (const point of points) await page.touchscreen.tap(...point);
}

/** A command for browser tests that `sendMouse` lacks: quick taps in a row, by a finger or as a mouse's double click. */
export const tapsPlugin = {
  name: 'taps',
  async executeCommand({ command, payload, session }) {
    if (command !== 'taps') return undefined;
    const page = session.browser.getPage(session.id);
    const tap = session.browser.name === 'chromium' ? tapInChromium : tapInFirefox;
    await tap(page, payload.by, payload.points);
    return true;
  },
};
