"use client";

import { WifiOff } from "lucide-react";
import { usePathname } from "next/navigation";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { retryLater } from "@/lib/basics/retry";
import { lastKnownPlayer } from "@/lib/client/identity";
import { canReachSite } from "@/lib/client/network";
import { savedRooms } from "@/lib/client/saved-games";
import { formatKey, keyInPath, parseKey, type RoomKey } from "@/lib/links/key";
import { modeOf } from "@/lib/room/modes";
import { t } from "@/lib/words/words";
import { sparePathFor } from "../_client/spare-path";
import { RoomContent } from "../_room/room";
import { SavedGames } from "../_shell/saved-games";
import { Banner } from "../_ui/banner";
import { useOrigin } from "../_ui/hooks";

/** Only the site knows its date. It is likely to be the device's, or else UTC's. */
const likelyDays = (): string[] =>
  [new Date().getTimezoneOffset(), 0].map((minutes) =>
    new Date(Date.now() - 60_000 * minutes).toISOString().slice(0, 10),
  );

/** The rooms that a URL may mean. Today's daily is saved under its date. */
function roomsNamedBy(path: string): string[] {
  const key = keyInPath(path);
  if (!key.ok) return [];
  const room = formatKey(key.value);
  return likelyDays().map((day) => room.replace(/^(daily\/\w+\/)today$/, `$1${day}`));
}

/** The saved room that a URL names. */
function keyAt(path: string): RoomKey | null {
  const player = lastKnownPlayer();
  const kept = player ? savedRooms(player.id) : [];
  const key = parseKey(roomsNamedBy(path).find((room) => kept.includes(room)) ?? "");
  return key.ok ? key.value : null;
}

function NoNetwork(): ReactNode {
  const [attempt, setAttempt] = useState(1);
  useEffect(() => {
    const spare = sparePathFor(location.pathname);
    if (spare !== null) location.replace(spare);
  }, []);
  useEffect(() => {
    async function check(): Promise<void> {
      if (!(await canReachSite())) setAttempt(attempt + 1);
      else if (location.pathname === "/offline") location.replace("/");
      else location.reload();
    }
    return retryLater(() => void check(), attempt);
  }, [attempt]);
  return (
    <main className="page narrow">
      <Banner icon={<WifiOff />} title={t("You are offline")} />
      <p role="status">
        {t("This page needs the network, and opens by itself when that is back.")}
      </p>
      <SavedGames />
    </main>
  );
}

export function OfflineGame(): ReactNode {
  const path = usePathname();
  // The server drew this page for another address, and knows nothing of the device.
  const isInBrowser = useOrigin() !== "";
  const room = useMemo(() => (isInBrowser ? keyAt(path) : null), [isInBrowser, path]);
  if (room)
    return (
      <RoomContent
        key={formatKey(room)}
        roomKey={room}
        watch={new URLSearchParams(location.search).has("watch")}
        screen={modeOf(room).isHosted && new URLSearchParams(location.search).has("screen")}
      />
    );
  return isInBrowser && <NoNetwork />;
}
