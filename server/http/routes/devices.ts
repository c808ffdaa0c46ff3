import { Problem } from "../../../lib/protocol/errors";
import type { OpenedSession } from "../../../lib/protocol/http";
import { required } from "../../callers";
import { type Proof, TRANSFER_MINUTES } from "../../store/devices";
import { hashOf } from "../../store/secrets";
import { type Call, route, type Route } from "../route";
import { opened } from "./players";

const UNKNOWN_CODE = `That code is not known. A code works once, and for ${TRANSFER_MINUTES} minutes.`;
const UNKNOWN_KEY =
  "That key is not known. Check it for a slip. Making a new key ends the one before.";

/** Only wrong tries count, so that a class can sign in from one address. */
async function tried<Found>(
  proof: Proof,
  call: Call,
  attempt: () => Promise<Found | null>,
): Promise<Found> {
  // Counted first, or any number could be tried at once.
  await call.spend("transfers");
  const found = await attempt();
  if (!found) throw new Problem("not-found", "code" in proof ? UNKNOWN_CODE : UNKNOWN_KEY);
  await call.refund("transfers");
  return found;
}

async function signIn(proof: Proof, merge: boolean, call: Call): Promise<OpenedSession> {
  const { store, renames } = call.site;
  const merging = (merge ? await call.session() : null) ?? undefined;
  const session = await tried(proof, call, () =>
    store.devices.signIn(proof, { label: call.device, merging }),
  );
  // A merge counts as a rename, which brings rooms and leaderboards up to date.
  if (merging) await renames.catchUp();
  return opened(session, call);
}

export const DEVICE_ROUTES: readonly Route[] = [
  route("GET /api/me", async (_, call) => {
    const { players, devices } = call.site.store.reader;
    const session = required(await call.session());
    return {
      holdings: await players.holdingsOf(session.player.id),
      recoveryKeyMadeAt: await devices.recoveryKeyMadeAt(session.player.id),
      devices: await devices.of(session),
    };
  }),
  route("DELETE /api/me/devices/:id", async ({ id }, { site, session, setSession }) => {
    const { player, token } = required(await session());
    if (!(await site.store.devices.signOut(player.id, id)))
      throw new Problem("not-found", "That device is not signed in as you.");
    await site.signOuts.catchUp();
    if (id === hashOf(token)) await setSession(null);
    return {};
  }),
  route("POST /api/me/transfer", async (_, { site, player }) =>
    site.store.devices.offerTransfer((await player()).id),
  ),
  route("POST /api/me/recovery", async (_, { site, player }) => ({
    key: await site.store.devices.newRecoveryKey((await player()).id),
  })),
  route("POST /api/session/transfer", ({ code, merge }, call) => signIn({ code }, merge, call)),
  route("POST /api/session/recover", ({ key, merge }, call) => signIn({ key }, merge, call)),
  route("POST /api/session/preview", async ({ key, code }, call) => {
    const proof = key === undefined ? { code } : { key };
    return {
      player: await tried(proof, call, () => call.site.store.reader.devices.holderOf(proof)),
    };
  }),
];
