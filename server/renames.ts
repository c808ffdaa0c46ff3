import type { Changes } from "./changes";
import type { Rooms } from "./rooms/rooms";
import type { Players } from "./store/players";

/** Brings new names to the rooms in memory, whichever process changed them. */
export class Renames {
  /** `seen` is how many renames there had been when the site started. */
  constructor(
    private readonly players: Players,
    private readonly rooms: Rooms,
    private readonly changes: Changes,
    private seen: number,
  ) {}

  async catchUp(): Promise<void> {
    const count = await this.players.renameCount();
    if (count === this.seen) return;
    const renamed = await this.players.renamedAfter(this.seen);
    this.seen = count;
    await Promise.all(renamed.map(({ id, name }) => this.rooms.rename(id, name)));
    for (const { id } of renamed) this.changes.note(...(await this.changes.topicsOf(id)));
  }
}
