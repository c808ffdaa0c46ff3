import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import { t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import { Dialog } from "../../_ui/dialog";
import { lazyComponent } from "../../_ui/lazy-component";

const RoomOptions = lazyComponent(async () => (await import("./room-options")).RoomOptions);

export function RoomOptionsButton({
  context,
  children,
}: RoomProps & { children: ReactNode }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button onClick={() => setIsOpen(true)}>
        <SlidersHorizontal /> {children}
      </button>
      {isOpen && (
        <Dialog title={t("People and options")} onClose={() => setIsOpen(false)}>
          <RoomOptions context={context} />
        </Dialog>
      )}
    </>
  );
}
