/* The tab's title, for those who are looking elsewhere. */

let usualTitle: string | null = null;

export function restoreTitle(): void {
  if (usualTitle !== null) document.title = usualTitle;
  usualTitle = null;
}

export function showInTitle(text: string): void {
  if (!document.hidden) return;
  usualTitle ??= document.title;
  document.title = `${text} · ${usualTitle}`;
}
