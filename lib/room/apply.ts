import type { Grid } from "../sudoku/grid";
import { withChanges } from "./board/board";
import { type EventOf, type RoomEvent, timeOf } from "./events";
import { LIMITS } from "./limits";
import { modeOf } from "./modes";
import { openResultsOf } from "./race/places";
import {
  boardIdOf,
  boardOf,
  type Gesture,
  type History,
  historyOf,
  isWin,
  type Member,
  type PlayerId,
  playersOf,
  type Room,
  teamOf,
} from "./room";
import { stopwatchAfter } from "./time/clock";

const FRESH_ROUND = {
  extraGivens: 0,
  finish: null,
  place: null,
  points: 0,
  tally: null,
  gaveUp: false,
  helped: false,
  sentHint: undefined,
} as const;

/** A member for whom `change` gives false stays the same object. */
function updateMembers(
  room: Room,
  change: (member: Member) => Partial<Member> | false,
): Pick<Room, "members"> {
  return {
    members: room.members.map((member) => {
      const changed = change(member);
      return changed ? { ...member, ...changed } : member;
    }),
  };
}

const updateMember = (
  room: Room,
  id: PlayerId,
  change: (member: Member) => Partial<Member>,
): Pick<Room, "members"> => updateMembers(room, (member) => member.id === id && change(member));

/** A full stack loses its oldest. Every move comes here, so the stack is copied only once. */
const pushCapped = (stack: readonly Gesture[], gesture: Gesture): Gesture[] =>
  stack.length < LIMITS.undoDepth
    ? stack.concat(gesture)
    : stack.map((_, index) => stack.at(index + 1) ?? gesture);

function addToHistory(history: History, event: EventOf<"move">): History {
  const { kind, changes, gesture, client, n } = event;
  const { undo, redo } = history;
  const id = client === undefined ? undefined : `${client}/${String(n)}`;
  const made = { id, at: timeOf(event), changes };
  const pushed = (stack: readonly Gesture[]): readonly Gesture[] =>
    changes.length === 0 ? stack : pushCapped(stack, made);
  const taken = (stack: readonly Gesture[]): Gesture[] =>
    gesture === undefined ? stack.slice(0, -1) : stack.filter(({ id }) => id !== gesture);
  if (kind === "undo") return { undo: taken(undo), redo: pushed(redo) };
  if (kind === "redo") return { undo: pushed(undo), redo: taken(redo) };
  return changes.length === 0 ? history : { undo: pushed(undo), redo: [] };
}

function applyMove(room: Room, event: EventOf<"move">): Pick<Room, "boards" | "histories"> {
  const { member, changes, renews } = event;
  const before = boardOf(room, member);
  const board = {
    ...withChanges(before, changes),
    moves: renews ? 1 : before.moves + 1,
    movedAt: timeOf(event),
  };
  return {
    boards: { ...room.boards, [boardIdOf(room, member)]: board },
    histories: { ...room.histories, [member]: addToHistory(historyOf(room, member), event) },
  };
}

/** FROZEN: how the first release scored a finish, since its logs don't say. */
function placedAtOnce(room: Room, { score }: Member): Pick<Member, "place" | "points" | "score"> {
  const points = playersOf(room).filter(({ finish }) => !finish).length;
  const placed = room.members.filter(({ place }) => place !== null);
  return { place: placed.length + 1, points, score: score + points };
}

/** An offline player got further than was known, so everyone who was placed by digits is placed again. */
const clearTalliedPlaces = (room: Room, member: PlayerId, theirTally: number | null): Room => ({
  ...room,
  ...updateMembers(
    room,
    ({ id, tally, place, points, score, wins }) =>
      tally !== null && {
        tally: boardIdOf(room, id) === boardIdOf(room, member) ? theirTally : tally,
        place: null,
        points: 0,
        score: score - points,
        wins: isWin(place, tally) ? wins - 1 : wins,
      },
  ),
});

function applySolved(room: Room, event: EventOf<"solved">): Pick<Room, "members"> {
  const { timeMs, flagged, repeat = false, awaitsPlace, unplaced } = event;
  const finish = { at: timeOf(event), receivedAt: event.at, timeMs, flagged, repeat };
  const finishers = teamOf(room, event.member).flatMap(({ id, role }) =>
    role === "player" ? id : [],
  );
  const isPlacedNow = modeOf(room).hasPlaces && !awaitsPlace;
  const wasInTime = !unplaced && finish.at < (room.endedAt ?? -Infinity);
  return updateMembers(
    wasInTime ? clearTalliedPlaces(room, event.member, null) : room,
    (member) =>
      finishers.includes(member.id) && { finish, ...(isPlacedNow && placedAtOnce(room, member)) },
  );
}

function applyLate(room: Room, { member, gains = {}, finish }: EventOf<"late">): Partial<Room> {
  const { lastResults } = room;
  const unfinished = lastResults?.unfinished.filter((id) => !finish || id !== member) ?? [];
  return {
    lastResults: lastResults && { ...lastResults, unfinished },
    ...updateMembers(room, ({ id, score, wins }) => {
      const gain = gains[id];
      return gain !== undefined && { score: score + gain[0], wins: Math.max(0, wins + gain[1]) };
    }),
  };
}

function applyAssessed(room: Room, { solves, speeds }: EventOf<"assessed">): Partial<Room> {
  const members = updateMembers(room, ({ id }) => ({ lastSpeed: speeds?.[id] }));
  if (!solves) return members;
  const all = room.members.map(({ id }) => {
    const latest = id in solves ? [solves[id]] : [];
    return [id, [...(room.solves[id] ?? []), ...latest].slice(-LIMITS.solvesLevelledFrom)] as const;
  });
  return { ...members, solves: Object.fromEntries(all) };
}

function newMember({
  member: id,
  seat,
  role,
  watching,
  score = 0,
  pace,
  at,
}: Omit<EventOf<"joined">, "type" | "seq">): Member {
  const presence = { tabs: [], connectedAt: at, leftAt: at, heardAt: at };
  return {
    id,
    seat,
    role,
    watching,
    ...(pace !== undefined && { pace }),
    headStartMs: 0,
    share: 1,
    score,
    wins: 0,
    ...presence,
    ...FRESH_ROUND,
  };
}

const withOwnGivens = (
  room: Room,
  { member, givens }: { readonly member: PlayerId; readonly givens?: Grid },
  change: Partial<Member>,
): Partial<Room> => ({
  ...updateMember(room, member, () => change),
  ownGivens: { ...room.ownGivens, [member]: givens },
  plans: { ...room.plans, [member]: undefined },
});

function changesOf(room: Room, event: RoomEvent): Partial<Room> {
  const { at } = event;
  switch (event.type) {
    case "move":
      return applyMove(room, event);
    case "round": {
      const { round, seed, difficulty, givens, rules, credit, isSurprise, ghost = null } = event;
      return {
        round,
        seed,
        difficulty,
        givens,
        rules,
        credit,
        isSurprise,
        ghost,
        lastResults: round > room.round && room.round > 0 ? openResultsOf(room) : room.lastResults,
        hasFirstPuzzle: event.seq === 1,
        dealtAt: at,
        startsAt: null,
        endsAt: null,
        endedAt: null,
        ...updateMembers(room, () => FRESH_ROUND),
        ownGivens: {},
        plans: {},
        boards: {},
        histories: {},
      };
    }
    case "start": {
      const { startsAt, endsAt = null, ranked } = event;
      const late = modeOf(room).puzzle === "day" && !ranked;
      return { startsAt, endsAt, ranked, late, lastResults: null };
    }
    case "day-closed":
      return { ranked: false, late: true };
    case "helped":
      return {
        ...updateMember(room, event.member, ({ id, sentHint }) => ({
          helped: true,
          sentHint: sentHint === "unopened" ? boardOf(room, id).moves : sentHint,
        })),
        ranked: false,
      };
    case "hint-sent":
      return updateMember(room, event.member, () => ({ sentHint: "unopened" }));
    case "solved":
      return applySolved(room, event);
    case "placed":
      return updateMember(room, event.member, ({ place, points, score, wins, tally }) => ({
        wins: Math.max(0, wins + Number(isWin(event.place, tally)) - Number(isWin(place, tally))),
        place: event.place,
        points: event.points,
        score: score - points + event.points,
      }));
    case "late":
      return applyLate(room, event);
    case "recounted":
      return clearTalliedPlaces(room, event.member, event.tally);
    case "gave-up":
      return updateMember(room, event.member, () => ({ gaveUp: true }));
    case "ended":
      return {
        endedAt: event.since ?? at,
        ...updateMembers(room, ({ id }) => ({ tally: event.tallies?.[id] ?? null })),
      };
    case "match":
      return updateMembers(room, ({ score }) => ({ wins: 0, score: event.scores ? 0 : score }));
    case "competition": {
      const { firstRound, lengthMs, totals } = event;
      return { competition: { firstRound, lengthMs, totals } };
    }
    case "teams":
      return updateMembers(
        room,
        ({ id }) => id in event.teams && { team: event.teams[id] ?? undefined },
      );
    case "assessed":
      return applyAssessed(room, event);
    case "handicap":
      return withOwnGivens(room, event, { share: event.share, bias: event.bias, extraGivens: 0 });
    case "extra-givens":
      return withOwnGivens(room, event, { extraGivens: event.count });
    case "planned":
      return { plans: { ...room.plans, [event.member]: event.plan } };
    case "joined":
      return { members: [...room.members, newMember(event)] };
    case "role":
      return updateMember(room, event.member, ({ role, tabs }) => ({
        role: event.role,
        watching: event.watching,
        tabs: role === event.role ? tabs : tabs.map((tab) => ({ ...tab, since: at })),
      }));
    case "host": {
      const { member, owns = room.owner === null } = event;
      return { host: member, owner: owns ? member : room.owner };
    }
    case "left":
      return {
        members: room.members.filter(({ id }) => id !== event.member),
        hasFormerMembers: true,
        ownGivens: { ...room.ownGivens, [event.member]: undefined },
        plans: { ...room.plans, [event.member]: undefined },
      };
    case "forgotten":
      return {
        ...updateMember(room, event.member, () => ({ role: "removed" })),
        chat: room.chat.filter(({ player }) => player !== event.member),
      };
    case "connected":
      return updateMember(room, event.member, ({ tabs }) => ({
        tabs: [...tabs, { id: event.tab, away: event.away, since: at }],
        connectedAt: at,
      }));
    case "visibility":
      return updateMember(room, event.member, ({ tabs }) => ({
        tabs: tabs.map((tab) =>
          tab.id === event.tab ? { ...tab, away: event.away, since: event.since ?? at } : tab,
        ),
      }));
    case "disconnected":
      return updateMember(room, event.member, ({ tabs, leftAt, heardAt }) => ({
        tabs: tabs.filter(({ id }) => id !== event.tab),
        leftAt: Math.max(leftAt, event.leftAt),
        heardAt: Math.max(heardAt, event.heardAt),
      }));
    case "heard":
      return updateMembers(
        room,
        ({ id, heardAt }) =>
          event.members.includes(id) && { heardAt: Math.max(heardAt, event.until) },
      );
    case "head-start":
      return updateMember(room, event.member, () => ({ headStartMs: event.ms }));
    case "options":
      return { options: { ...room.options, ...event.options } };
    case "line-deleted":
      return { chat: room.chat.filter(({ seq }) => seq !== event.line) };
    case "renamed":
      return event.nickname
        ? { nicknames: { ...room.nicknames, [event.member]: event.nickname } }
        : {};
    case "chat":
      return {
        chat: [
          ...room.chat.slice(1 - LIMITS.chatKept),
          { seq: event.seq, player: event.member, text: event.text, to: event.to },
        ],
      };
    // These change at most the stopwatch.
    case "paused":
    case "resumed":
    case "absent":
    case "clock":
    case "answered":
      return {};
  }
}

/** The one reducer, on the server and in the browser. */
export const apply = (room: Room, event: RoomEvent): Room => ({
  ...room,
  ...changesOf(room, event),
  stopwatch: stopwatchAfter(room.stopwatch, event),
  seq: event.seq,
  at: event.at,
});
