import { date, parse } from "../../lib/protocol/fields";
import type { Grade } from "../../lib/sudoku/difficulty";
import { openCalendar } from "../open-calendar";
import { takeAction } from "../operator/take-action";
import { SetupError } from "../setup-error";
import { backUp } from "../store/backup";
import { copyDatabase } from "../store/copy";
import type { Database } from "../store/database";
import { openDatabase } from "../store/open";
import type { Player } from "../store/players";
import { type Store, storeOn } from "../store/store";
import { clearProgress, flush, printResult, showProgress } from "./output";
import { configOf, databaseOf, type Flags } from "./settings";

/** Prints a command's result at once. */
export async function answer(flags: Flags, fields: object, plain: string): Promise<void> {
  printResult(flags, fields, plain);
  await flush();
}

export async function withDatabase(
  url: string | undefined,
  mustExist: boolean,
  work: (database: Database) => Promise<void>,
): Promise<void> {
  const database = await openDatabase(await databaseOf(configOf({ database: url })), {
    mustExist,
    onProgress: console.error,
  });
  await work(database).finally(() => database.close());
}

export const withPlayer = (
  who: string,
  flags: Flags,
  work: (store: Store, player: Player) => Promise<void>,
): Promise<void> =>
  withDatabase(flags.database, true, async (database) => {
    const store = storeOn(database);
    const players = await store.players.find(who);
    if (players.length === 0) throw new SetupError(`No player has the name or id "${who}".`);
    if (players.length > 1)
      throw new SetupError(
        `Several players have that name. Give one of their ids: ${players.map(({ id }) => id).join(", ")}. The operator's page shows each one's results.`,
      );
    await work(store, players[0]);
  });

export const backup = (file: string, flags: Flags): Promise<void> =>
  withDatabase(flags.database, true, async (database) => {
    await backUp(database, file);
    await answer(flags, { file }, `Backed up ${database.location} to ${file}.`);
  });

export async function restore(file: string, flags: Flags): Promise<void> {
  const url = await databaseOf(configOf(flags));
  if (!url.startsWith("file:"))
    throw new SetupError(
      "To restore into PostgreSQL, make an empty database and use seedoku copy-database.",
    );
  // Loaded only here, since a site on PostgreSQL may be on a machine that SQLite's driver doesn't run on.
  const { database, previous } = await (await import("../store/sqlite/restore")).restore(file, url);
  const kept = previous === null ? "" : ` What was there is now ${previous}.`;
  await answer(flags, { database, previous }, `Restored ${file} to ${database}.${kept}`);
}

export function copy(fromUrl: string, toUrl: string, flags: Flags): Promise<void> {
  const asUrl = (text: string): string => (/^\w{2,}:/.test(text) ? text : `file:${text}`);
  return withDatabase(asUrl(fromUrl), true, (from) =>
    withDatabase(asUrl(toUrl), false, async (to) => {
      const rows: Record<string, number> = {};
      await copyDatabase(from, to, (table, done, total) => {
        rows[table] = done;
        showProgress(() => `${table}: ${done} of ${total}`);
        if (done < total) return;
        clearProgress();
        process.stderr.write(`${table}: ${done} of ${total}\n`);
      });
      await answer(flags, { rows }, `Copied ${from.location} to ${to.location}.`);
    }),
  );
}

export const hideName = (who: string, flags: Flags): Promise<void> =>
  withPlayer(who, flags, async (store, { id }) => {
    await takeAction(store, { type: "replace-name", player: id }, "command line");
    const [{ name }] = await store.players.find(id);
    await answer(flags, { id, name }, `Player ${id} is now called ${name}.`);
  });

export const hideResult = (
  who: string,
  flags: Flags & { difficulty: Grade; date: string; undo?: true },
): Promise<void> =>
  withPlayer(who, flags, async (store, { id }) => {
    const calendar = await openCalendar(store, configOf(flags).timeZone);
    const daily = { difficulty: flags.difficulty, date: calendar.resolve(parse(date, flags.date)) };
    const hidden = !flags.undo;
    const which = `${daily.difficulty} result for ${daily.date}`;
    const type = hidden ? "hide-result" : "show-result";
    if (!(await takeAction(store, { type, player: id, ...daily }, "command line")))
      throw new SetupError(`That player has no ${hidden ? "ranked" : "hidden"} ${which}.`);
    await answer(
      flags,
      { id, ...daily, hidden },
      `The ${which} of player ${id} is ${hidden ? "hidden" : "back"}.`,
    );
  });
