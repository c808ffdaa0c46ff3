import type { Session } from "../protocol/http";
import { api } from "./api";
import { Observable } from "./observable";
import { keep, recall } from "./storage";

export type Player = Session["player"];

/** Who this browser is. The token itself stays in its cookie. */
export const identity = new Observable<Player | null>(null);

let signingIn: Promise<Player> | null = null;

export function become({ player }: Session): Player {
  keep("player", player);
  identity.set(player);
  signingIn = Promise.resolve(player);
  return player;
}

/** The player that the cookie names, or else a new guest. */
export function signIn(afresh = false): Promise<Player> {
  if (afresh) signingIn = null;
  signingIn ??= api<Session>("session", {}).then(become, (error: unknown) => {
    signingIn = null;
    throw error;
  });
  return signingIn;
}

export const lastKnownPlayer = (): Player | null => recall("player") as Player | null;

export const rename = async (name: string): Promise<Player> =>
  become(await api<Session>("session", { name }));
