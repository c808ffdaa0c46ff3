import { setTimeout } from "node:timers/promises";
import { generate } from "../../lib/solver/generator/generate";
import { toLine } from "../../lib/sudoku/grid";
import { BareClient } from "../../tests/support/bot";
import { newPlayer, request } from "../../tests/support/http";
import { SLOW } from "../../tests/support/puzzles";
import type { Figures, Scenario } from "./scenario";

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Beside some requests to the tools, one player after another opens a new puzzle and asks for a hint. */
const besideHints =
  (
    ask: (url: string, token: string, index: number) => Promise<number>,
    askers: number,
    eachTheirOwn = false,
  ): Scenario =>
  async ({ url }) => {
    const tokens = [(await newPlayer(url)).token];
    while (tokens.length < askers)
      tokens.push(eachTheirOwn ? (await newPlayer(url)).token : tokens[0]);
    return async (): Promise<Figures> => {
      const over = new AbortController();
      const statuses = Promise.all(tokens.map((token, index) => ask(url, token, index))).finally(
        () => over.abort(),
      );
      const hints: number[] = [];
      for (let n = 0; !over.signal.aborted; n++) {
        const bot = await BareClient.join(url, `solo/hard/hinted-${n}`);
        hints.push(await timed(() => bot.send({ type: "hint" })));
        bot.socket.close();
        await setTimeout(200);
      }
      return {
        "slowest hint, ms": Math.round(Math.max(...hints)),
        answered: `${(await statuses).filter((status) => status < 429).length} of ${askers}`,
      };
    };
  };

/** Each text ends differently, or one answer would serve them all. */
const converting = (text: string, to: string, askers: number): Scenario =>
  besideHints(
    async (url, token, index) =>
      (await request(url, "/api/convert", { token, body: { text: text + "\n".repeat(index), to } }))
        .status,
    askers,
  );

export const longConversions = converting(
  `${toLine(generate("easy", "long").givens)}\n`.repeat(3000),
  "boxed",
  20,
);

export const brokenConversions = converting("|1| |\n".repeat(36_000), "line", 30);

/** Each follows the search for one hard puzzle to its end. */
export const watching = besideHints(
  async (url, token) => {
    const body = { puzzle: toLine(SLOW), strategy: "legal", from: 0 };
    for (;;) {
      const answer = await request(url, "/api/trace", { token, body });
      const page = answer.body as { end?: { status: string } };
      if (page.end?.status !== "searching") return answer.status;
    }
  },
  40,
  true,
);
