import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { newKey } from "@/lib/room/draw";
import { formatKey } from "@/lib/room/key";
import { Room } from "./_room/room";
import { HOME_MODE, LAST_GAME_COOKIE, lastGame } from "./_site/last-game";

export default async function Home(): Promise<ReactNode> {
  const { key, difficulty } = lastGame((await cookies()).get(LAST_GAME_COOKIE)?.value);
  const roomKey = key ?? newKey(HOME_MODE, difficulty);
  return <Room key={formatKey(roomKey)} roomKey={roomKey} />;
}
