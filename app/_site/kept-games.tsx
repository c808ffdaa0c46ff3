import type { ReactNode } from "react";
import { keptRooms } from "@/lib/client/device";
import { lastKnownPlayer } from "@/lib/client/identity";
import { parseKey, pathOf } from "@/lib/room/key";
import { Name } from "../_ui/name";
import { MODE_NAMES } from "./mode-names";

/** The games that open with no network. */
export function KeptGames(): ReactNode {
  const player = lastKnownPlayer();
  const keys = (player ? keptRooms(player.id) : [])
    .map((room) => parseKey(room))
    .flatMap((key) => (key.ok ? [key.value] : []))
    .filter((key) => pathOf(key) !== location.pathname);
  if (keys.length === 0) return null;
  return (
    <>
      <p>These games are on this device:</p>
      {keys.map((key) => (
        <a key={pathOf(key)} className="button" href={pathOf(key)}>
          {MODE_NAMES[key.mode]}, {key.difficulty}
          {key.difficulty !== "custom" && <Name name={key.name} />}
        </a>
      ))}
    </>
  );
}
