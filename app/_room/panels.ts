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
  /** Takes the board's place for a spectator, and for a player who has stopped. */
  readonly Overview?: Lazy<InRoom & { onShowBoard: () => void }>;
  /** There from the first round to the last, on the big screen too. */
  readonly Ambience?: Panel;
  /** Beside the board throughout. */
  readonly Side?: Panel;
  /** Inside the finish card. */
  readonly Result: Panel;
}

/* A game's page loads only the panels that it shows. */
const intros = () => import("./intros");
const race = () => import("./race/panels");
const quick = () => import("./race/quick");
const team = () => import("./together/team-panels");
const results = () => import("./whats-next");

export const PANELS: Readonly<Record<Mode, Panels>> = {
  solo: {
    Side: lazily(async () => (await import("./solo-side")).SoloSide),
    Result: lazily(async () => (await results()).SoloNext),
  },
  race: {
    Lobby: lazily(async () => (await race()).Lobby),
    Rivals: lazily(async () => (await race()).Rivals),
    Overview: lazily(async () => (await results()).Overview),
    Ambience: lazily(async () => (await race()).Ambience),
    Side: lazily(async () => (await race()).RaceSide),
    Result: lazily(async () => (await results()).RaceNext),
  },
  quick: {
    Lobby: lazily(async () => (await quick()).Gathering),
    Rivals: lazily(async () => (await quick()).Rivals),
    Overview: lazily(async () => (await results()).Overview),
    Ambience: lazily(async () => (await quick()).Ambience),
    Side: lazily(async () => (await quick()).QuickSide),
    Result: lazily(async () => (await results()).QuickNext),
  },
  coop: {
    Ambience: lazily(async () => (await team()).Ambience),
    Side: lazily(async () => (await team()).TeamSide),
    Result: lazily(async () => (await results()).TeamNext),
  },
  daily: {
    Intro: lazily(async () => (await intros()).DailyIntro),
    Result: lazily(async () => (await import("./daily-next")).DailyNext),
  },
  ghost: {
    Intro: lazily(async () => (await intros()).GhostIntro),
    Rivals: lazily(async () => (await import("./ghost-rival")).GhostRival),
    Result: lazily(async () => (await results()).GhostNext),
  },
};
