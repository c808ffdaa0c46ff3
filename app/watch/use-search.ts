import { useEffect, useEffectEvent } from "react";
import type { ResponseOf } from "@/lib/protocol/routes";
import { SearchPlayback } from "@/lib/sudoku/search-playback";
import {
  MOVES_PER_PAGE,
  type SearchEnd,
  type SearchState,
  type Strategy,
  type TraceStep,
  INITIAL_SEARCH_STATE,
} from "@/lib/sudoku/strategy";
import { type ApiQuery, useApi } from "../_client/use-api";
import { useDebounced } from "../_ui/use-debounced";

export interface Search {
  readonly state: SearchState;
  readonly lastStep?: TraceStep;
  readonly end?: SearchEnd;
  /** The requested moves haven't loaded yet, so `state` is from another point. */
  readonly isBehind: boolean;
  readonly error?: string;
}

/** A dragged slider passes hundreds of pages, and only the one where it rests is worth asking for. */
const SETTLE_MS = 150;

type Page = ResponseOf<"POST /api/trace">;

const NO_MOVES: Page = { steps: [], solved: false };

const reaches = ({ start = INITIAL_SEARCH_STATE, steps }: Page, move: number): boolean =>
  move >= start.moves && move <= start.moves + steps.length;

/** The search after this move, or as near to it as the page goes. */
function replay(
  { start = INITIAL_SEARCH_STATE, steps }: Page,
  move: number,
): Pick<Search, "state" | "lastStep"> {
  const taken = steps.slice(0, Math.max(0, move - start.moves));
  const follower = new SearchPlayback(start);
  for (const step of taken) follower.take(step);
  return { state: follower.state, lastStep: taken.at(-1) };
}

const fallsShort = (page?: Page): boolean =>
  page?.end?.status === "searching" && page.steps.length === 0;

/** The server searches only so far for each request, so this asks until it has got to `from`. */
function usePage(
  puzzle: string,
  strategy: Strategy,
  from: number | null,
  options?: { keepPreviousData: boolean },
): ApiQuery<Page> {
  const page = useApi(
    "POST /api/trace",
    from === null ? null : { puzzle, strategy, from },
    options,
  );
  const askAgain = useEffectEvent(page.reload);
  const isShort = fallsShort(page.data) && !page.isPrevious && page.error === undefined;
  useEffect(() => {
    let isWanted = isShort;
    async function keepAsking(): Promise<void> {
      while (isWanted) if (!fallsShort(await askAgain())) return;
    }
    void keepAsking();
    return () => void (isWanted = false);
  }, [isShort, puzzle, strategy, from]);
  return page;
}

const PAST_THE_END = Number.MAX_SAFE_INTEGER;

/** A search as it stands after so many moves. They come a page at a time, one page ahead of need. */
export function useSearch(puzzle: string, strategy: Strategy, move: number): Search {
  const last = usePage(puzzle, strategy, PAST_THE_END);
  const end = last.data?.end;
  const ifAny = (from: number): number | null => (end && from < end.moves ? from : null);
  const pageStart = MOVES_PER_PAGE * Math.floor(Math.max(0, move - 1) / MOVES_PER_PAGE);
  const settled = useDebounced(pageStart, SETTLE_MS);
  const here = usePage(puzzle, strategy, ifAny(settled), { keepPreviousData: true });
  const next = usePage(puzzle, strategy, ifAny(settled + MOVES_PER_PAGE));
  const error = last.error ?? here.error;

  if (!end) return { state: INITIAL_SEARCH_STATE, isBehind: true, error };
  if (move >= end.moves) return { state: end, end, isBehind: end.status === "searching", error };
  const pages = [here.isPrevious ? undefined : here.data, next.data, NO_MOVES];
  const page = pages.find((each) => each && reaches(each, move));
  return { ...replay(page ?? here.data ?? NO_MOVES, move), end, isBehind: !page, error };
}
