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
  for (const [index, [method, event]] of events.entries())
    await protocol.send(method, { ...event, timestamp: start + index * 0.002 });
  await protocol.detach();
}

/** A command for browser tests that `sendMouse` lacks: quick taps in a row, by a finger or as a mouse's double click. */
export const tapsPlugin = {
  name: 'taps',
  async executeCommand({ command, payload, session }) {
    if (command !== 'taps') return undefined;
    const page = session.browser.getPage(session.id);
    const { by, points } = payload;
    if (session.browser.name === 'chromium') await tapInChromium(page, by, points);
    else if (by === 'mouse') await page.mouse.click(...points[0], { count: points.length });
    else for (const point of points) await page.touchscreen.tap(...point);
    return true;
  },
};
