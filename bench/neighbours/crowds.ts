import { setTimeout } from "node:timers/promises";
import { PAGE_VERSION } from "../../lib/protocol/version";
import { LIMITS } from "../../lib/room/limits";
import { newPlayer } from "../../tests/support/http";
import type { ServerProcess } from "../../tests/support/server-process";
import { loadPage } from "../realtime/page-load";
import { Wire } from "../realtime/wire";
import { type Scenario, upTo } from "./scenario";

type Kind = "pages" | "programs";

const SECONDS = 15;

export async function enter(url: string, room: string, token: string, kind: Kind): Promise<Wire> {
  const options = {
    version: PAGE_VERSION,
    client: token.slice(0, 17),
    reportsCaughtUp: true,
    batch: true,
    away: false,
    closed: [],
    shown: { round: 0, spans: [] },
  };
  const wire = new Wire(
    url,
    `room=${room}`,
    `40${JSON.stringify({ token, ...(kind === "pages" && options) })}`,
  );
  await wire.next('["snapshot"');
  return wire;
}

async function fullRoom(
  { url }: ServerProcess,
  kind: Kind,
): Promise<{ wires: Wire[]; again: () => Promise<Wire[]> }> {
  const [tokens, wires]: [string[], Wire[]] = [[], []];
  const join = (token: string): Promise<Wire> => enter(url, "coop/hard/full", token, kind);
  while (wires.length < LIMITS.players + LIMITS.spectators) {
    const { token } = await newPlayer(url);
    tokens.push(token);
    wires.push(await join(token));
  }
  return { wires, again: () => Promise.all(tokens.map(join)) };
}

export const cursors =
  (kind: Kind): Scenario =>
  async (server) => {
    const { wires } = await fullRoom(server, kind);
    return async () => {
      let frames = 0;
      wires[wires.length - 1].onFrame = () => frames++;
      await Promise.all(
        wires.slice(0, LIMITS.players).map(async (wire, player) => {
          await setTimeout(4 * player);
          for (const step of upTo(5 * SECONDS)) {
            wire.send(`42["whereabouts",{"away":false,"cell":${(player + step) % 81}}]`);
            await setTimeout(200);
          }
        }),
      );
      return { "a spectator's messages a second": Math.round(frames / SECONDS) };
    };
  };

export const reconnecting =
  (kind: Kind): Scenario =>
  async (server) => {
    const { wires, again } = await fullRoom(server, kind);
    return async () => {
      for (const wire of wires) wire.close();
      const back = await again();
      await setTimeout(5000);
      return {
        "most kB to one": Math.round(
          Math.max(...back.map(({ bytesReceived }) => bytesReceived)) / 1000,
        ),
      };
    };
  };

export const firstVisits: Scenario = ({ url }) =>
  Promise.resolve(async () => {
    const visits = await Promise.allSettled(
      upTo(300).map(async (visitor) => {
        await loadPage(`${url}/`, { isFirstVisit: true });
        await enter(url, `solo/easy/visit-${visitor}`, (await newPlayer(url)).token, "pages");
      }),
    );
    return { served: visits.filter(({ status }) => status === "fulfilled").length };
  });
