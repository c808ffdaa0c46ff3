import { toCsv } from "@/lib/basics/csv";
import { digitsFound, digitsToFind, standingsOf } from "@/lib/room/standings";
import { labelOf, type VisibleRoom } from "@/lib/room/visible-room";
import { download } from "../../_ui/download";

const HEADINGS = [
  "Name",
  "Round",
  "Place",
  "Seconds",
  "Digits found",
  "Digits to find",
  "Share of the work",
  "Head start",
  "Help",
  "Wins",
  "Score",
];

/** The round's standings and the running score, for a spreadsheet. */
export function downloadResults(visible: VisibleRoom): void {
  const { round } = visible.room;
  const rows = standingsOf(visible).map((member) => {
    const { id, place, finish, tally, share, headStartMs, helped, wins, score } = member;
    const seconds = finish && tally === null ? Math.floor(finish.timeMs / 1000) : null;
    const digits = [digitsFound(visible, member), digitsToFind(visible, member)];
    return [
      labelOf(visible, id),
      round,
      place,
      seconds,
      ...digits,
      share,
      headStartMs / 1000,
      helped ? "yes" : "no",
      wins,
      score,
    ];
  });
  download(`seedoku-round-${round}.csv`, toCsv([HEADINGS, ...rows]));
}
