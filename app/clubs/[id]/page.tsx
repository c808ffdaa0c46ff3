import type { Metadata } from "next";
import type { ReactNode } from "react";
import { decodeSegment } from "@/lib/links/key";
import { t } from "@/lib/words/words";
import { invitation, linkPreview } from "../../_shell/link-preview";
import { ClubHome } from "./club-home";

export async function generateMetadata(): Promise<Metadata> {
  const { from } = await invitation();
  const title =
    from === undefined ? t("Join our sudoku club") : t("Join {from}, our sudoku club", { from });
  return linkPreview(title, t("A private leaderboard for the daily puzzles, and a grid to share."));
}

export default async function ClubPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  return <ClubHome id={decodeSegment((await params).id)} />;
}
