import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { newKey } from "@/lib/room/draw";
import { HomeGame } from "./_room/home-game";
import { HOME_MODE, LAST_GAME_COOKIE, lastGame } from "./_site/last-game";

export default async function Home(): Promise<ReactNode> {
  const { key, difficulty } = lastGame((await cookies()).get(LAST_GAME_COOKIE)?.value);
  return <HomeGame offered={key ?? newKey(HOME_MODE, difficulty)} />;
}
