import { formatKey, type RoomKey } from "@/lib/links/key";
import type { Report, ReportSubject } from "@/lib/protocol/operator";
import type { DailyKey } from "@/lib/room/daily";
import type { PlayerId } from "@/lib/room/room";
import { roomIdOf } from "../../log/room-log";
import { publicName } from "../../names/public-name";
import type { Client, Database } from "../db/database";
import { hashOf } from "../db/secrets";
import { findLine } from "../log/chat-lines";
import { belongingTo, idsOf } from "../players/aliases";
import { ID_AND_PROFILE } from "../players/players";

const REPORTS_LISTED = 100;

export const ID_NAME_AND_BAR = { select: { id: true, name: true, barred: true } } as const;

export interface ReportTarget {
  readonly accusedId: PlayerId;
  readonly subject: ReportSubject;
}

/** All who report one thing give it the same id, so a repeat adds nothing. */
export const reportId = ({ accusedId, subject }: ReportTarget): string =>
  // In hex, since a command line takes what begins with a hyphen for a flag.
  Buffer.from(hashOf(JSON.stringify([accusedId, subject])), "base64url").toString("hex", 0, 8);

async function save(
  { report }: Client,
  playerId: PlayerId,
  target: ReportTarget,
  createdAt: Date,
): Promise<void> {
  const { accusedId, subject } = target;
  if (accusedId === playerId) return;
  const key = { id: reportId(target), playerId };
  await report.upsert({
    where: { id_playerId: key },
    create: { ...key, accusedId, kind: subject.kind, subject: JSON.stringify(subject), createdAt },
    update: { accusedId },
  });
}

/** Files again, under the other's id, the reports by and of a player who is merged. */
export async function mergeReports(client: Client, from: PlayerId, into: PlayerId): Promise<void> {
  const where = { OR: [{ playerId: from }, { accusedId: from }] };
  const rows = await client.report.findMany({ where });
  await client.report.deleteMany({ where });
  const moved = (id: PlayerId): PlayerId => (id === from ? into : id);
  for (const { playerId, accusedId, subject, createdAt } of rows) {
    const target = { accusedId: moved(accusedId), subject: JSON.parse(subject) as ReportSubject };
    await save(client, moved(playerId), target, createdAt);
  }
}

/** Players' reports to the operator. A report stores the site's own data, never text from the reporter. */
export class Reports {
  constructor(private readonly database: Database) {}

  /** A member's name, or with `line` their words. Null unless both players have been in the room. */
  async findInRoom(
    reporter: PlayerId,
    { room, member, line }: { room: RoomKey; member: PlayerId; line?: number },
  ): Promise<ReportTarget | null> {
    const { prisma } = this.database;
    const roomId = roomIdOf(room, reporter);
    const own = await prisma.visit.count({
      where: { roomId, ...(await belongingTo(prisma, reporter)) },
    });
    const theirs = await prisma.visit.findFirst({
      where: { roomId, playerId: member },
      select: { player: ID_AND_PROFILE },
    });
    if (own === 0 || !theirs) return null;
    const [accusedId] = await idsOf(prisma, member);
    if (line === undefined)
      return { accusedId, subject: { kind: "name", name: theirs.player.name } };
    const said = await findLine(prisma, roomId, line);
    if (said?.member !== member) return null;
    const ids = await idsOf(prisma, reporter);
    if (said.to?.some((id) => ids.includes(id)) === false) return null;
    return { accusedId, subject: { kind: "line", room: formatKey(room), line, text: said.text } };
  }

  /** A row goes by its name and its time, since a leaderboard shows no ids and its ranks move. */
  async findOnLeaderboard(
    { difficulty, date }: DailyKey,
    { kind, name, timeMs }: { kind: "name" | "time"; name: string; timeMs: number },
  ): Promise<ReportTarget | null> {
    const rows = await this.database.prisma.result.findMany({
      where: { date, difficulty, status: "ranked", timeMs },
      select: { player: ID_AND_PROFILE },
    });
    const row = rows.find(({ player }) => publicName(player.id, player.name) === name);
    if (!row) return null;
    const subject: ReportSubject =
      kind === "name" ? { kind, name: row.player.name } : { kind, difficulty, date, timeMs };
    return { accusedId: row.player.id, subject };
  }

  save(reporter: PlayerId, target: ReportTarget): Promise<void> {
    return save(this.database.prisma, reporter, target, new Date(this.database.now()));
  }

  /** Those that most people made come first, and then the latest. */
  async open(): Promise<Report[]> {
    const { report, player } = this.database.prisma;
    const groups = await report.groupBy({
      by: ["id", "accusedId", "subject"],
      _count: { playerId: true },
      _max: { createdAt: true },
      orderBy: [{ _count: { playerId: "desc" } }, { _max: { createdAt: "desc" } }, { id: "asc" }],
      take: REPORTS_LISTED,
    });
    const accused = await player.findMany({
      where: { id: { in: groups.map(({ accusedId }) => accusedId) } },
      ...ID_NAME_AND_BAR,
    });
    return groups.flatMap(({ id, accusedId, subject, _count, _max }) =>
      accused
        .filter((each) => each.id === accusedId)
        .map((each) => ({
          id,
          player: each,
          subject: JSON.parse(subject) as ReportSubject,
          reporters: _count.playerId,
          latestAt: _max.createdAt?.getTime() ?? 0,
        })),
    );
  }
}
