import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { randomSeed } from "@/lib/links/random-names";
import { t } from "@/lib/words/words";
import { queryOf, type WithQuery } from "../_client/query";
import { PrintForm } from "./print-form";

export const generateMetadata = (): Metadata => ({ title: t("Print puzzles") });

export default async function PrintPage(props: WithQuery): Promise<ReactNode> {
  const { seed, ...choices } = await queryOf(props);
  // The seed goes in the address, so that a reload finds the answers to the sheet that was printed.
  if (seed === undefined)
    redirect(
      `/print?${new URLSearchParams({ seed: randomSeed(), per: "4", ...choices }).toString()}`,
    );
  return <PrintForm />;
}
