/** What starts every exported file. A new version needs its step in `files/import/versions.ts`. */
export const HEADER = { format: 'blunt-trauma', version: 4 };
