/** What the script's tag says: its address, beside which the frame page is taken to be, or the frame page's own. */
export const origin = { script: '', frameUrl: '' };
