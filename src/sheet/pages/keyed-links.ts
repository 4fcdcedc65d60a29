// The links to a server and to a table have a key in their fragment, which no record may keep.

/** A site's router may have made a route of our fragment, and a route of its own may have a `key` that is none of ours. */
function holdsKey(fragment: string): boolean {
  if (fragment.includes('server-key=')) return true;
  const isOwnRoute = /^#[/!]/.test(fragment) && !fragment.includes('table=');
  return !isOwnRoute && /[#&;/]key=/.test(fragment);
}

export const withoutKeys = (address: string) =>
  address.replace(/#.*/s, (fragment) => (holdsKey(fragment) ? '' : fragment));
