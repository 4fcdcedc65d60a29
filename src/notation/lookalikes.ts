// How a mark that would format text in a chat is disguised, and read back.
/** Emphasis, code and escapes work whatever follows, so each is written as a character that looks like it. */
export const LOOKALIKES = new Map(Object.entries({ '*': '∗', _: 'ˍ', '~': '∼', '`': 'ˋ', '\\': '∖' }));

const ORIGINALS = new Map([...LOOKALIKES].map(([mark, lookalike]) => [lookalike, mark]));

export const unescapeChat = (text: string) =>
  text.replace(/([@<>|[\]{:&#"'/^,=%($\-∗ˍ∼ˋ∖])\u200b/g, (_, mark: string) => ORIGINALS.get(mark) ?? mark);
