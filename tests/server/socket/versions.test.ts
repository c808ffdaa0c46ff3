import { expect, test } from "vitest";
import { PAGE_VERSION } from "../../../lib/protocol/version";
import { startSite } from "../../support/site";

const SOLO = "solo/easy/versions";

test("a page of another version is told to reload", async () => {
  const site = await startSite();
  await expect(site.join(SOLO, "Ann", {}, { version: PAGE_VERSION + 1 })).rejects.toMatchObject({
    code: "outdated",
  });
});

test("a page of the first release gets its own replica, with a clock and scores that stay right", async () => {
  const site = await startSite();
  const ann = await site.join(SOLO, "Ann", {}, { stayed: false });
  site.skip(10_000);
  await site.leave(ann);
  site.skip(5000);
  await site.leave(await site.join(SOLO, ann.session, {}, { stayed: true }));
  site.skip(60_000);
  const back = await site.join(SOLO, ann.session, {}, { stayed: false });
  expect(back.snapshot.replica.sight.room).toMatchObject({
    stoppedMs: 60_000,
    pausedAt: null,
    members: [{ name: "Ann" }],
  });

  const old = await site.join("race/easy/versions", ann.session, {}, { stayed: false });
  await old.send({ type: "start" });
  site.skip(3000);
  await old.fill();
  expect(old.snapshot.replica.sight.room.members).toMatchObject([{ score: 1 }]);
});
