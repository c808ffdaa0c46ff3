import { pluralise } from "@/lib/basics/format";
import { formatTime } from "@/lib/basics/time";
import type { Presence } from "@/lib/room/members/presence";
import type { Member } from "@/lib/room/room";
import type { VisibleRoom } from "@/lib/room/view/visible-room";
import { describeHandicap } from "../../_text/handicap";
import { describePace } from "../../_widgets/expected-time";

const PRESENCE_WORDS: Readonly<Record<Presence, string>> = {
  here: "here",
  away: "away",
  grace: "offline",
  gone: "gone",
};

export function describeMember(
  { room, me }: VisibleRoom,
  member: Member,
  presence: Presence,
): string {
  const { id, role, score, wins, share, headStartMs, pace } = member;
  const others = role === "removed" ? "removed" : PRESENCE_WORDS[presence];
  const whereabouts = id === me ? "you" : others;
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
