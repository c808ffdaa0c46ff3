import { identity, lastKnownPlayer } from "@/lib/client/identity";
import { roomsWithWaiting } from "@/lib/client/outbox";
import { needsSpare } from "@/lib/client/spare-puzzles";
import { t } from "@/lib/words/words";
import { toast } from "../_ui/toast";
import { myDifficulty } from "./my-difficulty";
import { canOpenOffline } from "./service-worker";

const CHECK_EVERY_MS = 2000;

const load = () => import("@/lib/client/background-rooms");

/** While online, sends the moves that other pages have left on the device, and keeps new puzzles on it. */
export function startBackgroundSync(signal: AbortSignal): void {
  let before: string[] = [];
  async function sendMoves(): Promise<void> {
    const [earlier, waiting] = [before, roomsWithWaiting(lastKnownPlayer()?.id ?? "")];
    before = waiting;
    // Wait for a second check, since another tab may be sending the move right now.
    if (!navigator.onLine || !waiting.some((room) => earlier.includes(room))) return;
    (await load()).sendWaitingMoves(() =>
      toast(
        t(
          "Some moves that you made offline were not made: a newer digit was there, or the round was over.",
        ),
      ),
    );
  }
  async function keepSpares(): Promise<void> {
    const isWanted = canOpenOffline() && navigator.onLine && !document.hidden && identity.get();
    if (isWanted && needsSpare(myDifficulty())) (await load()).fetchSpare(myDifficulty());
  }
  // If the script can't be loaded, the next check tries again.
  const check = (): void => void Promise.allSettled([sendMoves(), keepSpares()]);
  const timer = setInterval(check, CHECK_EVERY_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  check();
}
