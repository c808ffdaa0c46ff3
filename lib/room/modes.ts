import { LIMITS } from "./limits";

export const MODES = ["solo", "race", "coop", "daily", "ghost", "quick"] as const;
export type Mode = (typeof MODES)[number];

interface ModeRules {
  /** Everyone with the link meets in one room. Otherwise each has their own. */
  readonly isShared: boolean;
  /** A room among friends, with a host, chat and a code. */
  readonly isHosted: boolean;
  /** The site picks who meets: rude names are replaced, the barred are kept out, and leavers lose their lanes. */
  readonly isAmongStrangers: boolean;
  /** How many can play at once. */
  readonly lanes: number;
  /** All players write on one board. Otherwise each has their own, unless the host has made teams. */
  readonly isOneTeam: boolean;
  /** What the name in a room's key is. For a `drawn` puzzle it is only an id. */
  readonly puzzle: "seed" | "drawn" | "day" | "recording";
  /** `lobby` is a countdown that the host starts once people have gathered; `by-itself` needs no host. */
  readonly start: "at-once" | "on-request" | "countdown" | "lobby" | "by-itself";
  /**
   * How time is counted. `attended`: while a player has the board on screen. `race`: from start to finish,
   * where an offline finish is timed by the device. `arrival`: until the last move reaches the server.
   */
  readonly clock: "attended" | "race" | "arrival";
  /** Hints, checks and going back to a mistake. */
  readonly help: "always" | "if-allowed" | "never";
  /** Whether the setting that shows mistakes at once applies. */
  readonly canShowMistakes: boolean;
  readonly canPause: boolean;
  readonly canGiveUp: boolean;
  readonly hasPlaces: boolean;
  readonly canChallenge: boolean;
  readonly flagsSpeed: boolean;
}

const RULES: Readonly<Record<Mode, ModeRules>> = {
  solo: {
    isShared: false,
    isHosted: false,
    isAmongStrangers: false,
    lanes: 1,
    isOneTeam: false,
    puzzle: "seed",
    start: "at-once",
    clock: "attended",
    help: "always",
    canShowMistakes: true,
    canPause: true,
    canGiveUp: false,
    hasPlaces: false,
    canChallenge: true,
    flagsSpeed: true,
  },
  race: {
    isShared: true,
    isHosted: true,
    isAmongStrangers: false,
    lanes: LIMITS.players,
    isOneTeam: false,
    puzzle: "seed",
    start: "lobby",
    clock: "race",
    help: "if-allowed",
    canShowMistakes: false,
    canPause: false,
    canGiveUp: true,
    hasPlaces: true,
    canChallenge: true,
    flagsSpeed: false,
  },
  coop: {
    isShared: true,
    isHosted: true,
    isAmongStrangers: false,
    lanes: LIMITS.players,
    isOneTeam: true,
    puzzle: "seed",
    start: "at-once",
    clock: "attended",
    help: "always",
    canShowMistakes: true,
    canPause: false,
    canGiveUp: false,
    hasPlaces: false,
    canChallenge: false,
    flagsSpeed: false,
  },
  daily: {
    isShared: false,
    isHosted: false,
    isAmongStrangers: false,
    lanes: 1,
    isOneTeam: false,
    puzzle: "day",
    start: "on-request",
    clock: "arrival",
    help: "always",
    canShowMistakes: false,
    canPause: false,
    canGiveUp: true,
    hasPlaces: false,
    canChallenge: false,
    flagsSpeed: true,
  },
  ghost: {
    isShared: false,
    isHosted: false,
    isAmongStrangers: false,
    lanes: 1,
    isOneTeam: false,
    puzzle: "recording",
    start: "countdown",
    clock: "race",
    help: "never",
    canShowMistakes: false,
    canPause: false,
    canGiveUp: true,
    hasPlaces: false,
    canChallenge: true,
    flagsSpeed: false,
  },
  quick: {
    isShared: true,
    isHosted: false,
    isAmongStrangers: true,
    lanes: 4,
    isOneTeam: false,
    puzzle: "drawn",
    start: "by-itself",
    clock: "arrival",
    help: "never",
    canShowMistakes: false,
    canPause: false,
    canGiveUp: true,
    hasPlaces: true,
    canChallenge: true,
    flagsSpeed: true,
  },
};

const COMPETITION: ModeRules = { ...RULES.race, clock: "arrival", help: "never" };

/** Given a room, this allows for a competition: a race with a set number of rounds. */
export const modeOf = (room: {
  readonly mode: Mode;
  readonly options?: { readonly rounds: number | null };
}): ModeRules => (room.options?.rounds ? COMPETITION : RULES[room.mode]);

export const modesWhere = (holds: (mode: ModeRules) => boolean): Mode[] =>
  MODES.filter((mode) => holds(RULES[mode]));
