/**
 * Sets the page's theme and size of print, now and whenever the system or the setting changes. The layout also
 * writes this function's text into the page, to run before the first paint, so it uses no import.
 */
export function applyTheme(): void {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const paint = (): void => {
    let stored: { theme?: string; largePrint?: boolean } = {};
    try {
      stored = {
        ...(JSON.parse(localStorage.getItem("seedoku:settings") ?? "{}") as typeof stored),
      };
    } catch {
      // Without storage, the system decides.
    }
    const { theme = "system", largePrint = false } = stored;
    document.documentElement.toggleAttribute("data-large", largePrint);
    document.documentElement.dataset.theme =
      theme !== "system" ? theme : dark.matches ? "dark" : "light";
  };
  paint();
  dark.addEventListener("change", paint);
  addEventListener("settings", paint);
}
