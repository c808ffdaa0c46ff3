import { humansAmong } from "@/lib/room/race/computers";
import type { Member } from "@/lib/room/room";
import { t } from "@/lib/words/words";

export function describePlayers(all: readonly Member[]): string {
  const players = humansAmong(all).length;
  const values = { players, computers: all.length - players };
  return values.computers > 0
    ? t(
        "{players, plural, one {# player} other {# players}} and {computers, plural, one {# computer} other {# computers}}",
        values,
      )
    : t("{count, plural, one {# player} other {# players}}", { count: players });
}
