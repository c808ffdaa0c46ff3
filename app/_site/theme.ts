/**
 * Sets the page's theme, now and whenever the system or the setting changes. The layout also
 * writes this function's text into the page, to run before the first paint, so it uses no import.
 */
export function followTheme(): void {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const paint = (): void => {
    let theme = "system";
    try {
      theme =
        (JSON.parse(localStorage.getItem("seedoku:settings") ?? "{}") as { theme?: string })
          .theme ?? theme;
    } catch {
      // Without storage, the system decides.
    }
    document.documentElement.dataset.theme =
      theme !== "system" ? theme : dark.matches ? "dark" : "light";
  };
  paint();
  dark.addEventListener("change", paint);
  addEventListener("settings", paint);
}
