import type { ReactNode } from "react";
import type { RoomProps } from "@/app/_play/context";
import { pathOf } from "@/lib/links/key";
import { t } from "@/lib/words/words";

export const BigScreenLink = ({ context: { roomKey } }: RoomProps): ReactNode => (
  <a className="button" href={`${pathOf(roomKey)}?screen`} target="_blank">
    {t("Open the big screen")}
  </a>
);
