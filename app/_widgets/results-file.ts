import { teamProfile } from "@/app/_text/teams";
import { levelName } from "@/app/_ui/levels";
import { toCsv } from "@/lib/basics/csv";
import { api } from "@/lib/client/identity";
import type { RoomResults } from "@/lib/protocol/http";
import { localName } from "@/lib/room/view/local-name";
import { type Phrase, phrase, say, t } from "@/lib/words/words";
import { download } from "../_ui/download";

const yesOrNo = (holds: boolean): string => (holds ? t("yes") : t("no"));

type Column = readonly [
  heading: Phrase,
  value: (row: RoomResults["rows"][number]) => string | number | null,
];

const COLUMNS: readonly Column[] = [
  [phrase("Name"), ({ name }) => localName(name)],
  [phrase("Round"), ({ round }) => round],
  [phrase("Place"), ({ place }) => place],
  [phrase("Seconds"), ({ timeMs }) => timeMs && Math.floor(timeMs / 1000)],
  [phrase("Digits found"), ({ right }) => right],
  [phrase("Digits to find"), ({ toFind }) => toFind],
  [phrase("Share of the work"), ({ share }) => share],
  [phrase("Head start"), ({ headStartMs }) => headStartMs / 1000],
  [phrase("Help"), ({ helped }) => yesOrNo(helped)],
  [phrase("Wins"), ({ wins }) => wins],
  [phrase("Score"), ({ score }) => score],
  [phrase("Points"), ({ points }) => points],
  [phrase("Wrong digits"), ({ wrong }) => wrong],
  [phrase("Gave up"), ({ gaveUp }) => yesOrNo(gaveUp)],
  [phrase("Difficulty"), ({ difficulty }) => levelName(difficulty)],
  [phrase("Team"), ({ team }) => (team === undefined ? null : teamProfile(team).name)],
  [phrase("The final"), ({ final = false }) => yesOrNo(final)],
];

export async function downloadResults(room: string): Promise<void> {
  const { rows } = await api("GET /api/results", { room });
  const lines = rows.map((row) => COLUMNS.map(([, valueIn]) => valueIn(row)));
  download("seedoku-results.csv", toCsv([COLUMNS.map(([heading]) => say(heading)), ...lines]));
}
