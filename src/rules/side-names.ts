// What people call the party, those who fight beside it, and the members of a mob.

export const PARTY_WORDS = {
  one: 'pc|hero|player character',
  all: 'party|pcs|heroes|players|player characters|allies|good guys',
};

/** Text that is one of some words, and no more. */
export const wholly = (words: string) => new RegExp(`^(?:the )?(?:${words})[.:]?$`, 'i');

export const PARTY_SIDE = wholly(`${PARTY_WORDS.one}|${PARTY_WORDS.all}|player`);

export const ALLIES_SIDE = wholly('allies|ally');

/** The first of some sides that is called Party or the like. It is Allies only if no other is. */
export function partyNamedAmong(sides: readonly string[]): string | undefined {
  const named = sides.filter((side) => PARTY_SIDE.test(side));
  return named.find((side) => !ALLIES_SIDE.test(side)) ?? named.at(0);
}

/** "Guard", of "Guard 3". */
export const withoutNumber = (name: string) => name.replace(/ \d{1,9}$/, '');
