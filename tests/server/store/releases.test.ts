import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { backUp } from "@/server/backup/back-up";
import { version } from "../../../package.json";
import { populateSite, readSite } from "../../support/sample-site";
import { scratchFolder } from "../../support/scratch";
import { startSite } from "../../support/site";
import { everythingIn } from "../../support/stored";

const FOLDER = "tests/fixtures/releases";

// A release's files are made once, by running this test with KEEP_RELEASE=1, and never change.
test("this release has a database kept, with every kind of record", async () => {
  const site = await startSite();
  const furnished = await populateSite(site);
  const shown = await readSite(site, furnished);
  expect(
    Object.entries(await everythingIn(site.prisma)).filter(([, rows]) => rows.length === 0),
  ).toEqual([]);
  if (process.env.KEEP_RELEASE) {
    await backUp(site.databaseUrl, join(FOLDER, `${version}.db`));
    writeFileSync(
      join(FOLDER, `${version}.json`),
      JSON.stringify({ now: site.parts.calendar.now(), furnished, shown }),
    );
  }
  expect(existsSync(join(FOLDER, `${version}.db`))).toBe(true);
});

test.each(readdirSync(FOLDER).filter((name) => name.endsWith(".db")))(
  "the database %s opens whole, and can be played on",
  async (name) => {
    const { now, furnished, shown } = JSON.parse(
      readFileSync(join(FOLDER, name.replace(/db$/, "json")), "utf8"),
    );
    const copy = join(scratchFolder(), name);
    copyFileSync(join(FOLDER, name), copy);
    const site = await startSite({ DATABASE_URL: `file:${copy}` }, now);
    expect(await readSite(site, furnished)).toMatchObject(shown);
    await site.prisma.room.updateMany({ data: { snapshot: null } });
    await site.restart();
    expect(await readSite(site, furnished)).toMatchObject(shown);

    const solo = await site.joinBare("solo/expert/unfinished", furnished.session);
    await solo.send({ client: "later", type: "redo" });
    expect((await solo.view()).players).toMatchObject([{ filled: 10 }]);
    expect((await site.daily("Newcomer", 60_000)).givens).toBe(shown.views[0].view.givens);
  },
);
