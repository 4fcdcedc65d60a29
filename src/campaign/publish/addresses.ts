// Addresses as people paste them from a browser's address bar.

function webAddress(typed: string): URL | undefined {
  const text = typed.trim();
  return /^https?:\/\/\S+$/i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
}

/** The address of a frame page, without the character that it was showing. */
export function readFrameUrl(typed: string): string | undefined {
  const url = webAddress(typed);
  return url && url.origin + url.pathname + url.search;
}

/** The address of a table server. Any link to one of its pages will do, and a key in that link is left behind. */
export function readServer(typed: string): string | undefined {
  const url = webAddress(typed);
  return url && url.origin + url.pathname.replace(/\/([^/]*\.html)?$/, '');
}

/** The address of a library. Every page of a site asks for it, so it cannot be relative to one of them. */
export function readLibraryUrl(typed: string): string | undefined {
  const text = typed.trim();
  if (!/^\/(?![/\\])/.test(text)) return webAddress(text)?.href;
  const { pathname, search } = new URL(text, 'https://site.invalid');
  return pathname + search;
}
