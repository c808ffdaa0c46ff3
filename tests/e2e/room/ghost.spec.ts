import { expect } from "@playwright/test";
import { Bot } from "../../support/bot";
import { button, fill, visit } from "../../support/browser-player";
import { skipCountdown } from "../../support/timing";
import { sessionOf, test } from "../fixtures";

test("a friend races my ghost, and I see the result on another device @quick", async ({
  player,
  server,
}) => {
  await server.holdClock();
  const ann = await player("Ann", "/solo/easy/ghost-story");
  await fill(ann, 5);
  await server.skip(300_000);
  await fill(ann);
  await expect(ann.getByText("Your first solve!")).toBeVisible();
  await button(ann, "Challenge a friend").click();
  const bob = await player("Bob", await ann.getByLabel("Link to share").inputValue());
  await button(bob, "Start").click();
  await skipCountdown(server, bob);
  await expect(bob.getByRole("list", { name: "Rivals" })).toContainText(/Ann5 of/);
  await server.skip(30_000);
  await fill(bob);
  await expect(bob.getByText(/You beat .?Ann/)).toBeVisible();
  await server.releaseClock();

  await visit(ann, "/me");
  await button(ann, "Get a code").click();
  const phone = await player("", "/me");
  await expect(phone.getByLabel("Your name")).not.toHaveValue("");
  await phone
    .getByLabel("a code from another device")
    .fill(await ann.getByText(/^\w{4}-\w{4}-\w{4}$/).innerText());
  await button(phone, "Continue").click();
  await button(phone, "Sign in").click();
  await expect(phone.getByLabel("Your name")).toHaveValue("Ann");
  await visit(phone, "/games?list=challenges");
  await expect(phone.getByRole("table", { name: "Challenge results" }).getByRole("row")).toHaveText(
    [/Player/, /^Bob ?0:/, /^Ann set the time5:/],
  );
});

test("a rival who had solved a ghost's puzzle before is shown as such", async ({
  player,
  server,
}) => {
  const page = await player("Bob", "/games");
  const room = "solo/beginner/seen-before";
  const bots = [
    await Bot.join(server.url, room),
    await Bot.join(server.url, room, await sessionOf(page)),
  ];
  await server.skip(600_000);
  for (const bot of bots) await bot.fill();
  await visit(page, `/${(await bots[0].api("challenges", { body: { room } })).body.room}`);
  await button(page, /^Start|^Race/).click();
  await fill(page);
  await expect(page.getByRole("table", { name: "Challenge results" })).toContainText(
    /Bob.*had solved it before/,
  );
});
