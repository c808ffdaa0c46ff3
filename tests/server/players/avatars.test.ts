import { expect, test } from "vitest";
import { AVATARS } from "@/lib/room/avatars";
import { until } from "../../support/scratch";
import { startSite } from "../../support/site";

test("a new player gets the animal in their name, or else any", async () => {
  const site = await startSite();
  expect((await site.player("Amber Otter")).player.avatar).toBe("🦦");
  expect(Object.values(AVATARS)).toContain((await site.player("The constructor")).player.avatar);
});

test("a changed avatar shows at once in an open room, and wherever else its player does", async () => {
  const site = await startSite();
  const [ann, bob] = await site.race("race/easy/faces", "Amber Otter", "Bob");
  site.skip(60_000);
  for (const bot of [ann, bob]) await bot.fill();
  await site.daily(ann.session, 60_000);
  const club = (await ann.api("clubs", { body: { name: "Family" } })).body.id;
  const challenge = (await ann.api("challenges", { body: { room: ann.room } })).body.id;

  const changed = await ann.api("session", { body: { avatar: "🐙" } });
  const profile = { name: "Amber Otter", avatar: "🐙" };
  expect(changed.body.player).toMatchObject(profile);
  await until(() => bob.roomClient.confirmed?.avatars[ann.id] === "🐙");
  await site.restart();
  expect([
    (await bob.view()).players[0],
    (await bob.api("daily/easy/today/leaderboard")).body.entries[0],
    (await ann.api(`clubs/${club}`)).body.members[0],
    (await bob.api(`challenges/${challenge}`)).body,
    (await bob.api(`review?room=${ann.room}`)).body.players[0],
    (await ann.api("me/export")).body.player,
  ]).toMatchObject(Array(6).fill(profile));
});

test("only an avatar from the list is taken, and a deleted player's goes with them", async () => {
  const site = await startSite();
  const [ann, bob] = [await site.join("coop/easy/faces"), await site.join("coop/easy/faces")];
  const refused = await ann.api("session", { body: { avatar: "<b>" } });
  expect([refused.status, refused.body.error.message]).toEqual([
    400,
    expect.stringMatching(/^avatar/),
  ]);
  await ann.send({ type: "chat", text: "Bye" });
  await ann.api("me", { method: "DELETE" });
  await until(() => bob.roomClient.confirmed?.avatars[ann.id] === undefined);
  await bob.view();
  expect(bob.roomClient.confirmed?.avatars).toEqual({ [bob.id]: bob.session.player.avatar });
});
