import { date, parse } from "@/lib/protocol/fields";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import { openCalendar } from "../daily/calendar";
import { takeAction } from "../operator/take-action";
import { SetupError } from "../runtime/setup-error";
import { copyDatabase } from "../store/db/copy";
import type { Database } from "../store/db/database";
import { openDatabase } from "../store/db/open";
import type { Player } from "../store/players/players";
import { createStore, type Store } from "../store/store";
import { clearProgress, flush, printResult, showProgress } from "./output";
import { configOf, databaseOf, type Flags } from "./settings";

export async function printNow(flags: Flags, fields: object, plain: string): Promise<void> {
  printResult(flags, fields, plain);
  await flush();
}

export async function withDatabase(
  url: string | undefined,
  work: (database: Database) => Promise<void>,
  { create = false } = {},
): Promise<void> {
  const named = await databaseOf(configOf({ database: url }));
  const database = await openDatabase(named, { role: "tool", create });
  await work(database).finally(() => database.close());
}

export const withPlayer = (
  who: string,
  flags: Flags,
  work: (store: Store, player: Player) => Promise<void>,
): Promise<void> =>
  withDatabase(flags.database, async (database) => {
    const store = createStore(database);
    const players = await store.players.find(who);
    if (players.length === 0) throw new SetupError(`No player has the name or id "${who}".`);
    if (players.length > 1)
      throw new SetupError(
        `Several players have that name. Give one of their ids: ${players.map(({ id }) => id).join(", ")}. The operator's page shows each one's results.`,
      );
    await work(store, players[0]);
  });

export async function backup(file: string, flags: Flags): Promise<void> {
  const { backUp } = await import("../backup/back-up");
  const location = await backUp(await databaseOf(configOf(flags)), file);
  await printNow(flags, { file }, `Backed up ${location} to ${file}.`);
}

export async function restore(file: string, flags: Flags): Promise<void> {
  const url = await databaseOf(configOf(flags));
  if (!url.startsWith("file:"))
    throw new SetupError(
      "To restore into PostgreSQL, make an empty database and use seedoku copy-database.",
    );
  // Loaded only here, since a site on PostgreSQL may be on a machine that SQLite's driver doesn't run on.
  const restored = await (await import("../backup/restore")).restore(file, url);
  const { database, previous, notCarriedOver } = restored;
  const kept = previous === null ? "" : ` What was there is now ${previous}.`;
  await printNow(flags, restored, `Restored ${file} to ${database}.${kept}`);
  process.stderr.write(
    notCarriedOver === null
      ? "Deletions, sign-outs, new recovery keys and bars since the backup still hold.\n"
      : `Deletions, sign-outs, new recovery keys and bars since the backup may be undone. ${notCarriedOver}\n`,
  );
}

export function copy(fromUrl: string, toUrl: string, flags: Flags): Promise<void> {
  const asUrl = (text: string): string => (/^\w{2,}:/.test(text) ? text : `file:${text}`);
  async function copyAll(from: Database, to: Database): Promise<void> {
    const rows: Record<string, number> = {};
    await copyDatabase(from, to, (table, done, total) => {
      rows[table] = done;
      showProgress(() => `${table}: ${done} of ${total}`);
      if (done < total) return;
      clearProgress();
      process.stderr.write(`${table}: ${done} of ${total}\n`);
    });
    await printNow(flags, { rows }, `Copied ${from.location} to ${to.location}.`);
  }
  return withDatabase(asUrl(fromUrl), (from) =>
    withDatabase(asUrl(toUrl), (to) => copyAll(from, to), { create: true }),
  );
}

export const hideName = (who: string, flags: Flags & { undo?: true }): Promise<void> =>
  withPlayer(who, flags, async (store, { id }) => {
    const type = flags.undo ? "restore-name" : "replace-name";
    if (!(await takeAction(store, { type, player: id }, "command line")))
      throw new SetupError("That player has no replaced name to put back.");
    const [{ name }] = await store.players.find(id);
    await printNow(flags, { id, name }, `Player ${id} is now called ${name}.`);
  });

export const hideResult = (
  who: string,
  flags: Flags & { difficulty: Difficulty; date: string; undo?: true },
): Promise<void> =>
  withPlayer(who, flags, async (store, { id }) => {
    const timeZone = configOf(flags).timeZone ?? (await store.site.timeZone());
    const calendar = await openCalendar(store, timeZone);
    const daily = { difficulty: flags.difficulty, date: calendar.resolve(parse(date, flags.date)) };
    const hidden = !flags.undo;
    const which = `${daily.difficulty} result for ${daily.date}`;
    const type = hidden ? "hide-result" : "show-result";
    if (!(await takeAction(store, { type, player: id, ...daily }, "command line")))
      throw new SetupError(`That player has no ${hidden ? "ranked" : "hidden"} ${which}.`);
    await printNow(
      flags,
      { id, ...daily, hidden },
      `The ${which} of player ${id} is ${hidden ? "hidden" : "back"}.`,
    );
  });
