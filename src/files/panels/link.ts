import { parseUrl } from '../../ui/parse-url.js';
import { origin } from '../origin.js';

type FramePage = { href: string; certain: boolean } | { reason: 'link-needs-site' | 'link-needs-frame' };

/**
 * The page that a link opens, or why there can be no link. The script makes no request, so it cannot tell
 * whether a site that named no frame page has put one beside it.
 */
export function framePage(own: string): FramePage {
  const frameUrl = own || origin.frameUrl;
  const url = frameUrl ? parseUrl(frameUrl, document.baseURI) : parseUrl('frame.html', origin.script);
  if (url?.protocol === 'file:') return { reason: 'link-needs-site' };
  if (!url || !/^https?:$/.test(url.protocol)) return { reason: 'link-needs-frame' };
  url.hash = '';
  return { href: url.href, certain: !!frameUrl || url.pathname === location.pathname };
}
