import { Observable } from "../basics/observable";
import { Problem } from "../protocol/errors";
import type { OpenedSession } from "../protocol/http";
import type { AnswerOf, InputOf, RouteName } from "../protocol/routes";
import type { PlayerId } from "../room/room";
import { call, noteStale } from "./api";
import { keep, keysUnder, onKeptElsewhere, recall } from "./storage";

export type Player = OpenedSession["player"];

/** Who this browser is. The token itself stays in its cookie. */
export const identity = new Observable<Player | null>(null);

/** Set once on each device, when the operator has given its player this name. */
export const givenName = new Observable<string | null>(null);

const cookiesBlocked = (): Problem =>
  new Problem(
    "forbidden",
    "This browser is blocking cookies. The site needs one to know which games are yours: allow it, and reload.",
  );

let signingIn: Promise<Player> | null = null;
/** The player whom the server last didn't know, until it has accepted their replacement. */
let rejected: PlayerId | null = null;

export const lastKnownPlayer = (): Player | null => recall("player") as Player | null;

/** Takes the games, names and chat of a player off this device. */
export function forgetPlayer(id = lastKnownPlayer()?.id): void {
  const theirs = ["outbox", "game", "time"].flatMap((kind) => keysUnder(`${kind}:${String(id)}:`));
  const sites = keysUnder("site:").filter((key) => recall(key) === id);
  for (const key of ["player", "named", "replica", ...theirs, ...sites]) keep(key, null);
}

/** Whether this player has chosen a name, or has said on this device that the made-up one will do. */
export const hasChosenName = (player: PlayerId): boolean => recall("named") === player;
export const noteNameChosen = (player: PlayerId): void => keep("named", player);

/** Games are stored by player, and players by site. So another site at this address erases nothing of the first's. */
export function become({ player, site, unnamed, nameReplacedAt }: OpenedSession): Player {
  const before = identity.get();
  const replaced = recall(`site:${site}`) as PlayerId | null;
  if (replaced && replaced !== player.id) forgetPlayer(replaced);
  keep(`site:${site}`, player.id);
  keep("player", player);
  if (!unnamed) noteNameChosen(player.id);
  identity.set(player);
  if (nameReplacedAt && recall("name-replaced") !== nameReplacedAt) {
    keep("name-replaced", nameReplacedAt);
    givenName.set(player.name);
  }
  signingIn = Promise.resolve(player);
  if (before && before.id !== player.id) noteStale();
  return player;
}

/** The same after a merge, when moves that wait on this device still belong to its player. */
export function becomeMerged(session: OpenedSession): Player {
  const before = lastKnownPlayer()?.id ?? "";
  const waiting = keysUnder(`outbox:${before}:`).map((key) => [key, recall(key)] as const);
  const player = become(session);
  for (const [key, commands] of waiting) keep(key.replace(before, player.id), commands);
  return player;
}

/** The player that the cookie names, or else a new guest. */
export function signIn(): Promise<Player> {
  if (!navigator.cookieEnabled) return Promise.reject(cookiesBlocked());
  signingIn ??= call("POST /api/session", {}).then(become, (error: unknown) => {
    signingIn = null;
    throw error;
  });
  return signingIn;
}

/**
 * For when the server doesn't know this player, as after their data was deleted. If it doesn't know their
 * replacement either, the cookie isn't being kept, and more guests would be no use.
 */
export function signInAgain({ id }: Player): Promise<Player> {
  if (rejected !== null && rejected !== id) return Promise.reject(cookiesBlocked());
  if (rejected === null) signingIn = null;
  rejected = id;
  return signIn();
}

export function noteAccepted(): void {
  rejected = null;
}

/** Calls the API as this browser's player. */
export async function api<Name extends RouteName>(
  name: Name,
  input: InputOf<Name>,
): Promise<AnswerOf<Name>> {
  const player = await signIn();
  try {
    return await call(name, input);
  } catch (error) {
    if (!(error instanceof Problem && error.code === "unauthenticated")) throw error;
  }
  const replacement = await signInAgain(player);
  try {
    const answer = await call(name, input);
    noteAccepted();
    return answer;
  } catch (error) {
    if (error instanceof Problem && error.code === "unauthenticated")
      await signInAgain(replacement);
    else noteAccepted();
    throw error;
  }
}

/** The same, for a call after which whatever the page has fetched may be wrong. */
export const change: typeof api = (name, input) => api(name, input).finally(noteStale);

export const rename = async (name: string): Promise<Player> =>
  become(await change("POST /api/session", { name }));

/** Finds out whether another device has changed this player's name. */
export function lookAtPlayerAgain(): void {
  if (identity.get() && rejected === null)
    call("POST /api/session", {}).then(become, () => undefined);
}

/** Follows a change of name or player that another tab makes. */
export const followOtherTabs = (): (() => void) =>
  onKeptElsewhere("player", () => {
    const player = lastKnownPlayer();
    signingIn = player && Promise.resolve(player);
    identity.set(player);
    noteStale();
  });
