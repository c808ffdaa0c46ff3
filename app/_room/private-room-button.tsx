import type { ReactNode } from "react";
import { pathOf, privateKey, type RoomKey } from "@/lib/links/key";
import { t } from "@/lib/words/words";
import { useNavigate } from "../_shell/link";
import { ActionButton } from "../_ui/button";

export function PrivateRoomButton({
  roomKey,
  className,
}: {
  roomKey: RoomKey;
  className?: string;
}): ReactNode {
  const navigate = useNavigate();
  return (
    <ActionButton className={className} action={() => navigate(pathOf(privateKey(roomKey)))}>
      {t("Open my own room")}
    </ActionButton>
  );
}
