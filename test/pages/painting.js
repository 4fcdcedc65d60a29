// Without a graphics card, painting is up to a fifth of a page's work. A page that is wholly transparent is not
// painted, but is laid out, and takes keys and clicks, as any other.

function makeTransparent() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('html { opacity: 0 }');
  document.adoptedStyleSheets.push(sheet);
  globalThis.resumePainting = () => (sheet.disabled = true);
}

/** For a page, or all of a context's, from its next load on. It is for tests that look at no pixel. */
export const skipPainting = (pageOrContext) => pageOrContext.addInitScript(makeTransparent);

export const resumePainting = (page) => page.evaluate(() => globalThis.resumePainting?.());
