import { toCsv } from "@/lib/basics/csv";
import { api } from "@/lib/client/identity";
import { formatKey, type RoomKey } from "@/lib/links/key";
import type { RoomResults } from "@/lib/protocol/http";
import { download } from "../../_ui/download";

const yesOrNo = (holds: boolean): string => (holds ? "yes" : "no");

const COLUMNS: Readonly<
  Record<string, (row: RoomResults["rows"][number]) => string | number | null>
> = {
  Name: ({ name }) => name,
  Round: ({ round }) => round,
  Place: ({ place }) => place,
  Seconds: ({ timeMs }) => timeMs && Math.floor(timeMs / 1000),
  "Digits found": ({ right }) => right,
  "Digits to find": ({ toFind }) => toFind,
  "Share of the work": ({ share }) => share,
  "Head start": ({ headStartMs }) => headStartMs / 1000,
  Help: ({ helped }) => yesOrNo(helped),
  Wins: ({ wins }) => wins,
  Score: ({ score }) => score,
  Points: ({ points }) => points,
  "Wrong digits": ({ wrong }) => wrong,
  "Gave up": ({ gaveUp }) => yesOrNo(gaveUp),
};

export async function downloadResults(key: RoomKey): Promise<void> {
  const { rows } = await api("GET /api/results", { room: formatKey(key) });
  const lines = rows.map((row) => Object.values(COLUMNS).map((valueIn) => valueIn(row)));
  download("seedoku-results.csv", toCsv([Object.keys(COLUMNS), ...lines]));
}
