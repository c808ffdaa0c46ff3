import type { ReactNode } from "react";
import { api } from "@/lib/client/identity";
import { formatKey } from "@/lib/links/key";
import { modeOf } from "@/lib/room/modes";
import { humansAmong } from "@/lib/room/race/computers";
import { labelOf } from "@/lib/room/view/visible-room";
import { t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import { isolateBidi } from "../../_ui/name";
import { ReportForm } from "../../_widgets/report-form";

/** A list of options can't wrap its lines. */
const LONGEST_QUOTE = 40;

function quoted(text: string): string {
  const letters = Array.from(text);
  const start = letters.slice(0, LONGEST_QUOTE).join("");
  return `“${isolateBidi(start)}${letters.length > LONGEST_QUOTE ? "…" : ""}”`;
}

export function ReportInRoom({ context: { roomKey, visible } }: RoomProps): ReactNode {
  const { room, me } = visible;
  const send = (member: string, line?: number) => () =>
    api("POST /api/reports/room", { room: formatKey(roomKey), member, line });
  const names = humansAmong(room.members)
    .filter(({ id }) => id !== me)
    .map(({ id }) => ({
      key: `name ${id}`,
      label: t("The name {name}", { name: isolateBidi(labelOf(visible, id)) }),
      send: send(id),
    }));
  const lines = room.chat
    .filter(({ player }) => player !== me)
    .map(({ seq, player, text }) => ({
      key: `line ${seq}`,
      label: `${isolateBidi(labelOf(visible, player))}: ${quoted(text)}`,
      send: send(player, seq),
    }));
  return (
    <ReportForm
      label={modeOf(room).isHosted ? t("Report a name or a chat line") : t("Report a name")}
      choices={[...lines.reverse(), ...names]}
    />
  );
}
