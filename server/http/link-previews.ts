import type { IncomingMessage, ServerResponse } from "node:http";
import { keyInPath, parseKey } from "@/lib/links/key";
import { Problem } from "@/lib/protocol/errors";
import type { Invitation } from "@/lib/protocol/invitation";
import { modeOf } from "@/lib/room/modes";
import type { Site } from "../site";

/** Who is asking whom to what. A page is still served if that can't be read. */
export async function invitationAt(
  { store, onError }: Site,
  pathname: string,
): Promise<Invitation> {
  const { invitations } = store.reader;
  const [key, club] = [keyInPath(pathname), /^\/clubs\/(\w+)$/.exec(pathname)?.[1]];
  try {
    if (club !== undefined) return await invitations.toClub(club);
    const isInvitation =
      key.ok && (modeOf(key.value).isHosted || modeOf(key.value).puzzle === "recording");
    return isInvitation ? await invitations.toRoom(key.value) : {};
  } catch (error) {
    onError(error);
    return {};
  }
}

/** Null for a room that has no puzzle to show, and for a caller who has asked too often. */
async function pictureOf(
  site: Site,
  request: IncomingMessage,
  room: string,
): Promise<Buffer | null> {
  const key = parseKey(room);
  if (!key.ok || modeOf(key.value).puzzle === "drawn") return null;
  try {
    await site.limiter.spend("generations", site.callers.of(request));
    const { givens, rules } =
      (await site.store.reader.invitations.puzzleIn(key.value)) ??
      (await site.dealer.first(site.daily.resolve(key.value)));
    const { run } = site.solvers.tools.for(() => ({ id: "previews" }));
    return givens && Buffer.from(await run("patternPicture", givens, rules), "base64");
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
}

/** Answers `/preview.png?room=KEY` with the pattern of that room's puzzle, and never a digit. */
export async function sendPreviewPicture(
  site: Site,
  request: IncomingMessage,
  response: ServerResponse,
  url: URL,
): Promise<void> {
  const picture = await pictureOf(site, request, url.searchParams.get("room") ?? "");
  if (!picture) return void response.writeHead(307, { location: "/unfurl.png" }).end();
  // A room's puzzle changes with each round.
  response
    .writeHead(200, { "content-type": "image/png", "cache-control": "max-age=60" })
    .end(picture);
}
