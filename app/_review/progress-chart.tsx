import { memo, type ReactNode, useMemo } from "react";
import { formatTime } from "@/lib/basics/time";
import type { Review } from "@/lib/protocol/http";
import { sharesPlace } from "@/lib/room/race/standings";
import type { Ghost } from "@/lib/room/room";
import { countEmpty, countFilled, fromLine } from "@/lib/sudoku/grid";
import { formatDetails, formatOrdinal } from "@/lib/words/format";
import { t } from "@/lib/words/words";
import { describeHandicap } from "../_text/handicap";
import { colourOf, GHOST_SEAT, Name } from "../_ui/name";
import { boardOfPlayer, entrantsOf } from "./boards";
import styles from "./review.module.css";

/** So that lines differ in greyscale too. */
const DASHES = [undefined, "7 3", "2 3", "9 3 2 3"];

interface Line {
  readonly name: string;
  readonly avatar?: string;
  readonly seat: number;
  readonly outcome: string;
  /** Cells that a handicap had filled from the start. */
  readonly prefilled?: number;
  /** Each time that a cell became theirs, or stopped being so. */
  readonly marks: Ghost["marks"];
}

type Player = Review["players"][number];

function placeOf(player: Player, players: readonly Player[]): string | false {
  if (player.place === null || players.length < 2) return false;
  const place = formatOrdinal(player.place);
  return sharesPlace(player, players) ? t("joint {place}", { place }) : place;
}

function outcomeOf(player: Player, players: readonly Player[]): string {
  const { timeMs, gaveUp, helped, offline, headStartMs, share, late, digits } = player;
  const unfinished = gaveUp ? t("gave up") : digits === undefined && t("unfinished");
  const parts = [
    placeOf(player, players),
    digits !== undefined && t("{count, plural, one {# digit} other {# digits}}", { count: digits }),
    timeMs === null ? unfinished : formatTime(timeMs),
    timeMs !== null && late && t("too late to count"),
    share !== undefined && describeHandicap(share),
    headStartMs > 0 && t("{time} head start", { time: formatTime(headStartMs) }),
    helped && t("with help"),
    offline && t("timed offline"),
  ];
  return formatDetails(parts);
}

function linesOf(review: Review): Line[] {
  const { givens: common, ghost } = review;
  const players = entrantsOf(review);
  const lines = players.map((player): Line => {
    const { strokes, givens = common } = boardOfPlayer(review, player);
    const marks = strokes.map(
      ({ ms, cell, seat, digit }) =>
        [ms, cell, player.team === undefined ? seat === player.seat : digit !== 0] as const,
    );
    const prefilled = countFilled(fromLine(givens)) - countFilled(fromLine(common));
    return {
      name: player.name,
      avatar: player.avatar,
      seat: player.seat,
      outcome: outcomeOf(player, players),
      prefilled,
      marks,
    };
  });
  if (!ghost) return lines;
  const outcome = formatDetails([
    t("to beat: {time}", { time: formatTime(ghost.timeMs) }),
    ghost.helped && t("with help"),
  ]);
  return [
    ...lines,
    { name: ghost.name, avatar: ghost.avatar, seat: GHOST_SEAT, outcome, marks: ghost.marks },
  ];
}

/** A staircase of how many cells are filled, on axes that run from 0 to 100. */
function staircase({ marks, prefilled = 0 }: Line, durationMs: number, empty: number): string {
  const filled = new Set<number>();
  const height = (): string => (100 - (100 * (prefilled + filled.size)) / empty).toFixed(2);
  const start = `M0 ${height()}`;
  const steps = marks.map(([ms, cell, isFilled]) => {
    if (isFilled) filled.add(cell);
    else filled.delete(cell);
    return `H${((100 * ms) / Math.max(1, durationMs)).toFixed(2)}V${height()}`;
  });
  return start + steps.join("");
}

const Staircases = memo(function Staircases({
  lines,
  durationMs,
  empty,
}: {
  lines: readonly Line[];
  durationMs: number;
  empty: number;
}): ReactNode {
  return lines.map((line, index) => (
    <path
      key={index}
      data-seat={colourOf(line.seat)}
      d={staircase(line, durationMs, empty)}
      strokeDasharray={DASHES[index % DASHES.length]}
    />
  ));
});

export function ProgressChart({ review, ms }: { review: Review; ms: number }): ReactNode {
  const lines = useMemo(() => linesOf(review), [review]);
  const empty = countEmpty(fromLine(review.givens));
  return (
    <section className="stack">
      <h2 className="eyebrow">{t("Squares filled, out of {empty}", { empty })}</h2>
      <div dir="ltr">
        <svg
          className={styles.chart}
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label={t("A chart of everyone’s progress over time")}
        >
          <path className={styles.rules} d="M0 0h100M0 25h100M0 50h100M0 75h100M0 100h100" />
          <Staircases lines={lines} durationMs={review.durationMs} empty={empty} />
          <path
            className={styles.now}
            d={`M${(100 * ms) / Math.max(1, review.durationMs)} 0v100`}
          />
        </svg>
        <div className="row apart muted">
          <span>0:00</span>
          <span>{formatTime(review.durationMs)}</span>
        </div>
      </div>
      <ul className={styles.legend}>
        {lines.map(({ name, avatar, seat, outcome }, index) => (
          <li key={index} data-seat={colourOf(seat)}>
            <svg width={26} height={4} aria-hidden>
              <path d="M0 2h26" strokeDasharray={DASHES[index % DASHES.length]} />
            </svg>
            <Name name={name} avatar={avatar} seat={seat} />
            <span className="muted">{outcome} </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
