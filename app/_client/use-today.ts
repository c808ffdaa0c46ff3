import type { Daily } from "@/lib/protocol/http";
import { type ApiQuery, useApi } from "./use-api";

/** The site's date, my streak and my results for today. Parts of a page share one request. */
export const useToday = (isNeeded = true): ApiQuery<Daily> =>
  useApi("GET /api/daily", isNeeded ? { from: "today" } : null);
