/** A page's title as a name that is safe for a file and in a URL. */
export const slug = (title) => title.toLowerCase().replace(/[^a-z0-9]+/g, '-');
