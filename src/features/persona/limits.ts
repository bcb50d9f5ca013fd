export const LONGEST_TEXT = 300;
export const LONGEST_BOT_NAME = 32;
export const MOST_VARIANTS = 30;
export const MOST_WEIGHT = 1000;
/** Every command reads the whole persona. */
export const MOST_CHARACTERS = 30_000;
/** They are all drawn from at once, within an ordinary command's time. */
export const MOST_DECKS = 10;
export const LARGEST_IMPORT = 512 * 1024;
