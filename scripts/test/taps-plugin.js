/** A command for browser tests that `sendMouse` lacks: quick taps in a row, by a finger or as a mouse's double click. */
export const tapsPlugin = {
  name: 'taps',
  async executeCommand({ command, payload, session }) {
    if (command !== 'taps') return undefined;
    const page = session.browser.getPage(session.id);
    const { by, points } = payload;
    if (by === 'mouse') await page.mouse.click(...points[0], { count: points.length });
    else for (const point of points) await page.touchscreen.tap(...point);
    return true;
  },
};
