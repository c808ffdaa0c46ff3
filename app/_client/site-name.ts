/** The site's own name, in the browser. Every page carries it for link previews. */
export const siteName = (): string =>
  document.querySelector<HTMLMetaElement>('meta[property="og:site_name"]')?.content ??
  location.host;
