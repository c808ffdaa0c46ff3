import { Problem } from "@/lib/protocol/errors";
import type { PlayerId } from "@/lib/room/room";
import { phrase } from "@/lib/words/words";
import type { ReportTarget } from "../../store/operator/reports";
import { type RequestContext, route, type Route } from "../route";

async function report(
  { site, player, spend }: RequestContext,
  find: (reporter: PlayerId) => Promise<ReportTarget | null>,
): Promise<Record<string, never>> {
  const { id } = await player();
  await spend("reports");
  await spend("allReports");
  const accusation = await find(id);
  if (!accusation) throw new Problem("not-found", phrase("That is no longer there to report."));
  if (accusation.accusedId === id)
    throw new Problem("invalid", phrase("You can’t report yourself."));
  await site.store.reports.save(id, accusation);
  return {};
}

export const REPORT_ROUTES: readonly Route[] = [
  route("POST /api/reports/room", (input, context) =>
    report(context, (reporter) => context.site.store.reader.reports.findInRoom(reporter, input)),
  ),
  route("POST /api/reports/leaderboard", ({ difficulty, date, ...row }, context) => {
    const { store, calendar } = context.site;
    const daily = { difficulty, date: calendar.resolve(date) };
    return report(context, () => store.reader.reports.findOnLeaderboard(daily, row));
  }),
];
