import type { Bus, BusMessage } from "./bus";

/** How many changes of each kind have been made. */
export type ChangeCursor = Readonly<Record<string, number>>;

export interface ChangePage {
  readonly messages: readonly BusMessage[];
  readonly cursor: ChangeCursor;
}

/** Publishes the renames, sign-outs and operator's actions of any node or command, which it finds in the database. */
export class ChangeFeed {
  constructor(
    private readonly changesSince: (cursor: ChangeCursor) => Promise<ChangePage>,
    private cursor: ChangeCursor,
    private readonly bus: Bus,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Never rejects. After a failure the cursor stays where it was, so the next poll tries again. */
  async poll(): Promise<void> {
    const page = await this.changesSince(this.cursor).catch(this.onError);
    if (!page) return;
    const delivered = await Promise.all(page.messages.map((each) => this.bus.publish(each)));
    if (delivered.every(Boolean)) this.cursor = page.cursor;
  }
}
