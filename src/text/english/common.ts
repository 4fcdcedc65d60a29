/** What several elements say. */
export const COMMON = {
  waiting: 'waiting for the monitor with the id “{id}”.',
};
