import { setTimeout } from "node:timers/promises";
import { quantile } from "../../lib/solver/trial/statistics";
import { newPlayer, request } from "../../tests/support/http";
import { enter } from "./crowds";
import { type Scenario, upTo } from "./scenario";

const RACES = 1000;
const ARRIVING_MS = 30_000;
const RACING_MS = 30_000;

/** A thousand people come within half a minute, and each races three computers. */
export const quickRaces: Scenario = async ({ url }) => {
  const tokens: string[] = [];
  while (tokens.length < RACES) tokens.push((await newPlayer(url)).token);
  return async () => {
    let moves = 0;
    const waits = await Promise.all(
      upTo(RACES).map(async (race) => {
        await setTimeout((race * ARRIVING_MS) / RACES);
        const [token, asked] = [tokens[race], performance.now()];
        const answer = await request(url, "/api/quick-race", {
          token,
          body: { difficulty: "easy" },
        });
        const { room } = answer.body as { room: string };
        // Left to meet, they would make only a quarter as many races.
        const wire = await enter(url, `${room}${race}`, token, "pages");
        await wire.next('"phase":"playing"');
        wire.onFrame = (frame) => void (moves += frame.split('"progress"').length - 1);
        return (performance.now() - asked) / 1000;
      }),
    );
    moves = 0;
    await setTimeout(RACING_MS);
    return {
      "longest wait for the start, s": quantile(waits, 1).toFixed(1),
      "computers' moves a second": Math.round(moves / (RACING_MS / 1000)),
    };
  };
};
