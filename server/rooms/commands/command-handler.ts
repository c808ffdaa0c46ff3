import type { Instant } from "@/lib/basics/time";
import { Problem } from "@/lib/protocol/errors";
import type { Ack } from "@/lib/protocol/socket";
import { isMove } from "@/lib/room/commands";
import type { Refusal } from "@/lib/room/decision";
import type { PlayerId } from "@/lib/room/room";
import { timeOfCommand } from "@/lib/room/time/clock";
import { countTimeShown } from "@/lib/room/time/clock-events";
import { phrase } from "@/lib/words/words";
import type { RoomId, UsedNumber } from "../../log/room-log";
import type { ReceivedCommand } from "../connections/connection";
import type { RoomDependencies } from "../dependencies";
import type { Draft } from "../draft";
import type { RoomQueue } from "../queue";
import type { Upkeep } from "../upkeep";
import { acceptedAck, refusalAck, repeatAck } from "./acks";
import type { ArrivalTimes } from "./arrival-times";
import { withHelp } from "./help";
import { isLateMove, runLateMove } from "./late-moves";
import { PendingRetries } from "./pending-retries";
import { runCommand, runMove } from "./run-command";

const MAX_WAITING = 2000;

const usedBy = ({ player, command: { client, n } }: ReceivedCommand): UsedNumber => ({
  player,
  client,
  n,
});

interface Limits {
  /** The limit on all commands. The client must retry, and its later commands wait for that. */
  readonly tooFast?: Problem;
  /** The limit on this type of command. The refusal is final, so no move waits for it. */
  readonly tooMany?: Problem;
}

/** An ack, or a function that builds a slow one after the commit, so that it doesn't block the queue. */
type Answer = Ack | (() => Promise<Ack>);

/** Answers a room's commands: each exactly once, and each client's in the order of their numbers. */
export class CommandHandler {
  readonly #retries = new PendingRetries();
  /** Whether the store has failed, and no move has been saved since. */
  #isFailing = false;

  constructor(
    private readonly id: RoomId,
    private readonly queue: RoomQueue,
    private readonly upkeep: Upkeep,
    private readonly deps: RoomDependencies,
    private readonly arrivals: ArrivalTimes,
  ) {}

  async handle(received: ReceivedCommand, { tooFast, tooMany }: Limits = {}): Promise<Ack> {
    const { player, command } = received;
    try {
      if (tooFast) throw tooFast;
      if (this.queue.waiting >= MAX_WAITING)
        throw new Problem("rate-limited", `This room already has ${MAX_WAITING} commands waiting.`);
      const handle = await this.queue.run((draft) => this.#handleInOrder(draft, received, tooMany));
      if (typeof handle === "function") return await handle();
      this.#isFailing = false;
      return handle;
    } catch (error) {
      this.#retries.add(player, command);
      this.#isFailing ||= !(error instanceof Problem);
      // Only during an outage. Otherwise a client could get guesses rejected, and later resend the right
      // ones with earlier times.
      if (this.#isFailing) this.arrivals.save(this.id, received);
      if (error instanceof Problem) return { ok: false, error: error.wire };
      this.deps.onError(error);
      return {
        ok: false,
        error: new Problem("unavailable", phrase("The move could not be saved just now.")).wire,
      };
    }
  }

  async #handleInOrder(
    draft: Draft,
    received: ReceivedCommand,
    tooMany?: Problem,
  ): Promise<Answer> {
    const { player, command } = received;
    const highest = this.#highestNumber(draft, player, command.client);
    try {
      if (command.n <= highest) return this.#handleRepeat(draft, received);
      if ((command.after ?? -1) > highest || this.#retries.blocks(player, command, highest))
        throw new Problem(
          "out-of-turn",
          "An earlier command of this client has to be sent again first.",
        );
      if (tooMany) return this.#refuseForLimit(draft, received, tooMany);
      const ack = await this.#run(draft, received);
      const { room } = draft;
      return isMove(command) ? ack : () => withHelp(this.deps, ack, room, received);
    } catch (error) {
      // Noted at once, since the client's next command may be the very next turn.
      this.#retries.add(player, command);
      throw error;
    }
  }

  #highestNumber(draft: Draft, player: PlayerId, client: string): number {
    const isTheirs = (used: Partial<UsedNumber>): boolean =>
      used.player === player && used.client === client;
    return Math.max(
      this.queue.numbers.highest(player, client),
      draft.findEvent(isTheirs)?.n ?? -1,
      draft.findReceipt(isTheirs)?.n ?? -1,
    );
  }

  #handleRepeat(draft: Draft, received: ReceivedCommand): Answer {
    const { room } = draft;
    const used = usedBy(received);
    const isSame = ({ player, client, n }: Partial<UsedNumber>): boolean =>
      player === used.player && client === used.client && n === used.n;
    const inDraft = draft.findReceipt(isSame) ?? draft.findEvent(isSame);
    return async () => {
      const earlier = inDraft ?? (await this.deps.log.findResult(this.id, used));
      return withHelp(this.deps, repeatAck(room, used.player, earlier), room, received);
    };
  }

  #refuseForLimit(draft: Draft, received: ReceivedCommand, limit: Problem): Ack {
    this.#saveReceipt(draft, usedBy(received), "rate-limited");
    return { ok: false, error: { ...limit.wire, retry: undefined } };
  }

  async #run(draft: Draft, received: ReceivedCommand): Promise<Ack> {
    const { player, command, offlineSpan, shown } = received;
    const { id, deps, upkeep } = this;
    const used = usedBy(received);
    const arrivedAt = this.arrivals.get(id, received);
    const madeAt = (now: Instant): Instant =>
      timeOfCommand(draft.room, player, command, { offlineSpan, arrivedAt, now });
    const turn = { deps, draft, used, madeAt };

    // Other commands depend on who is there, so the log is brought up to date first.
    if (!isMove(command)) upkeep.run(draft);
    if (shown) draft.record(countTimeShown(draft.room, player, [shown], draft.now()));
    const outcome = await (isLateMove(draft.room, received)
      ? runLateMove(deps, id, draft, received, used)
      : isMove(command)
        ? runMove(turn, upkeep, command)
        : runCommand(turn, upkeep, command));

    if (outcome === "no-change") this.#saveReceipt(draft, used, null);
    else if (outcome !== "recorded") {
      this.#saveReceipt(draft, used, outcome);
      return refusalAck(outcome);
    }
    return acceptedAck(draft.room, player, draft.room.seq);
  }

  #saveReceipt(draft: Draft, used: UsedNumber, refusal: Refusal | null): void {
    draft.receipts.push({ ...used, refusal });
    if (this.deps.log.hasOtherWriters) draft.record([{ type: "answered" }], used);
  }
}
