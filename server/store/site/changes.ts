import type { Action } from "@/lib/protocol/operator";
import type { BusMessage } from "../../runtime/bus";
import type { ChangeCursor, ChangePage } from "../../runtime/change-feed";
import type { Database } from "../db/database";
import { ACTIONS, RENAMES, SIGN_OUTS } from "../db/settings";

/** What has changed about players since a cursor. Each kind of change raises a counter in its own transaction. */
export class Changes {
  constructor(private readonly database: Database) {}

  async cursor(): Promise<ChangeCursor> {
    const rows = await this.database.prisma.setting.findMany({
      where: { name: { in: [RENAMES, SIGN_OUTS, ACTIONS] } },
    });
    const counts = Object.fromEntries(rows.map(({ name, value }) => [name, Number(value)]));
    return { [RENAMES]: 0, [SIGN_OUTS]: 0, [ACTIONS]: 0, ...counts };
  }

  readonly since = async (from: ChangeCursor): Promise<ChangePage> => {
    const { player, action } = this.database.prisma;
    const cursor = await this.cursor();
    const hasChanged = (counter: string): boolean => cursor[counter] !== from[counter];
    const messages: BusMessage[] = hasChanged(SIGN_OUTS) ? [{ type: "signed-out" }] : [];
    if (hasChanged(RENAMES)) {
      const where = { renameNumber: { gt: from[RENAMES] } };
      for (const { id, name, avatar } of await player.findMany({ where }))
        messages.push({ type: "renamed", player: id, profile: { name, avatar } });
    }
    if (hasChanged(ACTIONS)) {
      for (const { data } of await action.findMany({ where: { number: { gt: from[ACTIONS] } } }))
        messages.push({ type: "operator-action", action: JSON.parse(data) as Action });
    }
    return { messages, cursor };
  };
}
