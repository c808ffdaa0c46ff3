import { identity, lastKnownPlayer } from "@/lib/client/identity";
import type { ResponseOf } from "@/lib/protocol/routes";
import { useSyncExternalStore } from "react";
import { type ApiQuery, useApi } from "../_client/use-api";

const KEEPS_UP = { refreshInterval: 5000 };

/** Whether this browser has played here. Undefined on the server. A mere look makes nobody a player. */
export const useIsReturning = (): boolean | undefined =>
  useSyncExternalStore(
    identity.subscribe,
    () => lastKnownPlayer() !== null,
    () => undefined,
  );

export const useWaiting = (): ApiQuery<ResponseOf<"GET /api/me/waiting">> =>
  useApi("GET /api/me/waiting", useIsReturning() ? {} : null, KEEPS_UP);
