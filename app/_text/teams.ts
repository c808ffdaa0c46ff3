import type { Profile } from "@/lib/room/avatars";
import type { Seat } from "@/lib/room/board/board";
import { phrase, say } from "@/lib/words/words";

/** In the order of the seats' colours, which each animal matches. */
const TEAMS = [
  ["🐳", phrase("Whales")],
  ["🐸", phrase("Frogs")],
  ["🦄", phrase("Unicorns")],
  ["🦊", phrase("Foxes")],
  ["🦚", phrase("Peacocks")],
  ["🦩", phrase("Flamingos")],
  ["🐢", phrase("Turtles")],
  ["🐺", phrase("Wolves")],
] as const;

/** A team's name, emoji and colour, to be shown as a player's are. */
export function teamProfile(team: number): Required<Profile> & { seat: Seat } {
  const [avatar, name] = TEAMS[team - 1];
  return { name: say(name), avatar, seat: team };
}
