import { type ComponentProps, type ReactNode, useRef, useState } from "react";
import { toastError } from "./toast";

/** Runs something once at a time. `isBusy` holds until it has ended, however it ends. */
export function useAction(): { isBusy: boolean; run: (act: () => unknown) => Promise<void> } {
  const [isBusy, setIsBusy] = useState(false);
  // State updates one render late, and a second press may come sooner.
  const isRunning = useRef(false);
  async function run(act: () => unknown): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setIsBusy(true);
    try {
      await act();
    } finally {
      isRunning.current = false;
      setIsBusy(false);
    }
  }
  return { isBusy, run };
}

/** A button that does something which takes time or may fail. It shows that it is busy, and says what went wrong. */
export function ActionButton({
  action,
  ...props
}: Omit<ComponentProps<"button">, "onClick"> & { action: () => unknown }): ReactNode {
  const { isBusy, run } = useAction();
  // Not `disabled`, which would take the keyboard's focus away.
  return (
    <button
      {...props}
      aria-busy={isBusy || undefined}
      onClick={() => void run(action).catch(toastError)}
    />
  );
}
