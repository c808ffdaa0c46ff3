import { expect } from "@playwright/test";
import { Bot, solutionOf } from "../support/bot";
import { button, cell, enter, fill, gridOn, movesLeft } from "../support/browser-player";
import { hasNoSidewaysScroll, inSheet, marksIn, setHidden, test } from "./fixtures";

test("three taps to a race; three players and a spectator through two rounds, with a reload, a dropped line and a departing host", async ({
  player,
  server,
}) => {
  const ann = await player("Ann", "/");
  await ann.getByRole("link", { name: "Race", exact: true }).click();
  await button(ann, "Copy link").click();
  const link = await ann.getByLabel("Link to share").inputValue();
  const [bob, cat] = [await player("Bob", link), await player("Cat", link)];
  await expect(ann.getByText("On the line: 3")).toBeVisible();
  await setHidden(cat, true);
  await expect(ann.getByRole("listitem").filter({ hasText: "Cat" })).toContainText("away");
  await setHidden(cat, false);
  await button(ann, "Start the race").click();
  await expect(bob.getByText("Get ready")).toBeVisible();

  await fill(bob, 4);
  const dan = await player("Dan", link);
  await expect(dan.getByText("You are watching")).toBeVisible();
  await expect(ann.getByRole("list", { name: "Rivals" })).toContainText(/Bob4 of \d+/);
  await expect(dan.getByRole("list", { name: "Still racing" })).toContainText(/Bob4 of \d+/);
  await bob.reload();
  await cat.context().setOffline(true);
  await fill(cat, 6);
  await inSheet(ann, () =>
    expect(ann.getByRole("list", { name: "Everyone" })).toContainText("Catoffline"),
  );
  await cat.context().setOffline(false);
  await expect(dan.getByRole("list", { name: "Still racing" })).toContainText(/Cat6 of/);

  await fill(bob);
  await expect(bob.getByText("You won")).toBeVisible();
  await fill(ann);
  await expect(ann.getByRole("heading", { name: "Finished" })).toBeVisible();
  await ann.close();
  await button(cat, "More for this game").click();
  await button(cat, "Give up").click();
  await button(cat, "Give up").click();
  await expect(dan.getByRole("table", { name: "Standings" }).getByRole("row")).toHaveText([
    /Player/,
    /^1Bob\d+:\d\d3$/,
    /^2Ann\d+:\d\d2$/,
    /Catgave up0$/,
  ]);

  await inSheet(bob, () =>
    expect(bob.getByRole("list", { name: "Everyone" })).toContainText("Annoffline"),
  );
  await server.skip(60_000);
  await button(cat, "Rematch").click();
  await expect(dan.getByText("Waiting for Bob to start")).toBeVisible();
  await button(bob, "Start the race").click();
  await fill(dan);
  await expect(dan.getByText("You won")).toBeVisible();
  await button(bob, "More for this game").click();
  await button(bob, "End the round").click();
  await button(bob, "End the round").click();
  await expect(cat.getByRole("table", { name: "Standings" }).getByRole("row")).toHaveText([
    /Player/,
    /^1Dan.*3$/,
    /^=2Bob.*5$/,
    /^=2Cat.*2$/,
  ]);
  await expect(cat.getByRole("heading", { name: "Joint 2nd", exact: true })).toBeVisible();

  await dan.getByText("Review and replay").click();
  await expect(dan.getByLabel("A chart of everyone")).toBeVisible();
  await expect(dan.getByText("Open: ").first()).toBeVisible();
  await dan.getByLabel("Position").fill("0");
  expect(await gridOn(dan)).toContain(".");
  await button(dan, "Play").click();
  await expect.poll(() => gridOn(dan)).not.toContain(".");
});

test("two co-solve one grid, through a server that is killed in mid-game", async ({
  player,
  server,
}) => {
  const ann = await player("Ann", "/coop/hard/amber-otter-42");
  await enter(ann, 0, 7);
  const bob = await player("Bob", ann.url());
  // A friend's arrival is announced, and their every move is not.
  await expect(ann.locator("body > [role=status]")).toHaveText(/Bob\W* has joined\./);
  await ann.evaluate(() => {
    const status = document.querySelector("body > [role=status]");
    new MutationObserver(() => (document.body.dataset.said += status.textContent)).observe(status, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    document.body.dataset.said = "";
  });
  await enter(bob, 1, 5);
  await expect(cell(ann, 1)).toHaveAccessibleName("Row 1, column 2, 5, by Bob");
  const colours = await Promise.all(
    [0, 1].map((index) => cell(ann, index).evaluate((each) => getComputedStyle(each).color)),
  );
  expect(colours[0]).not.toBe(colours[1]);
  await expect(ann.locator("body")).toHaveAttribute("data-said", "");

  await enter(bob, 2, "Shift+Digit8", "l");
  await expect(ann.locator('[data-ping="2"]')).toBeAttached();
  await expect(ann.locator("body > [role=status]")).toContainText("points at row 1, column 3");
  await expect(ann.locator("[aria-hidden] bdi")).toHaveText("Bob");
  await expect.poll(() => marksIn(ann, 2)).toEqual(["8"]);
  await enter(bob, 0, 2);
  await expect(ann.getByText("put 2 over your 7")).toBeVisible();
  await bob.keyboard.press("u");

  await ann.context().setOffline(true);
  await enter(ann, 4, 1);
  await enter(bob, 4, 2);
  await ann.context().setOffline(false);
  await expect(ann.getByText("wrote there meanwhile")).toBeVisible();
  await expect(cell(ann, 4)).toHaveText("2");

  await button(ann, "More for this game").click();
  await button(ann, "Restart").click();
  await expect(ann.getByRole("dialog")).toContainText("for everyone");
  await button(ann, "Restart").click();
  await expect(cell(bob, 1)).toHaveText("");
  await button(ann, "Undo").click();
  await expect(cell(bob, 1)).toHaveText("5");

  await server.stop("SIGKILL");
  await expect(ann.getByText("Reconnecting")).toBeVisible();
  await fill(ann, 5);
  await server.run();
  const grid = await gridOn(ann);
  await expect.poll(() => gridOn(bob)).toBe(grid);
  await fill(bob);
  await expect(ann.getByRole("group", { name: "The team" })).toHaveText(
    /^Ann and Bob found \d\d digits together/,
  );
});

test("two find their times on today's leaderboard, live, and in their club; a wrong device clock changes nothing", async ({
  player,
  server,
}) => {
  const ann = await player("Ann", "/daily?difficulty=medium");
  const bob = await player("Bob", "/daily", { timezoneId: "Pacific/Kiritimati" });
  await bob.clock.setSystemTime("2001-01-01");
  await ann.getByRole("link", { name: "Play the medium puzzle" }).click();
  await bob.goto("/daily/medium/today");
  for (const page of [ann, bob]) {
    await button(page, "Start").click();
    await gridOn(page);
  }
  await button(ann, "Hint").click();
  await expect(ann.getByRole("dialog")).toContainText("unranked");
  await button(ann, "Cancel").click();

  await server.skip(120_000);
  await fill(ann);
  await ann.getByText("See the leaderboard").click();
  const rows = ann.getByRole("table", { name: "Leaderboard" }).getByRole("row");
  await expect(rows).toHaveText([/Rank/, /^1Ann you2:\d\d$/]);
  await expect(ann.getByText(/New puzzles in .*\d:\d\d, at (midnight|.* your time)/)).toBeVisible();
  await server.skip(180_000);
  await fill(bob);
  await expect(rows).toHaveText([/Rank/, /^1Ann/, /^2Bob ?[56]:\d\d$/]);
  await expect(ann.getByText("1 day")).toBeVisible();

  await ann.getByLabel("A new club’s name").fill("Family");
  await button(ann, "Create").click();
  await bob.goto(await ann.getByLabel("Link to share").inputValue());
  await button(bob, "Join the club").click();
  await bob.getByLabel("Medium").check();
  await bob.getByLabel("This week").check();
  await expect(bob.getByRole("table", { name: "Club leaderboard" }).getByRole("row")).toHaveText([
    /Rank/,
    /^1Ann owner1 day, 2:/,
    /^2Bob 1 day, [56]:/,
  ]);
  await ann.reload();
  await button(ann, "Remove Bob").click();
  await button(ann, "Remove").click();
  await expect(ann.getByRole("table", { name: "Club leaderboard" }).getByRole("row")).toHaveCount(
    2,
  );
});

test("a friend races my ghost, and I see the result on another device", async ({
  player,
  server,
}) => {
  const ann = await player("Ann", "/solo/easy/ghost-story");
  await fill(ann, 5);
  await server.skip(300_000);
  await fill(ann);
  await expect(ann.getByText("A personal best!")).toBeVisible();
  await button(ann, "Challenge a friend").click();
  const bob = await player("Bob", await ann.getByLabel("Link to share").inputValue());
  await button(bob, "Start").click();
  await expect(bob.getByRole("list", { name: "Rivals" })).toContainText(/The ghost5 of/);
  await fill(bob);
  await expect(bob.getByText("You beat the ghost")).toBeVisible();

  await ann.goto("/me");
  await button(ann, "Get a code").click();
  const phone = await player("", "/me");
  await expect(phone.getByLabel("Your name")).not.toHaveValue("");
  await phone
    .getByLabel("a code from another device")
    .fill(await ann.getByText(/^\w{4}-\w{4}-\w{4}$/).innerText());
  await button(phone, "Continue").click();
  await button(phone, "Sign in").click();
  await expect(phone.getByLabel("Your name")).toHaveValue("Ann");
  await phone.goto("/games");
  await expect(phone.getByRole("table", { name: "Challenge results" }).getByRole("row")).toHaveText(
    [/Player/, /^Bob ?0:/, /^Ann ghost5:/],
  );
});

test("names and chat stay harmless text and break no layout; muting hides a line; a locked room offers a private one", async ({
  player,
  server,
}) => {
  const page = await player("Host", "/race/easy/odd-names", {
    viewport: { width: 320, height: 568 },
  });
  await expect(page.getByText("On the line: 1")).toBeVisible();
  for (const text of [
    "<img src=x onerror=f()>",
    "\u202eright to left",
    "W".repeat(24),
    "﷽".repeat(24),
    "👨‍👩‍👧🎄",
    `Z${"\u0351".repeat(60)}`,
  ]) {
    await (
      await Bot.join(server.url, "race/easy/odd-names", text)
    ).send({ type: "chat", text: text.repeat(4) });
  }
  const chat = page.getByRole("log");
  await expect(chat.locator("p")).toHaveCount(6);
  await expect(chat).toContainText("<img src=x onerror=f()>".repeat(4));
  expect([
    await page.locator('main img[src="x"]').count(),
    (await page.locator("main").innerText()).includes("\u202e"),
    await hasNoSidewaysScroll(page),
  ]).toEqual([0, false, true]);
  await page.getByLabel("Message").fill("\u200b\u3164");
  await button(page, "Send").click();
  await expect(page.getByText("needs at least one visible character")).toBeVisible();
  await inSheet(page, async () => {
    await button(page, "Mute right to left").click();
    await page.getByLabel("Lock the room").click();
    await expect(page.getByLabel("Lock the room")).toBeChecked();
  });
  await expect(chat.locator("p")).toHaveCount(5);
  await button(page, "Start the race").click();
  await expect(page.getByRole("list", { name: "Rivals" }).getByRole("listitem")).toHaveCount(4);
  expect(await hasNoSidewaysScroll(page)).toBe(true);
  const late = await player("Late", page.url());
  await button(late, "Open a private room on this seed").click();
  await expect(late.getByText("On the line: 1")).toBeVisible();
  expect(late.url()).toMatch(/odd-names\/\w{8}$/);
});

test("all that a rival's browser receives holds no solution, no rival's digits, and no givens before the start", async ({
  player,
  server,
}) => {
  const host = await Bot.join(server.url, "race/hard/secrets", "Host");
  const page = await player("Rival", "about:blank", { serviceWorkers: "block" });
  const bodies: Promise<string>[] = [];
  const frames: string[] = [];
  page.on("response", (response) => bodies.push(response.text().catch(() => "")));
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => frames.push(String(payload))),
  );
  const received = async () => [...(await Promise.all(bodies)), ...frames].join("\n");
  const digitsIn = (text: string) => text.replaceAll(".", "0").replace(/\D/g, "");

  await page.goto(`/${host.room}`);
  await expect(page.getByText("On the line: 2")).toBeVisible();
  await host.send({ type: "start" });
  await expect(page.getByText("Get ready")).toBeVisible();
  const framesBefore = () =>
    frames.slice(
      0,
      frames.findIndex((frame) => frame.includes('"phase":"playing"')),
    );
  const givens = await gridOn(page, true);
  const beforeStart = [...(await Promise.all(bodies)), ...framesBefore()].join("\n");
  const [[first, digit]] = await movesLeft(page);
  await host.started();
  await host.send({ type: "mark", cells: [first], layer: "corner", digit, on: true });
  await host.fill();
  await expect(page.getByText("finished in")).toBeVisible();
  await page.reload();
  await gridOn(page);

  const everything = await received();
  expect(everything).toContain("aria-readonly");
  expect(digitsIn(everything)).toContain(digitsIn(givens));
  expect(digitsIn(beforeStart)).not.toContain(digitsIn(givens).slice(20, 60));
  const solution = solutionOf(givens);
  const entries = solution.map((each, index) => (givens[index] === "." ? each : 0));
  for (const secret of [solution, entries])
    expect(digitsIn(everything)).not.toContain(secret.join("").slice(20, 60));
  expect(frames.filter((frame) => /"(changes|entry|corner|digit)"/.test(frame))).toEqual([]);
  // Nor is there a solver to run.
  expect(everything).not.toMatch(/hidden single|seedrandom/);
});
