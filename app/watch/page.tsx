import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { fromPuzzleText } from "@/lib/sudoku/puzzle-text";
import { t } from "@/lib/words/words";
import { queryOf, type WithQuery } from "../_client/query";
import { ErrorPage } from "../_shell/error-page";
import { Walkthrough } from "./walkthrough";

export const generateMetadata = (): Metadata => ({ title: t("The solution") });

export default async function WalkthroughPage(props: WithQuery): Promise<ReactNode> {
  const { puzzle = redirect("/bring") } = await queryOf(props);
  const clues = fromPuzzleText(puzzle);
  if (!clues)
    return (
      <ErrorPage title={t("That link leads nowhere")}>
        {t("A puzzle is written as 81 digits, or 36 or 16, with 0 for an empty square.")}
      </ErrorPage>
    );
  return <Walkthrough clues={clues} />;
}
