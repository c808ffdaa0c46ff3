import { parse } from "cookie";
import { expect, test } from "vitest";
import { request } from "../../support/http";
import { operatorOf } from "../../support/operator";
import { seedokuBeside } from "../../support/server-process";
import { startSite } from "../../support/site";

/** A browser's cookies for one host, which know nothing of ports. */
function browser(jar: Record<string, string> = {}) {
  async function ask({ url }: { url: string }, path: string, sent: object = { body: {} }) {
    const cookie = Object.entries(jar)
      .map((pair) => pair.join("="))
      .join("; ");
    const answer = await request(url, `/api/${path}`, { ...sent, headers: { cookie } });
    for (const line of answer.headers.getSetCookie()) {
      const [[name, value]] = Object.entries(parse(line));
      if (value) jar[name] = value;
      else Reflect.deleteProperty(jar, name);
    }
    return answer.body;
  }
  return { jar, ask, who: async (site: { url: string }) => (await ask(site, "session")).player.id };
}

test("two sites on one host each keep their own player", async () => {
  const [home, other] = [await startSite(), await startSite()];
  const { who } = browser();
  const first = [await who(home), await who(other)];
  await home.restart();
  expect([await who(home), await who(other)]).toEqual(first);
});

test("the cookie of an earlier release is carried over by its own site, and left alone by any other", async () => {
  const [home, other] = [await startSite(), await startSite()];
  const { player, token } = await home.player();
  const { jar, who } = browser({ seedoku_token: token });
  expect(await who(other)).not.toBe(player.id);
  expect(await who(home)).toBe(player.id);
  expect(jar).toMatchObject({
    seedoku_token: token,
    [`seedoku_${home.parts.identity.siteId}`]: token,
  });
});

test("signing out doesn't make a browser whoever it was before", async () => {
  const site = await startSite();
  const [before, after] = [await site.player(), await site.player()];
  const { ask, who } = browser({ seedoku_token: before.token });
  const { code } = (await site.request("/api/me/transfer", { token: after.token, body: {} })).body;
  await ask(site, "session/transfer", { body: { code } });
  await ask(site, "me", { method: "DELETE" });
  expect([before.player.id, after.player.id]).not.toContain(await who(site));
});

test("a token that the site has lost for a while is not overwritten", async () => {
  const site = await startSite();
  const { who } = browser();
  const id = await who(site);
  const tokens = await site.prisma.token.findMany();
  await site.prisma.token.deleteMany();
  expect(await who(site)).not.toBe(id);
  await site.prisma.token.deleteMany();
  await site.prisma.token.createMany({ data: tokens });
  expect(await who(site)).toBe(id);
});

test("the operator can give a player a link that signs one device in, and that is logged", async () => {
  const site = await startSite({}, Date.now());
  const { player } = await site.player("Gran");
  const operator = await operatorOf(site);
  const fromPage = async () =>
    (await operator.api("sign-in-link", { body: { player: player.id } })).body.path;
  const settings = {
    DATABASE_URL: site.databaseUrl,
    SEEDOKU_PUBLIC_URL: "https://sudoku.example.org",
  };
  const fromCommand = async () =>
    (await seedokuBeside(["sign-in-link", "Gran"], settings)).stdout.trim();
  for (const [make, start] of [
    [fromPage, ""],
    [fromCommand, settings.SEEDOKU_PUBLIC_URL],
  ] as const) {
    const [page, code] = (await make()).split("#key=");
    expect(page).toBe(`${start}/me`);
    const use = () => browser().ask(site, "session/transfer", { body: { code } });
    expect([await use(), await use()]).toMatchObject([
      { player },
      { error: { code: "not-found" } },
    ]);
  }
  expect((await operator.moderation()).log).toMatchObject(
    ["command line", "page"].map((source) => ({
      source,
      player: { id: player.id, name: "Gran" },
      action: { type: "sign-in-link" },
    })),
  );
  expect((await operator.api("sign-in-link", { body: { player: "nobody" } })).status).toBe(404);
});
