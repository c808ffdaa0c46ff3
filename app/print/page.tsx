import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { secureDice } from "@/lib/basics/codes";
import { drawSeed } from "@/lib/room/draw";
import { queryOf, type WithQuery } from "../_site/query";
import { PrintShop } from "./print-shop";

export const metadata: Metadata = { title: "Print puzzles" };

export default async function PrintPage(props: WithQuery): Promise<ReactNode> {
  const { seed, ...choices } = await queryOf(props);
  // The seed goes in the address, so that a reload finds the answers to the sheet that was printed.
  if (seed === undefined)
    redirect(
      `/print?${new URLSearchParams({ seed: drawSeed(secureDice), per: "4", ...choices }).toString()}`,
    );
  return <PrintShop />;
}
