import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { isDay } from "@/lib/basics/dates";
import { DAILY_DIFFICULTIES, FEATURED_DIFFICULTY } from "@/lib/room/daily";
import { formatList } from "@/lib/words/format";
import { t } from "@/lib/words/words";
import { queryOf, type WithQuery } from "../_client/query";
import { ErrorPage } from "../_shell/error-page";
import { linkPreview } from "../_shell/link-preview";
import { DailyHub } from "./daily-hub";

export const generateMetadata = (): Promise<Metadata> =>
  linkPreview(
    t("Daily puzzles and leaderboard"),
    t("One puzzle for everyone, and one attempt each."),
  );

export default async function DailyPage(props: WithQuery): Promise<ReactNode> {
  const today = (await headers()).get("x-today") ?? "";
  const { difficulty = FEATURED_DIFFICULTY, date: asked = "today" } = await queryOf(props);
  const date = asked === "today" ? today : asked;
  if (!DAILY_DIFFICULTIES.some((each) => each === difficulty))
    return (
      <ErrorPage title={t("No such puzzle")}>
        {t("The difficulty must be {names}.", { names: formatList(DAILY_DIFFICULTIES, "or") })}
      </ErrorPage>
    );
  if (!isDay(date) || date > today)
    return (
      <ErrorPage title={t("No such day")}>
        {t("The date must be one that has begun, written like {today}.", { today })}
      </ErrorPage>
    );
  return <DailyHub servedOn={today} />;
}
