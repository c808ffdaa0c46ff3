"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { formatKey, keyInPath, type RoomKey } from "@/lib/room/key";
import { Room } from "./room";

/** The home page takes its game's address. After Back, that says which game it was, whatever has been `offered` since. */
export function HomeGame({ offered }: { offered: RoomKey }): ReactNode {
  const named = keyInPath(usePathname());
  const roomKey = named.ok ? named.value : offered;
  return <Room key={formatKey(roomKey)} roomKey={roomKey} />;
}
