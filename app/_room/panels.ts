import type { Mode } from "@/lib/room/modes";
import { isFinal, isSupervisor } from "@/lib/room/room";
import type { RoomContext, RoomProps } from "../_play/context";
import { lazyComponent, type Lazy } from "../_ui/lazy-component";

type Panel = Lazy<RoomProps>;

/** What a mode puts around its board. */
interface Panels {
  /** Takes the whole page until the round starts. */
  readonly Lobby?: Panel;
  /** Stands in the board's place until the player starts. */
  readonly Intro?: Panel;
  /** Beside the board while there is something to play. */
  readonly Rivals?: Panel;
  /** Takes the board's place for a spectator. */
  readonly Overview?: Panel;
  /** There from the first round to the last, on the big screen too. */
  readonly Alerts?: Panel;
  /** Above the game, for somebody who has just come. */
  readonly Welcome?: Panel;
  /** Beside the board throughout. */
  readonly Side?: Panel;
  /** The result card. A race's takes the board's place, and any other the pad's. */
  readonly Result: Panel;
}

/* A game's page loads only the panels that it shows. */
const race = () => import("./race/panels");
const quick = () => import("./quick/panels");
const team = () => import("./coop/panels");
const Overview = lazyComponent(async () => (await import("./race/overview")).RaceOverview);

export const PANELS: Readonly<Record<Mode, Panels>> = {
  solo: {
    Side: lazyComponent(async () => (await import("./solo/solo-side")).SoloSide),
    Result: lazyComponent(async () => (await import("./solo/result")).SoloResult),
  },
  race: {
    Lobby: lazyComponent(async () => (await race()).Lobby),
    Rivals: lazyComponent(async () => (await race()).Rivals),
    Overview,
    Alerts: lazyComponent(async () => (await race()).Alerts),
    Side: lazyComponent(async () => (await race()).RaceSide),
    Result: lazyComponent(async () => (await import("./race/result")).RaceResult),
  },
  quick: {
    Lobby: lazyComponent(async () => (await quick()).QuickLobby),
    Rivals: lazyComponent(async () => (await quick()).Rivals),
    Overview,
    Alerts: lazyComponent(async () => (await quick()).Alerts),
    Side: lazyComponent(async () => (await quick()).QuickSide),
    Result: lazyComponent(async () => (await import("./quick/result")).QuickResult),
  },
  coop: {
    Alerts: lazyComponent(async () => (await team()).Alerts),
    Welcome: lazyComponent(async () => (await team()).TeamWelcome),
    Side: lazyComponent(async () => (await team()).TeamSide),
    Result: lazyComponent(async () => (await import("./coop/result")).TeamResult),
  },
  daily: {
    Intro: lazyComponent(async () => (await import("./daily/intro")).DailyIntro),
    Result: lazyComponent(async () => (await import("./daily/result")).DailyResultPanel),
  },
  ghost: {
    Intro: lazyComponent(async () => (await import("./ghost/intro")).GhostIntro),
    Rivals: lazyComponent(async () => (await import("./ghost/ghost-rival")).GhostRival),
    Result: lazyComponent(async () => (await import("./ghost/result")).GhostResult),
  },
};

const inClass = () => import("./class/panels");
const GENTLE: Partial<Panels> = {
  Rivals: lazyComponent(async () => (await inClass()).OwnProgress),
  Overview: lazyComponent(async () => (await inClass()).ClassOverview),
  Result: lazyComponent(async () => (await inClass()).ClassResult),
};
const EXTRA: Panels = {
  Side: lazyComponent(async () => (await inClass()).ExtraSide),
  Result: lazyComponent(async () => (await inClass()).ExtraResult),
};
const Pupils = lazyComponent(async () => (await import("./class/pupils")).Pupils);
const FinalOverview = lazyComponent(
  async () => (await import("./competition/final-grids")).FinalOverview,
);

/** A mode's panels, as the room's options change them. */
export function panelsOf({ visible: { room, me }, race: waitingIn }: RoomContext): Panels {
  if (waitingIn) return EXTRA;
  return {
    ...PANELS[room.mode],
    ...(room.options.gentle && GENTLE),
    ...(isSupervisor(room, me) && { Overview: Pupils }),
    ...(isFinal(room) && { Overview: FinalOverview }),
  };
}
