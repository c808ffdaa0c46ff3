import type { Room } from "@/lib/room/room";
import { sentences, t } from "@/lib/words/words";

export const describeCompetition = ({ options: { finalists } }: Room): string =>
  sentences(
    finalists === null
      ? t("Most points wins.")
      : t("The best {count} on points play a final.", { count: finalists }),
    t("Ties are broken by total time."),
  );
