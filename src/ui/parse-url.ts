/** `URL.parse`, which Safari has only from version 18. */
export const parseUrl = (text: string, base: string) =>
  URL.canParse(text, base) ? new URL(text, base) : null;
