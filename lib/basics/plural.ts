const NUMBERS = new Intl.NumberFormat("en");
const PLURALS = new Intl.PluralRules("en");

/** "1 move", "2 moves". It is English, for the command line and the operator. */
export const pluralise = (count: number, noun: string, plural = `${noun}s`): string =>
  `${NUMBERS.format(count)} ${PLURALS.select(count) === "one" ? noun : plural}`;
