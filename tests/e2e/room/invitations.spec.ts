import { expect, type Page } from "@playwright/test";
import { button, fill, list, visit } from "../../support/browser-player";
import { skipCountdown } from "../../support/timing";
import { test } from "../fixtures";

const PHONE = { viewport: { width: 360, height: 640 } };
const qrCode = (page: Page) => page.getByRole("img", { name: /QR/ });

test("a guest types the big screen's address, and sees who asked, who is here and a name to confirm", async ({
  player,
  server,
}) => {
  const mum = await player("Mum", "/race/easy/invited");
  await expect(qrCode(mum)).toBeVisible();
  const screen = await player("", "/race/easy/invited?screen");
  const address = screen.getByText(/^127\.0\.0\.1:\d+\/[A-Z]{5}$/);
  const guest = await player("", `http://${(await address.innerText()).toLowerCase()}`, PHONE);
  await expect(guest).toHaveURL(`${server.url}/race/easy/invited`);
  for (const part of [
    guest.getByRole("heading", { name: "Mum invited you to race" }),
    guest.getByLabel("What’s your name?"),
    list(guest, "People in the room").getByText("Mum"),
  ])
    await expect(part).toBeInViewport();
  await button(guest, "Change my avatar").click();
  await button(guest, "🐙").click();
  await expect(list(screen, "Players").locator("bdi").last()).toHaveAttribute("data-avatar", "🐙");
  await expect(qrCode(guest)).toBeHidden();
  await guest.getByText("Invite somebody else").click();
  await expect(qrCode(guest)).toBeVisible();
  await expect(mum.getByText("invited you")).toHaveCount(0);
});

test("a wrong address leads to Join, which opens no other room and takes the right code", async ({
  player,
}) => {
  const host = await player("Ann", "/coop/easy/joined");
  const shown = host.getByRole("group", { name: "Room code" });
  await expect(shown).toHaveText(/^[A-Z]{5}$/);
  const code = await shown.innerText();

  const guest = await player("", "/abcde", PHONE);
  await expect(guest.getByText("ABCDE didn’t open a room")).toBeVisible();
  await visit(guest, "/join");
  const box = guest.getByLabel("Join a game");
  await expect(box).toBeFocused();
  await box.fill("family night");
  await box.press("Enter");
  await expect(guest.getByText("A code has five letters")).toBeVisible();
  await box.fill(String.fromCharCode(...[...code].map((each) => each.charCodeAt(0) + 0xfee0)));
  await box.press("Enter");
  await expect(
    guest.getByRole("heading", { name: "Ann invited you to solve this together" }),
  ).toBeInViewport();
  const invitation = guest.getByRole("complementary", { name: "Invitation" });
  await expect(invitation).toContainText("In this room:Ann");
  await expect(button(guest, "That’s me")).toBeInViewport();
  await button(guest, "That’s me").click();
  await expect(invitation).toBeHidden();

  // With company, the code folds away for both.
  for (const page of [host, guest]) {
    await expect(page.getByText("Invite somebody else")).toBeVisible();
    await expect(qrCode(page)).toBeHidden();
  }
  await fill(guest, 1);
  await expect(guest.getByText("invited you")).toHaveCount(0);
});

test("a challenge asks a newcomer's name, and the challenger sees it", async ({
  player,
  server,
}) => {
  const ann = await player("Ann", "/solo/beginner/named");
  await fill(ann, 1);
  await server.skip(60_000);
  await fill(ann);
  await button(ann, "Challenge a friend").click();
  const friend = await player("", await ann.getByLabel("Link to share").inputValue(), PHONE);
  await friend.getByLabel("Your name, for them to see").fill("Bob");
  await button(friend, "Start").click();
  await skipCountdown(server, friend);
  await server.skip(30_000);
  await fill(friend);
  await expect(friend.getByText("You beat")).toBeVisible();
  await visit(ann, "/games?list=challenges");
  await expect(ann.getByRole("table", { name: "Challenge results" })).toContainText("Bob");
});
