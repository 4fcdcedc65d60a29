// What people call the party, those who fight beside it, and the members of a mob.

export const PARTY_WORDS = {
  one: 'pc|hero|player character',
  all: 'party|pcs|heroes|players|player characters|allies|good guys',
};

/** Text that is one of some words, and no more. */
export const wholly = (words: string) => new RegExp(`^(?:the )?(?:${words})[.:]?$`, 'i');

export const PARTY_SIDE = wholly(`${PARTY_WORDS.one}|${PARTY_WORDS.all}|player`);

export const ALLIES_SIDE = wholly('allies|ally');

/** "Guard", of "Guard 3". */
export const withoutNumber = (name: string) => name.replace(/ \d{1,9}$/, '');
