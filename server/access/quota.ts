import { Problem } from "@/lib/protocol/errors";
import { phrase } from "@/lib/words/words";
import type { Config } from "../config";

/** How much one address may hold at once. There is room for a school of 300, with a few tabs each. */
export const QUOTAS = {
  connections: { max: 4000, label: "open connections" },
  sockets: { max: 2000, label: "open games and leaderboards" },
  bodies: { max: 8 * 1024 * 1024, label: "bytes of unfinished requests" },
} as const;

/** Counts one resource for each address. */
export class Quota {
  readonly #held = new Map<string, number>();
  readonly #max: number;

  constructor(
    private readonly name: keyof typeof QUOTAS,
    { rateLimits, addressScale }: Pick<Config, "rateLimits" | "addressScale">,
  ) {
    this.#max = rateLimits ? Math.ceil(QUOTAS[name].max * addressScale) : Infinity;
  }

  /** The error, if this amount would put the address over its quota. */
  check(address: string, amount = 1): Problem | undefined {
    if ((this.#held.get(address) ?? 0) + amount <= this.#max) return undefined;
    return new Problem(
      "rate-limited",
      `The limit is ${this.#max} ${QUOTAS[this.name].label} from one address. Try again when some have ended.`,
      phrase("Too many games are open from your network. Try again when some have ended."),
    );
  }

  /** Counts one more until `holder` closes. */
  take(address: string, holder: { once(event: "close", listener: () => void): unknown }): void {
    this.add(address, 1);
    holder.once("close", () => this.add(address, -1));
  }

  add(address: string, amount: number): void {
    const held = (this.#held.get(address) ?? 0) + amount;
    if (held > 0) this.#held.set(address, held);
    else this.#held.delete(address);
  }
}
