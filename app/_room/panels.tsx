import type { ReactNode } from "react";
import type { Mode } from "@/lib/room/modes";
import { Chat } from "./chat";
import type { InRoom } from "./context";
import { NextRound } from "./next-round";
import { People } from "./people";
import { GhostRival, Rivals } from "./rivals";
import { DealForm } from "./seed-form";
import { SoloSide } from "./solo-side";
import { Shares, Standings } from "./standings";
import { DailyIntro, GhostIntro } from "./veils";
import { DailyNext, GhostNext, SoloNext } from "./whats-next";

/** What a mode puts around its board. */
interface Panels {
  /** Stands in the board's place until the player starts. A lobby is a page of its own. */
  readonly Intro?: (props: InRoom) => ReactNode;
  /** Beside the board while there is something to play. */
  readonly Rivals?: (props: InRoom) => ReactNode;
  /** Beside the board throughout. */
  readonly Side?: (props: InRoom) => ReactNode;
  /** Inside the finish card. */
  readonly Result: (props: InRoom) => ReactNode;
}

export const PANELS: Readonly<Record<Mode, Panels>> = {
  solo: { Side: ({ context }) => <SoloSide roomKey={context.roomKey} />, Result: SoloNext },
  race: {
    Rivals,
    Side: ({ context }) => (
      <>
        <People context={context} invitation="Race me at sudoku!" />
        <Chat context={context} />
      </>
    ),
    Result: ({ context }) => (
      <>
        <Standings context={context} />
        <NextRound context={context} label="Rematch" />
      </>
    ),
  },
  coop: {
    Side: ({ context }) => (
      <>
        <People context={context} invitation="Solve this sudoku with me!" />
        <DealForm context={context} />
        <Chat context={context} />
      </>
    ),
    Result: ({ context }) => (
      <>
        <Shares visible={context.visible} />
        <NextRound context={context} label="Next puzzle" />
      </>
    ),
  },
  daily: { Intro: DailyIntro, Result: DailyNext },
  ghost: { Intro: GhostIntro, Rivals: GhostRival, Result: GhostNext },
};
