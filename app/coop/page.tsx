import type { Metadata } from "next";
import type { ReactNode } from "react";
import { t } from "@/lib/words/words";
import { linkPreview } from "../_shell/link-preview";
import { GridChoice } from "./grid-choice";

export const generateMetadata = (): Promise<Metadata> =>
  linkPreview(t("Solve together"), t("One sudoku grid, shared with your friends."));

export default function CoopPage(): ReactNode {
  return <GridChoice />;
}
