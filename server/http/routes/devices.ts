import { Problem } from "@/lib/protocol/errors";
import type { SessionResponse } from "@/lib/protocol/http";
import { phrase } from "@/lib/words/words";
import { requireSession } from "../../access/callers";
import { hashOf } from "../../store/db/secrets";
import { type SignInSecret, TRANSFER_MINUTES } from "../../store/players/devices";
import { type RequestContext, route, type Route } from "../route";
import { sessionResponse } from "./players";

const UNKNOWN_CODE = phrase(
  "That code is not known. A code works once, and for {minutes} minutes.",
  { minutes: TRANSFER_MINUTES },
);
const UNKNOWN_KEY = phrase(
  "That key is not known. Check it for a slip. Making a new key ends the one before.",
);

/** Only wrong tries count, so that a class can sign in from one address. */
async function limitWrongTries<Found>(
  proof: SignInSecret,
  context: RequestContext,
  attempt: () => Promise<Found | null>,
): Promise<Found> {
  // Counted first, or any number could be tried at once.
  await context.spend("transfers");
  const found = await attempt();
  if (!found) throw new Problem("not-found", "code" in proof ? UNKNOWN_CODE : UNKNOWN_KEY);
  await context.refund("transfers");
  return found;
}

async function signIn(
  proof: SignInSecret,
  merge: boolean,
  context: RequestContext,
): Promise<SessionResponse> {
  const { store, changeFeed } = context.site;
  const merging = (merge ? await context.session() : null) ?? undefined;
  const session = await limitWrongTries(proof, context, () =>
    store.devices.signIn(proof, { label: context.device, merging }),
  );
  // A merge counts as a rename, which brings rooms and leaderboards up to date.
  if (merging) await changeFeed.poll();
  return sessionResponse(session, context);
}

export const DEVICE_ROUTES: readonly Route[] = [
  route("GET /api/me", async (_, context) => {
    const { players, devices } = context.site.store.reader;
    const session = requireSession(await context.session());
    return {
      holdings: await players.dataCountsOf(session.player.id),
      recoveryKeyMadeAt: await devices.recoveryKeyMadeAt(session.player.id),
      devices: await devices.of(session),
    };
  }),
  route("DELETE /api/me/devices/:id", async ({ id }, { site, session, setSession }) => {
    const { player, token } = requireSession(await session());
    if (!(await site.store.devices.signOut(player.id, id)))
      throw new Problem("not-found", phrase("That device is not signed in as you."));
    await site.changeFeed.poll();
    if (id === hashOf(token)) await setSession(null);
    return {};
  }),
  route("POST /api/me/transfer", async (_, { site, player }) =>
    site.store.devices.createTransfer((await player()).id),
  ),
  route("POST /api/me/recovery", async (_, { site, player }) => ({
    key: await site.store.devices.newRecoveryKey((await player()).id),
  })),
  route("POST /api/session/transfer", ({ code, merge }, context) =>
    signIn({ code }, merge, context),
  ),
  route("POST /api/session/recover", ({ key, merge }, context) => signIn({ key }, merge, context)),
  route("POST /api/session/preview", async ({ key, code }, context) => {
    const proof = key === undefined ? { code } : { key };
    return {
      player: await limitWrongTries(proof, context, () =>
        context.site.store.reader.devices.playerFor(proof),
      ),
    };
  }),
];
