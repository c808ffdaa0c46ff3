import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { InRoom } from "../../_play/context";
import { Dialog } from "../../_ui/dialog";
import { lazily } from "../../_ui/lazily";

const Sheet = lazily(async () => (await import("./sheet")).Sheet);

export function SheetButton({ context, children }: InRoom & { children: ReactNode }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button onClick={() => setIsOpen(true)}>
        <SlidersHorizontal /> {children}
      </button>
      {isOpen && (
        <Dialog title="This room" onClose={() => setIsOpen(false)}>
          <Sheet context={context} />
        </Dialog>
      )}
    </>
  );
}
