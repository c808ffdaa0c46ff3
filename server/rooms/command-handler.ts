import { Problem } from "../../lib/protocol/errors";
import type { Ack } from "../../lib/protocol/socket";
import { countShown } from "../../lib/room/attendance";
import { timeOfCommand } from "../../lib/room/clock";
import { isMove } from "../../lib/room/commands";
import { decide } from "../../lib/room/decide";
import type { DealToMake, Refusal } from "../../lib/room/decision";
import type { EventBody } from "../../lib/room/events";
import { recount } from "../../lib/room/endings";
import { needsPaces } from "../../lib/room/host-commands";
import {
  allowsHelp,
  boardOf,
  givensOf,
  gridFor,
  memberOf,
  type PlayerId,
  type Room,
} from "../../lib/room/room";
import { ruledOutOn } from "../../lib/room/ruled-out";
import { accepted, answerAgain, refused } from "./answers";
import type { Arrivals } from "./arrivals";
import { AwaitedRetries } from "./awaited-retries";
import { missingPlans } from "./computer-play";
import type { Received } from "./connection";
import type { Draft } from "./draft";
import { finishOf } from "./finish";
import { missingGivens, worksFor } from "./handicaps";
import { isLateMove, takeLateMove } from "./late-moves";
import type { RoomId, Used } from "./log";
import type { RoomQueue } from "./queue";
import { isSolved, mistakesOn, puzzleOf, wronglyRuledOut } from "./referee";
import type { Services } from "./services";
import type { Upkeep } from "./upkeep";

const MAX_WAITING = 2000;

const usedBy = ({ player, command: { client, n } }: Received): Used => ({ player, client, n });

/** The rate limits that a command is over. */
interface Limits {
  /** The one on all commands. It is told to try again, and its client's later ones wait for it. */
  readonly tooFast?: Problem;
  /** The one on its own kind. It is refused for good, so that no move waits for it. */
  readonly tooMany?: Problem;
}

/** An answer; or the way to one that takes time, and so is worked out after the commit and holds nobody up. */
type Answer = Ack | (() => Promise<Ack>);

/** Answers a room's commands: each exactly once, and each client's in the order of their numbers. */
export class CommandHandler {
  readonly #retries = new AwaitedRetries();
  /** Whether the store has failed, and no move has been saved since. */
  #isFailing = false;

  constructor(
    private readonly id: RoomId,
    private readonly queue: RoomQueue,
    private readonly upkeep: Upkeep,
    private readonly services: Services,
    private readonly arrivals: Arrivals,
  ) {}

  async answer(received: Received, { tooFast, tooMany }: Limits = {}): Promise<Ack> {
    const { player, command } = received;
    try {
      if (tooFast) throw tooFast;
      if (this.queue.waiting >= MAX_WAITING)
        throw new Problem("rate-limited", `This room already has ${MAX_WAITING} commands waiting.`);
      const answer = await this.queue.take((draft) => this.#takeTurn(draft, received, tooMany));
      if (typeof answer === "function") return await answer();
      this.#isFailing = false;
      return answer;
    } catch (error) {
      this.#retries.hold(player, command);
      this.#isFailing ||= !(error instanceof Problem);
      // Only then, or a client could have its guesses turned away, and send the right ones again later.
      if (this.#isFailing) this.arrivals.note(this.id, received);
      if (error instanceof Problem) return { ok: false, error: error.wire };
      this.services.onError(error);
      return {
        ok: false,
        error: new Problem("unavailable", "The move could not be saved just now.").wire,
      };
    }
  }

  async #takeTurn(draft: Draft, received: Received, tooMany?: Problem): Promise<Answer> {
    const { player, command } = received;
    const highest = this.#highestNumber(draft, player, command.client);
    try {
      if (command.n <= highest) return this.#answerAgain(draft, received);
      if ((command.after ?? -1) > highest || this.#retries.blocks(player, command, highest))
        throw new Problem(
          "out-of-turn",
          "An earlier command of this client has to be sent again first.",
        );
      if (tooMany) return this.#refuseForLimit(draft, received, tooMany);
      if (isLateMove(draft.room, received)) return await this.#takeLate(draft, received);
      const ack = await this.#carryOut(draft, received);
      return isMove(command) ? ack : this.#withHelp(ack, draft.room, received);
    } catch (error) {
      // Noted at once, since the client's next command may be the very next turn.
      this.#retries.hold(player, command);
      throw error;
    }
  }

  #highestNumber(draft: Draft, player: PlayerId, client: string): number {
    const isTheirs = (used: Partial<Used>): boolean =>
      used.player === player && used.client === client;
    return Math.max(
      this.queue.numbers.highest(player, client),
      draft.findEvent(isTheirs)?.n ?? -1,
      draft.findReceipt(isTheirs)?.n ?? -1,
    );
  }

  #answerAgain(draft: Draft, received: Received): Answer {
    const { room } = draft;
    const used = usedBy(received);
    const isSame = ({ player, client, n }: Partial<Used>): boolean =>
      player === used.player && client === used.client && n === used.n;
    const inDraft = draft.findReceipt(isSame) ?? draft.findEvent(isSame);
    return async () => {
      const earlier = inDraft ?? (await this.services.log.recall(this.id, used));
      return this.#withHelp(answerAgain(room, used.player, earlier), room, received)();
    };
  }

  #refuseForLimit(draft: Draft, received: Received, limit: Problem): Ack {
    this.#giveReceipt(draft, usedBy(received), "rate-limited");
    return { ok: false, error: { ...limit.wire, retry: undefined } };
  }

  async #takeLate(draft: Draft, received: Received): Promise<Ack> {
    const used = usedBy(received);
    const refusal = await takeLateMove(this.services, this.id, draft, received, used);
    if (refusal === null) return accepted(draft.room, received.player, draft.room.seq);
    this.#giveReceipt(draft, used, refusal);
    return refused(refusal);
  }

  async #carryOut(draft: Draft, received: Received): Promise<Ack> {
    const { player, command, unheard, shown } = received;
    const used = usedBy(received);
    // Moves are many, and depend on nobody's presence, so they go without the upkeep.
    if (!isMove(command)) this.upkeep.run(draft);
    if (shown) draft.record(countShown(draft.room, player, [shown], draft.now()));

    const paces =
      needsPaces(command) && player === draft.room.host
        ? await this.services.pacesOf(draft.room.members.map(({ id }) => id))
        : undefined;
    const works = isMove(command) ? undefined : await worksFor(this.services, draft.room, command);
    const { room } = draft;
    const now = draft.now();
    const madeAt = timeOfCommand(room, player, command, {
      unheard,
      arrivedAt: this.arrivals.of(this.id, received),
      now,
    });
    const decision = decide(room, command, {
      player,
      now,
      madeAt,
      isRanked: () => this.services.daily.isRanked(room),
      mistakesOn: (board) => mistakesOn(room, board),
      drawName: this.services.drawName,
      paces,
      works,
    });
    if (!decision.ok) {
      this.#giveReceipt(draft, used, decision.refusal);
      return refused(decision.refusal);
    }

    const { ending, deal } = decision;
    if (ending) {
      draft.record(ending, used);
      this.upkeep.run(draft, used);
    }
    const events = deal ? await this.#open(draft, deal, decision.events, used) : decision.events;
    const cause = madeAt < now ? { ...used, madeAt } : used;
    if (events.length === 0 && !deal) this.#giveReceipt(draft, used, null);
    draft.record(events, cause);
    if (!isMove(command)) await this.#prepareRound(draft, used);

    const hasSolved = events.some(({ type }) => type === "move") && isSolved(draft.room, player);
    if (hasSolved) {
      this.upkeep.recordFacts(draft);
      draft.record(await finishOf(this.services, draft.room, player, madeAt), cause);
    }
    const recounted = hasSolved
      ? []
      : recount(draft.room, player, (board) => mistakesOn(room, board));
    draft.record(recounted, used);
    if (hasSolved || recounted.length > 0 || !isMove(command)) this.upkeep.run(draft, used);
    return accepted(draft.room, player, draft.room.seq);
  }

  /** Opens a round on a new puzzle, and gives any start that is still to be recorded. */
  async #open(
    draft: Draft,
    { round, difficulty, seed }: DealToMake,
    events: readonly EventBody[],
    used: Used,
  ): Promise<EventBody[]> {
    const askedAt = draft.now();
    const deal = await this.services.dealer.next(difficulty, seed);
    const others = events.filter(({ type }) => type !== "start");
    draft.record(draft.opening(round, deal, others), used);
    await this.#prepareRound(draft, used);
    // A surprise's handicaps are found only now, and must not use up its countdown.
    const delayMs = draft.now() - askedAt;
    return events
      .filter((event) => event.type === "start")
      .map((start) => ({
        ...start,
        startsAt: start.startsAt + delayMs,
        endsAt: start.endsAt && start.endsAt + delayMs,
      }));
  }

  /** What takes the solver is found in the lobby, so that no countdown waits for it. */
  async #prepareRound(draft: Draft, used: Used): Promise<void> {
    draft.record(await missingGivens(this.services, draft.room), used);
    draft.record(await missingPlans(this.services, draft.room), used);
  }

  #giveReceipt(draft: Draft, used: Used, refusal: Refusal | null): void {
    draft.receipts.push({ ...used, refusal });
    if (this.services.log.hasOtherWriters) draft.record([{ type: "answered" }], used);
  }

  /** Adds what a hint or a check has asked for. `room` is as the command left it. */
  #withHelp(ack: Ack, room: Room, { player, command }: Received): () => Promise<Ack> {
    // An old number sent again must not buy help in a later round, or once help is turned off.
    const mayHelp = memberOf(room, player)?.helped && allowsHelp(room) && !room.ranked;
    return async () => {
      if (!ack.ok || !mayHelp) return ack;
      if (command.type !== "check" && command.type !== "hint") return ack;
      const [board, grid] = [boardOf(room, player), gridFor(room, player)];
      const ruledOut = ruledOutOn(grid, board, command.autoCandidates);
      const wrongMarks = wronglyRuledOut(room, ruledOut);
      return command.type === "check"
        ? { ...ack, wrongMarks, mistakes: mistakesOn(room, board) }
        : {
            ...ack,
            wrongMarks,
            hint: await this.services.hint(puzzleOf(givensOf(room)), grid, ruledOut),
          };
    };
  }
}
