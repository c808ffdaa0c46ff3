import { generate } from "@/lib/solver/generator/generate";
import { toPuzzleText } from "@/lib/sudoku/puzzle-text";
import { closeBots } from "./bot";
import { operatorOf } from "./operator";
import type { startSite } from "./site";

/** Leaves a site with every kind of record, and the events of an evening's play. */
export async function populateSite(site: Awaited<ReturnType<typeof startSite>>) {
  const ann = await site.daily("Ann 🎄", 95_000);
  const bob = await site.daily("Борис", 120_000);
  const [host, rival, gone] = [
    await site.join("race/hard/рождество", ann.session),
    await site.join("race/hard/рождество", bob.session),
    await site.join("race/hard/рождество", "Gone"),
  ];
  await host.send({ type: "head-start", member: rival.id, ms: 5000 });
  await host.send({ type: "options", hints: true });
  await rival.send({ type: "chat", text: "Good luck! 'quotes\" and \\ too" });
  await rival.send({ type: "start" });
  await gone.send({ type: "watch", on: true });
  await gone.api("me", { method: "DELETE" });
  await host.send({ type: "start" });
  site.skip(200_000);
  await rival.fill(7);
  await rival.send({ type: "hint" });
  await host.fill();
  await rival.send({ type: "give-up" });
  const challenge = (await host.api("challenges", { body: { room: host.room } })).body;
  await host.send({ type: "rematch" });
  const ghost = await site.join(challenge.room, bob.session);

  const party = await site.join("race/beginner/party", ann.session);
  const child = await site.join(party.room, bob.session);
  await party.api("codes", { body: { room: party.room } });
  await party.send({ type: "options", limitMs: 60_000, matchWins: 2 });
  await party.send({ type: "handicap", member: child.id, share: 0.5 });
  await party.send({ type: "replace-name", member: child.id });
  const line = await child.send({ type: "chat", text: "Deleted" });
  await party.send({ type: "delete-line", line: line.ok && line.seq });
  await party.send({ type: "add-computer", pace: 0.3 });
  await party.send({ type: "start" });
  site.skip(30_000);
  await child.started();
  await Promise.all([party.fill(4), child.fill(3)]);
  site.skip(40_000);
  await party.send({ type: "rematch" });
  await party.send({ type: "level" });

  const solo = await site.join("solo/expert/unfinished", ann.session);
  await Promise.all(
    Array.from({ length: 900 }, (_, n) =>
      solo.send({
        type: "mark",
        cells: [0, 1, 2, 3],
        layer: "centre",
        digit: 1 + (n % 9),
        on: n % 2 === 0,
      }),
    ),
  );
  await solo.send({ type: "pause" });
  await solo.fill(10);
  await solo.send({ type: "undo" });
  const coop = await site.join(`coop/custom/${solo.givens}`, bob.session);
  await coop.fill(3);
  await bob.api("explain", { body: { puzzle: solo.givens } });
  await bob.api("learn/pointing/first", { body: {} });
  await coop.send({
    type: "write",
    values: [
      ["colour", 0, 5],
      ["tint", 80, 1],
    ],
  });
  await bob.api("session", { body: { name: "Боря" } });
  const cup = await site.join("race/6x6-easy/cup", ann.session);
  const entrant = await site.join(cup.room, bob.session);
  await cup.send({ type: "options", rounds: 1, finalists: 2, teams: 2 });
  await cup.send({ type: "start" });
  site.skip(30_000);
  await entrant.send({ type: "chat", text: "For my team alone" });
  await entrant.fill();
  await cup.fill();
  await cup.send({ type: "rematch" });
  const killer = await site.join("coop/killer-easy/cages", ann.session);
  await killer.fill(5);
  const credit = { title: "Été", author: "Ann" };
  const jigsaw = await site.join(
    `solo/custom/${toPuzzleText({ ...generate("jigsaw-easy", "brought"), credit })}`,
    ann.session,
  );
  await jigsaw.fill(5);
  closeBots();
  await site.restart(60_000);
  await site.parts.packer.sweep();
  await (await site.join(coop.room, bob.session)).fill(3);

  const club = (await ann.api("clubs", { body: { name: "Family" } })).body.id;
  site.skip(1);
  await bob.api(`clubs/${club}/members`, { body: {} });
  await ann.api(`clubs/${club}`, { body: { owner: bob.id } });
  const phone = await site.daily("Phone", 200_000, "daily/medium/today");
  const { key } = (await ann.api("me/recovery", { body: {} })).body;
  await phone.api("session/recover", { body: { key, merge: true } });
  await ann.api("quick-race", { body: { difficulty: "easy" } });
  const surprise = await site.join("race/easy/surprise");
  await surprise.send({ type: "options", surprise: true });
  await surprise.send({ type: "start" });
  await ann.api("me/transfer", { body: {} });
  await ann.api("reports/room", { body: { room: party.room, member: bob.id } });
  await (
    await operatorOf(site)
  ).act({ type: "bar", player: (await site.player("Barred")).player.id });
  return {
    rooms: [ann, host, rival, ghost, party, solo, coop, cup, killer, jigsaw].map(
      ({ room, session }) => ({
        room,
        session,
      }),
    ),
    session: ann.session,
    paths: [
      "daily/easy/2026-12-25/leaderboard",
      "me/games",
      "challenges",
      `clubs/${club}?difficulty=easy`,
      `review?room=${host.room}&round=1`,
      `review?room=${party.room}&round=1`,
      `results?room=${cup.room}`,
    ],
  };
}

/** What a populated site shows its players. */
export async function readSite(
  site: Awaited<ReturnType<typeof startSite>>,
  { rooms, session, paths }: Awaited<ReturnType<typeof populateSite>>,
) {
  const views = [];
  for (const each of rooms) {
    const {
      snapshot: { view },
      replica,
    } = await site.join(each.room, each.session);
    views.push({
      view,
      marks: Object.values(replica.boards).map((board) => board?.centre.join(" ")),
      chat: replica.chat,
    });
  }
  const answers = await Promise.all(
    paths.map(async (path) => (await site.request(`/api/${path}`, { token: session.token })).body),
  );
  // How a step is worded, and which comes first, may get better. Who is there depends on who looks.
  return JSON.parse(
    JSON.stringify({ views, answers }, (name, value) =>
      ["step", "presence"].includes(name) ? undefined : value,
    ),
  );
}
