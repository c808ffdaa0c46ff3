/* In the order to try them, since most browsers also claim to be others. */

const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR/,
  "Samsung Internet": /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

/** "Safari on iPhone": enough to tell one's own devices apart, and all that is kept of a user agent. */
export function deviceLabel(userAgent = ""): string | undefined {
  const found = [BROWSERS, SYSTEMS].flatMap(
    (kinds) => Object.entries(kinds).find(([, sign]) => sign.test(userAgent))?.[0] ?? [],
  );
  return found.join(" on ") || undefined;
}
