"use client";

import { usePathname } from "next/navigation";
import { type ReactNode, useEffect, useMemo } from "react";
import { keptRooms } from "@/lib/client/device";
import { lastKnownPlayer } from "@/lib/client/identity";
import { canReachSite } from "@/lib/client/network";
import { adoptOldGame } from "@/lib/client/old-game";
import { formatKey, keyInPath, parseKey, type RoomKey } from "@/lib/room/key";
import { rulesOf } from "@/lib/room/modes";
import { Room } from "../_room/room";
import { lastGame, lastGameCookie } from "../_site/last-game";
import { KeptGames } from "../_site/kept-games";
import { useOrigin } from "../_ui/hooks";

const RETRY_MS = 3000;

/** Only the site knows its date. It is likely to be the device's, or else UTC's. */
const likelyDays = (): string[] =>
  [new Date().getTimezoneOffset(), 0].map((minutes) =>
    new Date(Date.now() - 60_000 * minutes).toISOString().slice(0, 10),
  );

/** The solo game that the home page would resume, if there is one. */
function lastRoom(): string[] {
  const { key } = lastGame(lastGameCookie());
  return key ? [formatKey(key)] : [];
}

/** The rooms that an address may mean: today's daily is kept under its date. */
function roomsNamedBy(path: string): string[] {
  const key = keyInPath(path);
  if (!key.ok) return [];
  const room = formatKey(key.value);
  return likelyDays().map((day) => room.replace(/^(daily\/\w+\/)today$/, `$1${day}`));
}

/** The kept room that an address names; or for the home page, the game to go on with. */
function keyAt(path: string): RoomKey | null {
  adoptOldGame();
  const player = lastKnownPlayer();
  const kept = player ? keptRooms(player.id) : [];
  const wanted = path === "/" ? [...lastRoom(), ...kept] : roomsNamedBy(path);
  const key = parseKey(wanted.find((room) => kept.includes(room)) ?? "");
  return key.ok ? key.value : null;
}

function NoNetwork(): ReactNode {
  useEffect(() => {
    const goOn = (): void =>
      location.pathname === "/offline" ? location.replace("/") : location.reload();
    const timer = setInterval(
      () => void canReachSite().then((canReach) => canReach && goOn()),
      RETRY_MS,
    );
    return () => clearInterval(timer);
  }, []);
  return (
    <main className="page narrow">
      <h1>You are offline</h1>
      <p role="status">This page needs the network, and opens by itself when that is back.</p>
      <KeptGames />
    </main>
  );
}

export function FromDevice(): ReactNode {
  const path = usePathname();
  // The server drew this page for another address, and knows nothing of the device.
  const isInBrowser = useOrigin() !== "";
  const room = useMemo(() => (isInBrowser ? keyAt(path) : null), [isInBrowser, path]);
  if (room)
    return (
      <Room
        key={formatKey(room)}
        roomKey={room}
        watch={new URLSearchParams(location.search).has("watch")}
        screen={rulesOf(room).isHosted && new URLSearchParams(location.search).has("screen")}
      />
    );
  return isInBrowser && <NoNetwork />;
}
