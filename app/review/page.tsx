import type { Metadata } from "next";
import type { ReactNode } from "react";
import { parseKey, pathOf } from "@/lib/links/key";
import { t } from "@/lib/words/words";
import { queryOf, type WithQuery } from "../_client/query";
import { ReviewLoader } from "../_review/round-review";
import { Link } from "../_shell/link";

export const generateMetadata = (): Metadata => ({ title: t("Replay") });

/** Looks back on a round without entering its room. */
export default async function ReviewPage(props: WithQuery): Promise<ReactNode> {
  const { room = "", round = "1", as } = await queryOf(props);
  // Anybody can write this address, and a room that began with a slash would lead to another site.
  const key = parseKey(room);
  const back = (
    <Link href={key.ok ? pathOf(key.value) : "/"} className="muted">
      {t("Back to the game")}
    </Link>
  );
  return <ReviewLoader room={room} round={round} as={as} back={back} />;
}
