import { expect, test } from "vitest";
import { isRandomName } from "@/server/names/friendly-names";
import type { Bot } from "../../support/bot";
import { until } from "../../support/scratch";
import { startSite } from "../../support/site";

const ROOM = "race/beginner/class/k3x9q2mz";
const reactionsTo = (bot: Bot) => bot.heard.filter(([name]) => name === "react");

test("a teacher runs a room without playing, and no pupil stands in while they are away", async () => {
  const site = await startSite();
  const teacher = await site.join(ROOM, "Teacher");
  await teacher.send({ type: "options", hostDecides: true });
  await teacher.send({ type: "watch", on: true });
  const pupil = await site.join(ROOM, "Pupil");
  await teacher.send({ type: "start" });
  site.skip(3000);
  await pupil.started();
  await pupil.fill();
  await site.leave(teacher);
  site.skip(600_000);
  expect(await pupil.view()).toMatchObject({ host: teacher.id, players: [{ name: "Pupil" }] });
  expect(await pupil.outcome({ type: "rematch" })).toBe("not-host");
  const back = await site.join(ROOM, teacher.session);
  expect(await back.outcome({ type: "rematch", difficulty: "easy" })).toBe("ok");
  expect(await pupil.view()).toMatchObject({ round: 2, difficulty: "easy", players: [{}] });
});

test("a deleted line is gone for those who are there, those who come, and after a restart", async () => {
  const site = await startSite();
  const [host, pupil] = [await site.join(ROOM), await site.join(ROOM)];
  const chatOf = (bot: Bot) => bot.replica.chat;
  for (const text of ["Rude", "Kind"]) await pupil.send({ type: "chat", text });
  await host.view();
  await host.send({ type: "delete-line", line: chatOf(host)[0].seq });
  await until(() => pupil.events.some(({ type }) => type === "line-deleted"));
  await site.restart();
  const newcomer = await site.join(ROOM);
  expect(chatOf(newcomer)).toMatchObject([{ text: "Kind" }]);
  expect(JSON.stringify(newcomer.heard)).not.toContain("Rude");
});

test("a replaced name stays replaced in that room and its reviews, and nowhere else", async () => {
  const site = await startSite();
  const [host, pupil] = await site.race(ROOM, "Teacher", "Rude");
  await host.send({ type: "replace-name", member: pupil.id });
  const { name } = (await host.view()).players[1];
  expect(isRandomName(name)).toBe(true);
  await pupil.api("session", { body: { name: "Ruder" } });
  await pupil.fill();
  await host.fill();
  expect((await host.view()).players[1].name).toBe(name);
  const review = await host.api(`review?room=${ROOM}`);
  expect(review.text).toContain(name);
  expect(review.text + JSON.stringify(host.heard)).not.toContain("Ruder");
  const elsewhere = await site.join("race/easy/home", pupil.session);
  expect(elsewhere.snapshot.view.players).toMatchObject([{ name: "Ruder" }]);
});

test("reactions reach the room, are from a fixed list, and stop when chat is off", async () => {
  const site = await startSite();
  const [host, pupil] = [await site.join(ROOM), await site.join(ROOM)];
  const react = (reaction: string) => pupil.socket.emitWithAck("react", { reaction });
  await react("anything I like");
  await react("clap");
  await host.send({ type: "options", chat: false });
  await react("wow");
  expect(await pupil.outcome({ type: "chat", text: "Hello" })).toBe("chat-off");
  await host.view();
  expect(reactionsTo(host)).toEqual([["react", { player: pupil.id, reaction: "clap" }]]);
});
