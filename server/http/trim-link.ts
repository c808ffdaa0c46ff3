const PUNCTUATION = String.raw`(?:[.,;:!?)\]'"]|%22|%E2%80%[9A][0-9A-F]|%E3%80%82)`;
/** A puzzle may end in dots of its own. */
const AFTER_PUZZLE = new RegExp(
  String.raw`([/=][\d.]{81}|(?:custom/|puzzle=)(?:[\d.]{36}|[\d.]{16}))${PUNCTUATION}{0,5}$`,
);
const AT_END = new RegExp(`${PUNCTUATION}{1,5}$`);

/** Removes punctuation that a sentence has added to the end of a link. */
export function trimLink(url: string): string {
  // To a browser, two slashes would begin another site's address.
  if (/^\/[/\\]/.test(url)) return url;
  return AFTER_PUZZLE.test(url) ? url.replace(AFTER_PUZZLE, "$1") : url.replace(AT_END, "");
}
