import { formatTime } from "@/lib/basics/time";
import { formatKey } from "@/lib/links/key";
import { describeAction } from "@/lib/protocol/describe-action";
import { parse, roomKey } from "@/lib/protocol/fields";
import { type Action, actionSchema, type ReportSubject } from "@/lib/protocol/operator";
import { networkOrigins } from "../access/public-address";
import { signInPath, takeAction } from "../operator/take-action";
import { SetupError } from "../runtime/setup-error";
import { LINK_MINUTES } from "../store/operator/operator-keys";
import { TRANSFER_MINUTES } from "../store/players/devices";
import { createStore, type Store } from "../store/store";
import { configOf, type Flags } from "./settings";
import { printNow, withDatabase, withPlayer } from "./site-actions";

const withStore = (flags: Flags, work: (store: Store) => Promise<void>): Promise<void> =>
  withDatabase(flags.database, (database) => work(createStore(database)));

async function take(store: Store, action: Action, ifNothing: string): Promise<void> {
  if (!(await takeAction(store, parse(actionSchema, action), "command line")))
    throw new SetupError(ifNothing);
}

export const adminLink = (flags: Flags): Promise<void> =>
  withStore(flags, async ({ operatorKeys }) => {
    const { publicUrl, port } = configOf(flags);
    // A URL's fragment is never sent, so it reaches no log and no referrer.
    const link = `${publicUrl ?? `http://localhost:${port}`}/operator#key=${await operatorKeys.newLink()}`;
    await printNow(flags, { link }, link);
    process.stderr.write(`It works once, within ${LINK_MINUTES} minutes. Keep it to yourself.\n`);
  });

export const signInLink = (who: string, flags: Flags): Promise<void> =>
  withPlayer(who, flags, async (store, { id, name }) => {
    const { publicUrl, host = "::", port } = configOf(flags);
    const origin = publicUrl ?? networkOrigins({ address: host, port }).at(0);
    const path = await signInPath(store, id, "command line");
    if (path === null) throw new SetupError("That player has just been deleted.");
    const link = (origin ?? `http://localhost:${port}`) + path;
    await printNow(flags, { id, link }, link);
    process.stderr.write(
      `It works once, within ${TRANSFER_MINUTES} minutes. Whoever opens it becomes ${name}.\n`,
    );
  });

function columnsOf(subject: ReportSubject): string[] {
  switch (subject.kind) {
    case "name":
      return [subject.name];
    case "line":
      return [subject.room, String(subject.line), subject.text];
    case "time":
      return [subject.difficulty, subject.date, formatTime(subject.timeMs)];
  }
}

export const listReports = (flags: Flags): Promise<void> =>
  withStore(flags, async ({ reports }) => {
    for (const each of await reports.open()) {
      const { id, reporters, player, subject } = each;
      const columns = [id, reporters, player.id, player.name, subject.kind, ...columnsOf(subject)];
      await printNow(flags, each, columns.join("\t"));
    }
  });

export const listActions = (flags: Flags): Promise<void> =>
  withStore(flags, async ({ actions }) => {
    for (const { takenAt, source, player, action } of await actions.log()) {
      const when = new Date(takenAt).toISOString();
      const columns = [when, source, player.id, player.name, describeAction(action)];
      await printNow(flags, { takenAt, source, player, action }, columns.join("\t"));
    }
  });

export const dismiss = (id: string, flags: Flags): Promise<void> =>
  withStore(flags, async (store) => {
    await take(store, { type: "dismiss", report: id }, "No open report has that id.");
    await printNow(flags, { id }, `Report ${id} is dismissed.`);
  });

export const deleteLine = (key: string, line: number, flags: Flags): Promise<void> =>
  withStore(flags, async (store) => {
    const room = formatKey(parse(roomKey, key));
    await take(store, { type: "delete-line", room, line }, "That room has no such chat line.");
    await printNow(flags, { room, line }, `Line ${line} of ${room} is deleted.`);
  });

export const bar = (who: string, flags: Flags & { undo?: true }): Promise<void> =>
  withPlayer(who, flags, async (store, { id }) => {
    const barred = !flags.undo;
    const ifNothing = `That player is ${barred ? "barred already" : "not barred"}.`;
    await take(store, { type: barred ? "bar" : "unbar", player: id }, ifNothing);
    await printNow(flags, { id, barred }, `Player ${id} is ${barred ? "" : "no longer "}barred.`);
  });
