import type { Metadata } from "next";
import type { ReactNode } from "react";
import { secureDice } from "@/lib/basics/codes";
import { drawSeed } from "@/lib/room/seed";
import { queryOf, type WithQuery } from "../_site/query";
import { PrintShop } from "./print-shop";

export const metadata: Metadata = { title: "Print puzzles" };

export default async function PrintPage(props: WithQuery): Promise<ReactNode> {
  const { seed } = await queryOf(props);
  return <PrintShop seed={seed ?? drawSeed(secureDice)} isSingle={seed !== undefined} />;
}
