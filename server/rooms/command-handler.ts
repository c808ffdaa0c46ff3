import { Problem } from "../../lib/protocol/errors";
import type { Accepted, Ack } from "../../lib/protocol/socket";
import type { NumberedCommand } from "../../lib/room/commands";
import { decide } from "../../lib/room/decide";
import {
  allowsHelp,
  boardOf,
  givensOf,
  memberOf,
  type PlayerId,
  type Room,
} from "../../lib/room/room";
import { accepted, refused } from "./answers";
import type { Draft } from "./draft";
import type { RoomId } from "./log";
import type { Presence } from "./presence";
import { NEXT_DRAFT, type RoomQueue } from "./queue";
import { gridFor, mistakesOn, puzzleOf } from "./referee";
import type { Services } from "./services";
import { AwaitedRetries } from "./used-numbers";

/** Somebody who left this recently keeps their seat when a round starts. */
const SEAT_GRACE_MS = 60_000;
const MAX_WAITING = 2000;

/** Answers a room's commands: each exactly once, and each client's in the order of their numbers. */
export class CommandHandler {
  readonly #holds = new AwaitedRetries();

  constructor(
    private readonly id: RoomId,
    private readonly queue: RoomQueue,
    private readonly presence: Presence,
    private readonly services: Services,
  ) {}

  /** With a `problem`, such as a rate limit, the command is only told to try again. */
  async answer(player: PlayerId, command: NumberedCommand, problem?: Problem): Promise<Ack> {
    try {
      if (problem) throw problem;
      if (this.queue.waiting >= MAX_WAITING)
        throw new Problem("rate-limited", `This room already has ${MAX_WAITING} commands waiting.`);
      const { ack, room } = await this.queue.take((draft) => {
        const judged = this.#judge(draft, player, command);
        // Held at once, since the client's next command may be in this very draft.
        if (judged instanceof Promise) judged.catch(() => this.#holds.hold(player, command));
        return judged;
      });
      return ack.ok && (command.type === "hint" || command.type === "check")
        ? await this.#withHelp(ack, room, player, command)
        : ack;
    } catch (error) {
      this.#holds.hold(player, command);
      if (error instanceof Problem) return { ok: false, error: error.wire };
      this.services.onError(error);
      return {
        ok: false,
        error: new Problem("unavailable", "The move could not be saved just now.").wire,
      };
    }
  }

  #judge(
    draft: Draft,
    player: PlayerId,
    command: NumberedCommand,
  ): Judged | Promise<Judged> | typeof NEXT_DRAFT {
    const { client, n, after = -1 } = command;
    const used = { player, client, n };
    const judged = (ack: Ack): Judged => ({ ack, room: draft.room });
    const committed = this.queue.numbers.highest(player, client);
    const highest = Math.max(committed, draft.numbers.highest(player, client));
    if (n <= committed) {
      return this.services.log.recall(this.id, used).then((answer) => {
        if (!answer) return judged(refused("stale-number"));
        if ("refusal" in answer && answer.refusal) return judged(refused(answer.refusal));
        return judged(accepted(draft.room, player, "seq" in answer ? answer.seq : draft.room.seq));
      });
    }
    if (n <= highest) return NEXT_DRAFT;
    if (after > highest || this.#holds.blocks(player, command, highest)) {
      throw new Problem(
        "out-of-turn",
        "An earlier command of this client has to be sent again first.",
      );
    }

    const { room } = draft;
    const now = draft.now();
    const decision = decide(room, command, {
      player,
      now,
      isPresent: (each) => this.presence.wasHereWithin(each, SEAT_GRACE_MS, now),
      isToday: () => room.mode === "daily" && room.seed === this.services.dayAt(now),
      mistakesOn: (board) => mistakesOn(room, board),
    });
    if (!decision.ok) {
      draft.receipt({ ...used, refusal: decision.refusal });
      return judged(refused(decision.refusal));
    }
    const { events, deal } = decision;
    if (deal) {
      return this.services.dealer.fresh(deal.difficulty).then((puzzle) => {
        draft.openRound(deal.round, puzzle, events, used);
        return judged(accepted(draft.room, player, draft.room.seq));
      });
    }
    if (events.length === 0) draft.receipt({ ...used, refusal: null });
    else draft.record(events, used);
    return judged(accepted(draft.room, player, draft.room.seq));
  }

  /** Worked out after the commit and outside the queue, so a slow hint holds nobody up. */
  async #withHelp(
    ack: Accepted,
    room: Room,
    player: PlayerId,
    command: NumberedCommand,
  ): Promise<Ack> {
    // An old number sent again must not buy help in a later round, or once help is turned off.
    if (!memberOf(room, player)?.helped || !allowsHelp(room) || room.ranked) return ack;
    if (command.type === "check")
      return { ...ack, mistakes: mistakesOn(room, boardOf(room, player)) };
    return {
      ...ack,
      hint: await this.services.hint(puzzleOf(givensOf(room)), gridFor(room, player)),
    };
  }
}

/** An answer, with the room as its command left it. */
interface Judged {
  readonly ack: Ack;
  readonly room: Room;
}
