import { formatTime, type Instant } from "@/lib/basics/time";
import { presenceOf } from "@/lib/room/members/presence";
import type { Member } from "@/lib/room/room";
import type { VisibleRoom } from "@/lib/room/view/visible-room";
import { intl, t } from "@/lib/words/words";
import { describeHandicap } from "../../_text/handicap";
import { describePace } from "../../_widgets/expected-time";

function ago(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 60) return intl(Intl.RelativeTimeFormat).format(-minutes, "minute");
  const hours = Math.floor(minutes / 60);
  return hours < 48
    ? intl(Intl.RelativeTimeFormat).format(-hours, "hour")
    : intl(Intl.RelativeTimeFormat).format(-Math.floor(hours / 24), "day");
}

/** Nothing for somebody who is here. */
function whereaboutsOf(member: Member, now: Instant): string | false {
  if (member.role === "removed") return t("removed");
  const presence = presenceOf(member, now);
  if (presence === "gone") return t("last here {ago}", { ago: ago(now - member.leftAt) });
  return presence !== "here" && (presence === "away" ? t("away") : t("offline"));
}

export function describeMember({ room, me }: VisibleRoom, member: Member, now: Instant): string {
  const { id, role, score, wins, share, headStartMs, pace } = member;
  const whereabouts = id === me ? t("you") : whereaboutsOf(member, now);
  const notes = [
    pace === undefined ? whereabouts : describePace(pace),
    id === room.host && t("host"),
    role === "spectator" && t("watching"),
  ];
  const results = [
    room.options.matchWins === null
      ? score > 0 && t("{count, plural, one {# point} other {# points}}", { count: score })
      : wins > 0 && t("{count, plural, one {# win} other {# wins}}", { count: wins }),
    share < 1 && describeHandicap(share),
    headStartMs > 0 && t("{time} head start", { time: formatTime(headStartMs) }),
  ];
  return [...notes, ...(room.options.gentle ? [] : results)].filter(Boolean).join(" · ");
}
