import type { ReactNode } from "react";
import { api } from "@/lib/client/identity";
import { peopleAmong } from "@/lib/room/computers";
import { formatKey } from "@/lib/room/key";
import { rulesOf } from "@/lib/room/modes";
import { labelOf } from "@/lib/room/visible-room";
import type { InRoom } from "../../_play/context";
import { ReportForm } from "../../_site/report-form";
import { isolated } from "../../_ui/name";

/** A list of options can't wrap its lines. */
const LONGEST_QUOTE = 40;

function quoted(text: string): string {
  const letters = Array.from(text);
  const start = letters.slice(0, LONGEST_QUOTE).join("");
  return `“${isolated(start)}${letters.length > LONGEST_QUOTE ? "…" : ""}”`;
}

/** Reports somebody else's name or chat line. */
export function ReportInRoom({ context: { roomKey, visible } }: InRoom): ReactNode {
  const { room, me } = visible;
  const send = (member: string, line?: number) => () =>
    api("POST /api/reports/room", { room: formatKey(roomKey), member, line });
  const names = peopleAmong(room.members)
    .filter(({ id }) => id !== me)
    .map(({ id }) => ({
      key: `name ${id}`,
      label: `The name ${isolated(labelOf(visible, id))}`,
      send: send(id),
    }));
  const lines = room.chat
    .filter(({ player }) => player !== me)
    .map(({ seq, player, text }) => ({
      key: `line ${seq}`,
      label: `${isolated(labelOf(visible, player))}: ${quoted(text)}`,
      send: send(player, seq),
    }));
  return (
    <ReportForm
      label={rulesOf(room).isHosted ? "Report a name or a chat line" : "Report a name"}
      choices={[...lines.reverse(), ...names]}
    />
  );
}
