import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pathOf } from "@/lib/room/key";
import { ReviewLoader } from "../_review/round-review";
import { Link } from "../_site/link";
import { queryOf, type WithQuery } from "../_site/query";

export const metadata: Metadata = { title: "Review" };

/** Looks back on a round without entering its room. */
export default async function ReviewPage(props: WithQuery): Promise<ReactNode> {
  const { room = "", round = "1" } = await queryOf(props);
  const back = (
    <Link href={pathOf(room)} className="muted">
      Back to the game
    </Link>
  );
  return <ReviewLoader room={room} round={round} back={back} />;
}
