import type { Client, Database } from "../db/database";
import { hashOf, newToken } from "../db/secrets";

export const LINK_MINUTES = 10;
export const SESSION_HOURS = 12;

type Kind = "link" | "session";
const LIFETIMES_MS = { link: LINK_MINUTES * 60_000, session: SESSION_HOURS * 3_600_000 };

/** The operator's one-time links and sessions. Only hashes are stored. */
export class OperatorKeys {
  constructor(private readonly database: Database) {}

  /** A new link takes the place of any that is still unused. */
  newLink(): Promise<string> {
    return this.database.prisma.$transaction(async (client) => {
      await client.operatorKey.deleteMany({ where: { kind: "link" } });
      return this.#create(client, "link");
    });
  }

  async isValid(kind: Kind, secret: string): Promise<boolean> {
    return (await this.database.prisma.operatorKey.count({ where: this.#valid(kind, secret) })) > 0;
  }

  /** A session's token; null if the link is no good. Of two who try one link at once, one gets in. */
  signIn(link: string): Promise<string | null> {
    return this.database.prisma.$transaction(async (client) => {
      const { count } = await client.operatorKey.deleteMany({ where: this.#valid("link", link) });
      return count > 0 ? this.#create(client, "session") : null;
    });
  }

  /** Ends every session, so that one on a lost device can be ended from another. */
  async signOut(): Promise<void> {
    await this.database.prisma.operatorKey.deleteMany({ where: { kind: "session" } });
  }

  #valid(kind: Kind, secret: string): object {
    return { hash: hashOf(secret), kind, expiresAt: { gt: new Date(this.database.now()) } };
  }

  async #create({ operatorKey }: Client, kind: Kind): Promise<string> {
    const secret = newToken();
    const expiresAt = new Date(this.database.now() + LIFETIMES_MS[kind]);
    await operatorKey.createMany({ data: { hash: hashOf(secret), kind, expiresAt } });
    return secret;
  }
}
