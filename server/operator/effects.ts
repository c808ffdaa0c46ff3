import { Problem } from "../../lib/protocol/errors";
import type { Action } from "../../lib/protocol/operator";
import { parseKey } from "../../lib/room/key";
import { rulesOf } from "../../lib/room/modes";
import type { PlayerId } from "../../lib/room/room";
import { type Changes, dailyTopic } from "../changes";
import { sharedRoomIdOf } from "../rooms/log";
import type { Rooms } from "../rooms/rooms";
import type { Tables } from "../store/tables";

export const BARRED = new Problem(
  "forbidden",
  "Whoever runs this site has barred you from quick races. You can still play alone and with friends.",
);

/** Brings the operator's actions to this node's rooms and open pages, whichever process took them. */
export class Effects {
  /** `seen` is how many actions there had been when the site started. */
  constructor(
    private readonly store: Pick<Tables, "actions" | "players">,
    private readonly rooms: Rooms,
    private readonly changes: Changes,
    private seen: number,
  ) {}

  async catchUp(): Promise<void> {
    const count = await this.store.actions.count();
    if (count === this.seen) return;
    for (const action of await this.store.actions.after(this.seen)) await this.#show(action);
    // Only now, so that a failure is tried again. Showing one twice does no harm.
    this.seen = count;
  }

  async #show(action: Action): Promise<void> {
    switch (action.type) {
      case "delete-line":
        return this.#deleteLine(action.room, action.line);
      case "hide-result":
      case "show-result":
        return this.changes.note(dailyTopic(action));
      case "bar":
      case "unbar":
        this.changes.note(...(await this.changes.topicsOf(action.player)));
        return this.#sendAwayIfBarred(action.player);
      // A new name is brought by `Renames`.
      case "replace-name":
      case "restore-name":
      case "dismiss":
      case "sign-in-link":
        return;
    }
  }

  /** The log has lost the line already, so only a room in memory can still have it. */
  async #deleteLine(room: string, line: number): Promise<void> {
    const key = parseKey(room);
    if (!key.ok) return;
    await this.rooms
      .find(sharedRoomIdOf(key.value))
      ?.record(({ chat }) =>
        chat.some(({ seq }) => seq === line) ? [{ type: "line-deleted", line }] : [],
      );
  }

  async #sendAwayIfBarred(player: PlayerId): Promise<void> {
    if (!(await this.store.players.isBarred(player))) return;
    const ids = await this.store.players.ids(player);
    const amongStrangers = this.rooms.all.filter(({ room }) => rulesOf(room).isAmongStrangers);
    for (const { connections } of amongStrangers)
      for (const connection of connections)
        if (ids.includes(connection.player)) connection.channel.close(BARRED.wire);
  }
}
