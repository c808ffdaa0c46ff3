import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { formatKey } from "@/lib/links/key";
import { randomKey } from "@/lib/links/random-names";
import { HOME_MODE, LAST_GAME_COOKIE, lastGame } from "./_client/last-game";
import { RoomContent } from "./_room/room";

export default async function Home(): Promise<ReactNode> {
  const { key, difficulty } = lastGame((await cookies()).get(LAST_GAME_COOKIE)?.value);
  const roomKey = key ?? randomKey(HOME_MODE, difficulty);
  return <RoomContent key={formatKey(roomKey)} roomKey={roomKey} />;
}
