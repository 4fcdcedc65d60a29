/** The address of the script, where it was loaded from one. The frame page is taken to be beside it. */
export const origin = { script: '' };

type FramePage = { href: string; certain: boolean } | { reason: 'link-needs-site' | 'link-needs-frame' };

/**
 * The page that a link opens, or why there can be no link. The script makes no request, so it cannot tell
 * whether a site that named no frame page has put one beside it.
 */
export function framePage(frameUrl: string): FramePage {
  const url = frameUrl ? URL.parse(frameUrl, document.baseURI) : URL.parse('frame.html', origin.script);
  if (url?.protocol === 'file:') return { reason: 'link-needs-site' };
  if (!url || !/^https?:$/.test(url.protocol)) return { reason: 'link-needs-frame' };
  url.hash = '';
  return { href: url.href, certain: !!frameUrl || url.pathname === location.pathname };
}
