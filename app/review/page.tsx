import type { Metadata } from "next";
import type { ReactNode } from "react";
import { queryOf, type WithQuery } from "../_site/query";
import { ReviewLoader } from "./round-review";

export const metadata: Metadata = { title: "Review" };

export default async function ReviewPage(props: WithQuery): Promise<ReactNode> {
  const { room = "", round = "1" } = await queryOf(props);
  return <ReviewLoader room={room} round={round} />;
}
