import { counted } from "@/lib/basics/prose";
import { formatTime } from "@/lib/basics/time";
import type { Presence } from "@/lib/room/presence";
import type { Member } from "@/lib/room/room";
import type { VisibleRoom } from "@/lib/room/visible-room";
import { handicapInWords } from "../../_site/handicap";
import { strengthInWords } from "../../_site/pace";

const PRESENCE_WORDS: Readonly<Record<Presence, string>> = {
  here: "here",
  away: "away",
  grace: "offline",
  gone: "gone",
};

/** The small print under a name in a list of people. */
export function notesOn({ room, me }: VisibleRoom, member: Member, presence: Presence): string {
  const { id, role, score, wins, share, headStartMs, pace } = member;
  const others = role === "removed" ? "removed" : PRESENCE_WORDS[presence];
  const whereabouts = id === me ? "you" : others;
  const notes = [
    pace === undefined ? whereabouts : strengthInWords(pace),
    id === room.host && "host",
    role === "spectator" && "watching",
    room.options.matchWins === null
      ? score > 0 && counted(score, "point")
      : wins > 0 && counted(wins, "win"),
    share < 1 && handicapInWords(share),
    headStartMs > 0 && `${formatTime(headStartMs)} head start`,
  ];
  return notes.filter(Boolean).join(" · ");
}
