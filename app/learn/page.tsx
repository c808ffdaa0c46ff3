import type { Metadata } from "next";
import type { ReactNode } from "react";
import { unfurled } from "../_site/unfurl";
import { CHAPTERS } from "./lessons";
import { Syllabus } from "./syllabus";

export const generateMetadata = (): Promise<Metadata> =>
  unfurled("Learn sudoku", "Every technique, from the first single to chains, with practice.");

export default function LearnPage(): ReactNode {
  return (
    <main className="page narrow">
      <h1>Learn</h1>
      <Syllabus chapters={CHAPTERS} />
    </main>
  );
}
