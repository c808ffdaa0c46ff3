import type { ReactNode } from "react";
import { fromLine } from "@/lib/sudoku/grid";
import { t } from "@/lib/words/words";
import { usePosition, useUrlState } from "../_client/url-state";
import { Playback } from "../_ui/playback";
import { SearchPanel, STRATEGY_NAMES } from "./search-panel";
import { useSearch } from "./use-search";
import styles from "./walkthrough.module.css";

export function ProgramSearches({ puzzle }: { puzzle: string }): ReactNode {
  const [position, seek] = usePosition("move", 0);
  const url = useUrlState();
  const strategies = [
    url.pick("left", STRATEGY_NAMES, "legal"),
    url.pick("right", STRATEGY_NAMES, "fewest-first"),
  ];
  const move = Math.floor(position);
  const searches = [useSearch(puzzle, strategies[0], move), useSearch(puzzle, strategies[1], move)];
  const length = Math.max(...searches.map(({ end }) => end?.moves ?? 0));
  return (
    <main className="page">
      <div className="columns">
        <div className="stack">
          <h1>{t("How a program solves it")}</h1>
          <p className="muted">{t("Two ways to search, side by side. Press play.")}</p>
        </div>
        <Playback
          position={position}
          length={length}
          stride={1}
          speeds={[2, 20, 200, 1000]}
          positionText={t("Move {move, number}", { move: Math.min(move, length) })}
          onSeek={seek}
        />
      </div>
      <div className={styles.pair}>
        {["left", "right"].map((side, index) => (
          <SearchPanel
            key={side}
            side={side}
            givens={fromLine(puzzle)}
            strategy={strategies[index]}
            search={searches[index]}
            onSeek={seek}
            onStrategy={(strategy) => {
              url.set({ [side]: strategy });
              seek(0);
            }}
          />
        ))}
      </div>
    </main>
  );
}
