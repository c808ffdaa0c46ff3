import { History } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { t } from "@/lib/words/words";
import { Banner } from "../_ui/banner";
import { MyGames } from "./my-games";

export const generateMetadata = (): Metadata => ({ title: t("My games") });

export default function GamesPage(): ReactNode {
  return (
    <main className="page narrow">
      <Banner icon={<History />} title={t("My games")} />
      <MyGames />
    </main>
  );
}
