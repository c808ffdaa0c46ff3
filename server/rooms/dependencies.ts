import type { Instant } from "@/lib/basics/time";
import type { PlayerId } from "@/lib/room/room";
import type { Paces } from "@/lib/room/time/pace";
import type { SimulatedSolve } from "@/lib/solver/grading/simulated-solves";
import type { Puzzle } from "@/lib/solver/puzzle";
import type { DigitSet } from "@/lib/sudoku/digit-set";
import type { Hint } from "@/lib/sudoku/explanation";
import type { Grid } from "@/lib/sudoku/grid";
import type { Rules } from "@/lib/sudoku/rules";
import type { Work } from "@/lib/sudoku/work";
import type { DailyRules } from "../daily/daily-rules";
import type { RoomLog } from "../log/room-log";
import type { ProfileLookup } from "../names/display-profile";
import type { Dealer } from "../puzzles/dealer";
import type { Bus } from "../runtime/bus";
import type { NodeChannel } from "../runtime/cluster";
import type { SeenPuzzles } from "../store/games/seen-puzzles";
import type { Broadcast } from "./connections/connection";
import type { Nodes } from "./connections/nodes";

export interface RoomDependencies {
  readonly log: RoomLog;
  readonly dealer: Dealer;
  readonly daily: Pick<DailyRules, "isRanked" | "closeIfOverdue">;
  readonly seenPuzzles: Pick<SeenPuzzles, "shownTo" | "hasFinished">;
  readonly nodes: Nodes;
  readonly hint: (puzzle: Puzzle, grid: Grid, ruledOut: readonly DigitSet[]) => Promise<Hint>;
  /** A puzzle's givens, and enough more to leave this share of its expected time. */
  readonly addGivens: (puzzle: Puzzle, share: number, bias: number) => Promise<Grid>;
  readonly workOf: (givens: Grid, rules?: Rules) => Promise<Work>;
  /** `count` different solves of these givens, for computers to follow. */
  readonly planSolves: (givens: Grid, count: number, rules?: Rules) => Promise<SimulatedSolve[]>;
  readonly pacesOf: (players: readonly PlayerId[]) => Promise<Paces>;
  readonly randomName: () => string;
  readonly profilesOf: ProfileLookup;
  /** The games' clock, which never jumps. */
  readonly now: () => Instant;
  readonly otherNodes: NodeChannel;
  readonly broadcast: Broadcast;
  readonly bus: Bus;
  readonly onError: (error: unknown) => void;
}
