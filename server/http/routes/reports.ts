import { Problem } from "../../../lib/protocol/errors";
import type { PlayerId } from "../../../lib/room/room";
import type { Accusation } from "../../store/reports";
import { type Call, route, type Route } from "../route";

async function report(
  { site, player, spend }: Call,
  find: (reporter: PlayerId) => Promise<Accusation | null>,
): Promise<Record<string, never>> {
  const { id } = await player();
  await spend("reports");
  await spend("allReports");
  const accusation = await find(id);
  if (!accusation) throw new Problem("not-found", "That is no longer there to report.");
  if (accusation.accusedId === id) throw new Problem("invalid", "You can’t report yourself.");
  await site.store.reports.file(id, accusation);
  return {};
}

export const REPORT_ROUTES: readonly Route[] = [
  route("POST /api/reports/room", (input, call) =>
    report(call, (reporter) => call.site.store.reader.reports.findInRoom(reporter, input)),
  ),
  route("POST /api/reports/leaderboard", ({ difficulty, date, ...row }, call) => {
    const { store, calendar } = call.site;
    const daily = { difficulty, date: calendar.resolve(date) };
    return report(call, () => store.reader.reports.findOnLeaderboard(daily, row));
  }),
];
