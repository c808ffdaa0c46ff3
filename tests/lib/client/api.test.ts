import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { startSite } from "../../support/site";

beforeEach(() => void vi.resetModules());

/** A page's API, on a device whose date moves on with the site's. */
async function pageOfNewSite() {
  const site = await startSite();
  const realFetch = fetch;
  const network = { beforeArrival: () => {} };
  vi.stubGlobal("fetch", async (path: string, init: RequestInit) => {
    const response = await realFetch(new URL(path, site.url), init);
    network.beforeArrival();
    return response;
  });
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
  const api = await import("@/lib/client/api");
  return {
    ...api,
    network,
    ask: () => api.fetchApi("GET /api/daily", {}),
    pass(ms: number) {
      site.skip(ms);
      vi.setSystemTime(Date.now() + ms);
    },
  };
}

test("an answer from the new day doesn't hide that the old one has ended", async () => {
  const { ask, pass, cacheVersion } = await pageOfNewSite();
  const before = await ask();
  await ask();
  expect(cacheVersion.get()).toBe(0);
  pass(before.endsAt - before.now + 200);
  expect((await ask()).today).not.toBe(before.today);
  expect(cacheVersion.get()).toBe(1);
  await ask();
  expect(cacheVersion.get()).toBe(1);
});

test("an answer that was on its way through a night's sleep doesn't put midnight off", async () => {
  const { ask, pass, network, checkDayEnd, cacheVersion } = await pageOfNewSite();
  network.beforeArrival = () => pass(86_400_000);
  await ask();
  checkDayEnd();
  expect(cacheVersion.get()).toBe(1);
  checkDayEnd();
  expect(cacheVersion.get()).toBe(1);
});
