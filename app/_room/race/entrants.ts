import { teamProfile } from "@/app/_text/teams";
import type { Profile } from "@/lib/room/avatars";
import type { Seat } from "@/lib/room/board/board";
import { areTeammates } from "@/lib/room/race/places";
import { memberOf, type Member } from "@/lib/room/room";
import { labelOf, type VisibleRoom } from "@/lib/room/view/visible-room";

/* An entrant is whoever races on one board: a player, or a team that one of its members stands for. */

export const entrantOf = (
  visible: VisibleRoom,
  { id, seat, team }: Member,
): Profile & { seat: Seat } =>
  team === undefined
    ? { name: labelOf(visible, id), avatar: visible.avatars[id], seat }
    : teamProfile(team);

export const isMine = ({ room, me }: VisibleRoom, member: Member): boolean =>
  areTeammates(member, memberOf(room, me) ?? { id: me });
