import type { Metadata } from "next";
import type { ReactNode } from "react";
import { linkPreview } from "../_shell/link-preview";
import { GridChoice } from "./grid-choice";

export const generateMetadata = (): Promise<Metadata> =>
  linkPreview("Solve together", "One sudoku grid, shared with your friends.");

export default function CoopPage(): ReactNode {
  return <GridChoice />;
}
