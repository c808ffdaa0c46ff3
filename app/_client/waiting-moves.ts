import { lastKnownPlayer } from "@/lib/client/identity";
import { roomsWithWaiting } from "@/lib/client/outbox";
import { toast } from "../_ui/toast";

const CHECK_EVERY_MS = 2000;

/** While online, sends the moves that other pages have left on the device. */
export function watchWaitingMoves(signal: AbortSignal): void {
  let before: string[] = [];
  async function check(): Promise<void> {
    const [earlier, waiting] = [before, roomsWithWaiting(lastKnownPlayer()?.id ?? "")];
    before = waiting;
    // Wait for a second check, since another tab may be sending the move right now.
    if (!navigator.onLine || !waiting.some((room) => earlier.includes(room))) return;
    const { sendWaitingMoves } = await import("@/lib/client/send-waiting");
    sendWaitingMoves(() =>
      toast(
        "Some moves that you made offline were not made: a newer digit was there, or the round was over.",
      ),
    );
  }
  // If the script can't be loaded, the next check tries again.
  const timer = setInterval(() => void check().catch(() => undefined), CHECK_EVERY_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  void check();
}
