import type { Metadata } from "next";
import type { ReactNode } from "react";
import { decodeSegment } from "@/lib/links/key";
import { linkPreview } from "../../_shell/link-preview";
import { ClubHome } from "./club-home";

export const generateMetadata = (): Promise<Metadata> =>
  linkPreview("Join our sudoku club", "A private leaderboard for the daily puzzles.");

export default async function ClubPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  return <ClubHome id={decodeSegment((await params).id)} />;
}
