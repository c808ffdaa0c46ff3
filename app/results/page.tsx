import type { Metadata } from "next";
import type { ReactNode } from "react";
import { t } from "@/lib/words/words";
import { queryOf, type WithQuery } from "../_client/query";
import { Results } from "./results";

export const generateMetadata = (): Metadata => ({ title: t("Results") });

export default async function ResultsPage(props: WithQuery): Promise<ReactNode> {
  const { room = "" } = await queryOf(props);
  return <Results room={room} />;
}
