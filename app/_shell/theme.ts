/**
 * Sets the theme and text size, now and whenever the system or the setting changes. The layout inlines this
 * function's source to run before the first paint, so it can't import the storage module.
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
  try {
    // The home page then holds back its welcome until it knows what is waiting.
    document.documentElement.toggleAttribute("data-returning", "seedoku:player" in localStorage);
  } catch {
    // Without storage, everybody is new.
  }
  dark.addEventListener("change", paint);
  addEventListener("settings", paint);
}
