import { modeOf } from "@/lib/room/modes";
import type { Room } from "@/lib/room/room";
import { sentences, t } from "@/lib/words/words";

export const endWarningOf = (room: Room): string =>
  sentences(
    t("It ends for everyone, finished or not."),
    modeOf(room).hasPlaces && t("Those who haven’t finished are placed by how far they got."),
  );
