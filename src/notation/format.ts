/** What starts every exported file. `files/import/versions.ts` reads the earlier versions. */
export const HEADER = { format: 'blunt-trauma', version: 4 };
