import { History } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Banner } from "../_ui/banner";
import { MyGames } from "./my-games";

export const metadata: Metadata = { title: "My games" };

export default function GamesPage(): ReactNode {
  return (
    <main className="page narrow">
      <Banner icon={<History />} title="My games" />
      <MyGames />
    </main>
  );
}
