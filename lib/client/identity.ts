import { Observable } from "../basics/observable";
import { Problem } from "../protocol/errors";
import type { SessionResponse } from "../protocol/http";
import type { InputOf, ResponseOf, RouteName } from "../protocol/routes";
import type { PlayerId } from "../room/room";
import { phrase } from "../words/words";
import { fetchApi, invalidateCache } from "./api";
import { storage } from "./storage";

export type Player = SessionResponse["player"];

/** Who this browser is. The token itself stays in its cookie. */
export const identity = new Observable<Player | null>(null);

/** Set once on each device, when the operator has given its player this name. */
export const replacedName = new Observable<string | null>(null);

const cookiesBlocked = (): Problem =>
  new Problem(
    "forbidden",
    phrase(
      "This browser is blocking cookies. The site needs one to know which games are yours: allow it, and reload.",
    ),
  );

let signingIn: Promise<Player> | null = null;
/** The player whom the server didn't recognise, until it accepts their replacement. */
let rejected: PlayerId | null = null;

export const lastKnownPlayer = (): Player | null => storage.load("player") as Player | null;

/** Takes the games, names and chat of a player off this device. */
export function clearPlayerData(id = lastKnownPlayer()?.id): void {
  const theirs = ["outbox", "game", "time", "spare"].flatMap((kind) =>
    storage.keys(`${kind}:${String(id)}:`),
  );
  const sites = storage.keys("site:").filter((key) => storage.load(key) === id);
  for (const key of ["player", "named", "replica", ...theirs, ...sites]) storage.save(key, null);
}

/** Whether this player has chosen a name, or has said on this device that the made-up one will do. */
export const hasChosenName = (player: PlayerId): boolean =>
  nameConfirmed.get() === player || storage.load("named") === player;
/** The player who last confirmed their name in this tab. */
export const nameConfirmed = new Observable<PlayerId | null>(null);

export function markNameChosen(player: PlayerId): void {
  storage.save("named", player);
  nameConfirmed.set(player);
}

/**
 * Makes this browser a player. Data is saved by player and site, so another site at the same address
 * deletes none of it.
 */
export function setSession({ player, site, unnamed, nameReplacedAt }: SessionResponse): Player {
  const before = identity.get();
  const replaced = storage.load(`site:${site}`) as PlayerId | null;
  if (replaced && replaced !== player.id) clearPlayerData(replaced);
  storage.save(`site:${site}`, player.id);
  storage.save("player", player);
  if (!unnamed) markNameChosen(player.id);
  identity.set(player);
  if (nameReplacedAt && storage.load("name-replaced") !== nameReplacedAt) {
    storage.save("name-replaced", nameReplacedAt);
    replacedName.set(player.name);
  }
  signingIn = Promise.resolve(player);
  if (before && before.id !== player.id) invalidateCache();
  return player;
}

/** The same after a merge, when moves that wait on this device still belong to its player. */
export function setMergedSession(session: SessionResponse): Player {
  const before = lastKnownPlayer()?.id ?? "";
  const waiting = storage.keys(`outbox:${before}:`).map((key) => [key, storage.load(key)] as const);
  const player = setSession(session);
  for (const [key, commands] of waiting) storage.save(key.replace(before, player.id), commands);
  return player;
}

/** The player that the cookie names, or else a new guest. */
export function signIn(): Promise<Player> {
  if (!navigator.cookieEnabled) return Promise.reject(cookiesBlocked());
  signingIn ??= fetchApi("POST /api/session", {}).then(setSession, (error: unknown) => {
    signingIn = null;
    throw error;
  });
  return signingIn;
}

/**
 * Call this when the server doesn't recognise the player, as after a deletion. If it doesn't recognise the
 * replacement either, cookies are blocked, so no more guests are made.
 */
export function signInAgain({ id }: Player): Promise<Player> {
  if (rejected !== null && rejected !== id) return Promise.reject(cookiesBlocked());
  if (rejected === null) signingIn = null;
  rejected = id;
  return signIn();
}

export function markSignedIn(): void {
  rejected = null;
}

export async function api<Name extends RouteName>(
  name: Name,
  input: InputOf<Name>,
): Promise<ResponseOf<Name>> {
  const player = await signIn();
  try {
    return await fetchApi(name, input);
  } catch (error) {
    if (!(error instanceof Problem && error.code === "unauthenticated")) throw error;
  }
  const replacement = await signInAgain(player);
  try {
    const answer = await fetchApi(name, input);
    markSignedIn();
    return answer;
  } catch (error) {
    if (error instanceof Problem && error.code === "unauthenticated")
      await signInAgain(replacement);
    else markSignedIn();
    throw error;
  }
}

/** Like `api`, and then invalidates the cache. */
export const mutateApi: typeof api = (name, input) => api(name, input).finally(invalidateCache);

/** Set when a new name is one that strangers won't see, to the one that they will. */
export const standInName = new Observable<{ name: string } | null>(null);

export async function rename(name: string): Promise<Player & { isHidden: boolean }> {
  const session = await mutateApi("POST /api/session", { name });
  if (session.publicName !== undefined) standInName.set({ name: session.publicName });
  return { ...setSession(session), isHidden: session.publicName !== undefined };
}

export const changeAvatar = async (avatar: string): Promise<Player> =>
  setSession(await mutateApi("POST /api/session", { avatar }));

/** Finds out whether another device has changed this player's name or avatar. */
export function refreshPlayer(): void {
  if (identity.get() && rejected === null)
    fetchApi("POST /api/session", {}).then(setSession, () => undefined);
}

export const watchOtherTabs = (): (() => void) =>
  storage.subscribe("player", () => {
    const player = lastKnownPlayer();
    signingIn = player && Promise.resolve(player);
    identity.set(player);
    invalidateCache();
  });
