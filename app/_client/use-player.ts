import { useEffect } from "react";
import { identity, type Player, signIn } from "@/lib/client/identity";
import { useObservable } from "../_ui/hooks";

export function usePlayer(): Player | null {
  // Components that need the server show their own errors.
  useEffect(() => void signIn().catch(() => undefined), []);
  return useObservable(identity, null);
}
