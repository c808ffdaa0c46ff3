import { onTestFinished, vi } from "vitest";

/** As little of a browser as `lib/client` needs: storage, and a page that can be hidden. */
export function fakeBrowser() {
  const items: Record<string, string> = {};
  const storage = Object.setPrototypeOf(items, {
    getItem: (key: string) => (Object.hasOwn(items, key) ? items[key] : null),
    setItem: (key: string, value: string) => void (items[key] = value),
    removeItem: (key: string) => void Reflect.deleteProperty(items, key),
  });
  const document = Object.assign(new EventTarget(), { hidden: false });
  const window = new EventTarget();
  const globals = {
    localStorage: storage,
    document,
    window,
    addEventListener: window.addEventListener.bind(window),
    removeEventListener: window.removeEventListener.bind(window),
    navigator: { cookieEnabled: true, onLine: true },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  onTestFinished(() => void vi.unstubAllGlobals());
  return { items };
}
