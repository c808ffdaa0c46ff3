import { isolateBidi } from "@/app/_ui/name";
import { truncateList } from "@/lib/basics/format";
import type { Member } from "@/lib/room/room";
import { labelOf, type VisibleRoom } from "@/lib/room/view/visible-room";
import { formatList } from "@/lib/words/format";
import { t } from "@/lib/words/words";
import { describePlayers } from "./describe-players";

const MOST_NAMED = 4;

/** Those who have yet to finish, for a sentence. A gentle race only counts them. */
export function namesOrCount(visible: VisibleRoom, members: readonly Member[]): string {
  if (members.length > 0 && visible.room.options.gentle) return describePlayers(members);
  const { shown, more } = truncateList(
    members.map(({ id }) => isolateBidi(labelOf(visible, id))),
    MOST_NAMED,
  );
  return formatList(more > 0 ? [...shown, t("{count} more", { count: more })] : shown);
}
