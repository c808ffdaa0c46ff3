import type { Mode } from "@/lib/room/modes";
import type { InRoom } from "../_play/context";
import { lazily, type Lazy } from "../_ui/lazily";

type Panel = Lazy<InRoom>;

/** What a mode puts around its board. */
interface Panels {
  /** Takes the whole page until the round starts. */
  readonly Lobby?: Panel;
  /** Stands in the board's place until the player starts. */
  readonly Intro?: Panel;
  /** Beside the board while there is something to play. */
  readonly Rivals?: Panel;
  /** Beside the board throughout. */
  readonly Side?: Panel;
  /** Inside the finish card. */
  readonly Result: Panel;
}

/* A game's page loads only the panels that it shows. */
const intros = () => import("./intros");
const race = () => import("./race-panels");
const results = () => import("./whats-next");

export const PANELS: Readonly<Record<Mode, Panels>> = {
  solo: {
    Side: lazily(async () => (await import("./solo-side")).SoloSide),
    Result: lazily(async () => (await results()).SoloNext),
  },
  race: {
    Lobby: lazily(async () => (await race()).Lobby),
    Rivals: lazily(async () => (await race()).Rivals),
    Side: lazily(async () => (await race()).RaceSide),
    Result: lazily(async () => (await results()).RaceNext),
  },
  coop: {
    Side: lazily(async () => (await import("./shared-side")).TeamSide),
    Result: lazily(async () => (await results()).TeamNext),
  },
  daily: {
    Intro: lazily(async () => (await intros()).DailyIntro),
    Result: lazily(async () => (await results()).DailyNext),
  },
  ghost: {
    Intro: lazily(async () => (await intros()).GhostIntro),
    Rivals: lazily(async () => (await import("./ghost-rival")).GhostRival),
    Result: lazily(async () => (await results()).GhostNext),
  },
};
