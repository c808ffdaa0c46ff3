import { pluralise } from "@/lib/basics/format";
import { formatTime, type Instant } from "@/lib/basics/time";
import { presenceOf } from "@/lib/room/members/presence";
import type { Member } from "@/lib/room/room";
import type { VisibleRoom } from "@/lib/room/view/visible-room";
import { describeHandicap } from "../../_text/handicap";
import { describePace } from "../../_widgets/expected-time";

const AGO = new Intl.RelativeTimeFormat("en");

function ago(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 60) return AGO.format(-minutes, "minute");
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? AGO.format(-hours, "hour") : AGO.format(-Math.floor(hours / 24), "day");
}

/** Nothing for somebody who is here. */
function whereaboutsOf(member: Member, now: Instant): string | false {
  if (member.role === "removed") return "removed";
  const presence = presenceOf(member, now);
  if (presence === "gone") return `last here ${ago(now - member.leftAt)}`;
  return presence !== "here" && (presence === "away" ? "away" : "offline");
}

export function describeMember({ room, me }: VisibleRoom, member: Member, now: Instant): string {
  const { id, role, score, wins, share, headStartMs, pace } = member;
  const whereabouts = id === me ? "you" : whereaboutsOf(member, now);
  const notes = [
    pace === undefined ? whereabouts : describePace(pace),
    id === room.host && "host",
    role === "spectator" && "watching",
    room.options.matchWins === null
      ? score > 0 && pluralise(score, "point")
      : wins > 0 && pluralise(wins, "win"),
    share < 1 && describeHandicap(share),
    headStartMs > 0 && `${formatTime(headStartMs)} head start`,
  ];
  return notes.filter(Boolean).join(" · ");
}
