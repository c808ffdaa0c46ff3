/** Safari on iOS reads the file only after the user has agreed to save it. */
const KEPT_MS = 10 * 60_000;

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
