import { formatKey, parseKey } from "@/lib/links/key";
import type { Action, ActionLogEntry, PlayerRecord } from "@/lib/protocol/operator";
import type { PlayerId } from "@/lib/room/room";
import { sharedRoomIdOf } from "../../log/room-log";
import { isRandomName } from "../../names/friendly-names";
import type { Client, Database } from "../db/database";
import { ACTIONS, incrementCounter, readSetting } from "../db/settings";
import { eraseLine, findLine } from "../log/chat-lines";
import { idsOf } from "../players/aliases";
import { rankedStatusFor, setBarred } from "../players/bars";
import { findIdsByName, type Player, setProfile } from "../players/players";
import { ID_NAME_AND_BAR, reportId } from "./reports";

/** The setting in which a restore leaves the actions that its backup lacks. */
export const ACTIONS_TO_REPLAY = "actions-to-take-again";
const ACTIONS_LISTED = 100;
const PLAYERS_FOUND = 20;
const RESULTS_LISTED = 10;

type ActionOf<Type extends Action["type"]> = Action & { readonly type: Type };

/* Each of these gives the player whom it concerned, or null if there was nothing to change. */

async function deleteLine(
  client: Client,
  { room, line }: ActionOf<"delete-line">,
): Promise<PlayerId | null> {
  const key = parseKey(room);
  if (!key.ok) return null;
  const roomId = sharedRoomIdOf(key.value);
  const said = await findLine(client, roomId, line);
  if (!said) return null;
  await eraseLine(client, roomId, said);
  const [accusedId] = await idsOf(client, said.member);
  const subject = { kind: "line", room: formatKey(key.value), line, text: said.text } as const;
  await client.report.deleteMany({ where: { id: reportId({ accusedId, subject }) } });
  return accusedId;
}

async function setHidden(
  client: Client,
  { type, player, difficulty, date }: ActionOf<"hide-result" | "show-result">,
): Promise<PlayerId | null> {
  const shown = await rankedStatusFor(client, player);
  const [from, to] = type === "hide-result" ? [shown, "hidden"] : ["hidden", shown];
  const where = { playerId: player, date, difficulty, status: from };
  const result = await client.result.findFirst({ where });
  if (!result) return null;
  await client.result.updateMany({ where, data: { status: to } });
  const subject = { kind: "time", difficulty, date, timeMs: result.timeMs } as const;
  await client.report.deleteMany({ where: { id: reportId({ accusedId: player, subject }) } });
  return player;
}

/** The latest replacement of a player's name, unless it was undone or they have since chosen another. */
async function standingReplacement(
  client: Client,
  { id, name }: Player,
): Promise<{ was?: string; at: number } | null> {
  if (!isRandomName(name)) return null;
  const rows = await client.action.findMany({
    where: { playerId: id },
    orderBy: { number: "desc" },
  });
  const latest = rows
    .map(({ data, takenAt }) => ({ ...(JSON.parse(data) as Action), at: takenAt.getTime() }))
    .find(({ type }) => type === "replace-name" || type === "restore-name");
  return latest?.type === "replace-name" ? latest : null;
}

async function applyAction(client: Client, action: Action): Promise<PlayerId | null> {
  if (action.type === "delete-line") return deleteLine(client, action);
  if (action.type === "dismiss") {
    const report = await client.report.findFirst({ where: { id: action.report } });
    await client.report.deleteMany({ where: { id: action.report } });
    return report?.accusedId ?? null;
  }
  const player = await client.player.findFirst({ where: { id: action.player, mergedInto: null } });
  if (!player) return null;
  switch (action.type) {
    case "hide-result":
    case "show-result":
      return setHidden(client, action);
    case "replace-name":
      await client.report.deleteMany({ where: { accusedId: player.id, kind: "name" } });
      return player.id;
    case "restore-name": {
      const { was } = (await standingReplacement(client, player)) ?? {};
      if (was === undefined) return null;
      await setProfile(client, player.id, { name: was });
      return player.id;
    }
    case "sign-in-link":
      return player.id;
    case "bar":
    case "unbar":
      if (player.barred === (action.type === "bar")) return null;
      await setBarred(client, player.id, !player.barred);
      return player.id;
  }
}

/** What the operator does about players. Actions are numbered, so that a node can find those of other processes. */
export class Actions {
  constructor(private readonly database: Database) {}

  /** Also closes the reports that it answers. False if there was nothing to change. See `takeAction`. */
  take(action: Action, source: ActionLogEntry["source"]): Promise<boolean> {
    return this.database.prisma.$transaction(async (client) => {
      const playerId = await applyAction(client, action);
      if (playerId === null) return false;
      const { name: was } = await client.player.findUniqueOrThrow({ where: { id: playerId } });
      const data = JSON.stringify(action.type === "replace-name" ? { ...action, was } : action);
      const number = await incrementCounter(client, ACTIONS);
      const takenAt = new Date(this.database.now());
      await client.action.createMany({
        data: { number, playerId, data, source, takenAt },
      });
      return true;
    });
  }

  async nameReplacedAt(player: Player): Promise<number | undefined> {
    return (await standingReplacement(this.database.prisma, player))?.at;
  }

  async toReplay(): Promise<Action[]> {
    return JSON.parse(
      (await readSetting(this.database.prisma, ACTIONS_TO_REPLAY)) ?? "[]",
    ) as Action[];
  }

  async clearReplayed(): Promise<void> {
    await this.database.prisma.setting.deleteMany({ where: { name: ACTIONS_TO_REPLAY } });
  }

  /** The latest first. */
  async log(): Promise<ActionLogEntry[]> {
    const rows = await this.database.prisma.action.findMany({
      orderBy: { number: "desc" },
      take: ACTIONS_LISTED,
      include: { player: ID_NAME_AND_BAR },
    });
    const log: ActionLogEntry[] = [];
    const offered = new Set<string>();
    for (const { number, player, data, source, takenAt } of rows) {
      const action = JSON.parse(data) as Action;
      const undo = await this.#undoOf(action, player);
      // What was done, undone and done again is undone from its latest entry.
      const isLatest = !offered.has(JSON.stringify(undo));
      offered.add(JSON.stringify(undo));
      log.push({
        number,
        player,
        action,
        takenAt: takenAt.getTime(),
        source: source as ActionLogEntry["source"],
        undo: isLatest ? undo : undefined,
      });
    }
    return log;
  }

  async recordsOf(who: string): Promise<PlayerRecord[]> {
    const { player, result } = this.database.prisma;
    const players = await player.findMany({
      where: { id: { in: await findIdsByName(this.database.prisma, who) } },
      orderBy: { createdAt: "desc" },
      take: PLAYERS_FOUND,
      ...ID_NAME_AND_BAR,
    });
    const records: PlayerRecord[] = [];
    for (const each of players) {
      const results = await result.findMany({
        where: { playerId: each.id, status: { in: ["ranked", "barred", "hidden"] } },
        orderBy: [{ date: "desc" }, { difficulty: "asc" }],
        take: RESULTS_LISTED,
        select: { date: true, difficulty: true, timeMs: true, status: true },
      });
      records.push({ player: each, results: results as PlayerRecord["results"] });
    }
    return records;
  }

  async #undoOf(action: Action, player: ActionLogEntry["player"]): Promise<ActionLogEntry["undo"]> {
    const { id, barred } = player;
    if (action.type === "replace-name") {
      const standing = await standingReplacement(this.database.prisma, player);
      return standing?.was === undefined ? undefined : { type: "restore-name", player: id };
    }
    if (action.type === "bar" && barred) return { type: "unbar", player: id };
    if (action.type !== "hide-result") return undefined;
    const { date, difficulty } = action;
    const hidden = await this.database.prisma.result.count({
      where: { playerId: id, date, difficulty, status: "hidden" },
    });
    return hidden > 0 ? { type: "show-result", player: id, date, difficulty } : undefined;
  }
}
