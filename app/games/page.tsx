import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MyGames } from "./my-games";

export const metadata: Metadata = { title: "My games" };

export default function GamesPage(): ReactNode {
  return (
    <main className="page narrow">
      <h1>My games</h1>
      <MyGames />
    </main>
  );
}
