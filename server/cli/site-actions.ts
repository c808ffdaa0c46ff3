import { networkInterfaces } from "node:os";
import { setFlagsFromString } from "node:v8";
import { secureDice } from "../../lib/basics/codes";
import { Problem } from "../../lib/protocol/errors";
import { date, parse } from "../../lib/protocol/fields";
import { drawName } from "../../lib/room/draw";
import type { Difficulty } from "../../lib/sudoku/difficulty";
import { type Config, readConfig } from "../config";
import { startPages } from "../http/pages";
import { replaceName } from "../identity";
import { type Running, start } from "../main";
import { openCalendar } from "../open-calendar";
import { backUp } from "../store/backup";
import { copyDatabase } from "../store/copy";
import { type Database, SetupError } from "../store/database";
import { openDatabase } from "../store/open";
import type { Player } from "../store/players";
import { type Store, storeOn } from "../store/store";
import { clearProgress, flush, printLine, showProgress } from "./output";

interface Flags {
  readonly port?: string;
  readonly host?: string;
  readonly database?: string;
  readonly json?: true;
}

/** SIGTERM has drained, or the process ends anyway, within this. */
const STOP_MS = 4500;

function configOf({ port, host, database }: Flags): Config {
  const { env } = process;
  const config = readConfig({
    ...env,
    PORT: port ?? env.PORT,
    HOST: host ?? env.HOST,
    DATABASE_URL: database ?? env.DATABASE_URL,
  });
  if (!config.ok) throw new Problem("invalid", config.error);
  return config.value;
}

async function report({ json }: Flags, result: object, plain: string): Promise<void> {
  printLine(json ? JSON.stringify(result) : plain);
  await flush();
}

async function withDatabase(
  url: string | undefined,
  mustExist: boolean,
  work: (database: Database) => Promise<void>,
): Promise<void> {
  const database = await openDatabase(configOf({ database: url }).databaseUrl, { mustExist });
  await work(database).finally(() => database.close());
}

const withPlayer = (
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
        `Several players have that name. Give one of their ids: ${players.map(({ id }) => id).join(", ")}.`,
      );
    await work(store, players[0]);
  });

function announce({ address: { address, port }, site }: Running): void {
  const url = (host: string): string => `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
  const isEverywhere = address === "::" || address === "0.0.0.0";
  const network = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  printLine("Seedoku is ready.");
  printLine(`  On this machine:  ${url(isEverywhere ? "localhost" : address)}`);
  for (const each of isEverywhere ? network : [])
    printLine(`  On your network:  ${url(each.address)}`);
  printLine(`  Games are kept in ${site.store.database.location}`);
}

export async function serve(flags: Flags & { dev?: true }): Promise<void> {
  const config = configOf(flags);
  const isDevelopment = flags.dev === true;
  // Given plenty of memory, V8 lets garbage grow to four times the live heap before it collects.
  setFlagsFromString("--heap-growing-percent=80");
  const running = await start(
    config,
    await openDatabase(config.databaseUrl),
    (server) => startPages(server, isDevelopment),
    { isDevelopment },
  );
  let stopping: Promise<void> | undefined;
  for (const signal of ["SIGTERM", "SIGINT"]) {
    process.on(signal, () => {
      setTimeout(() => process.exit(), STOP_MS);
      stopping ??= running
        .stop()
        .then(() => running.site.logger.info("stopped"))
        .finally(() => process.exit());
    });
  }
  announce(running);
  await flush();
}

export const backup = (file: string, flags: Flags): Promise<void> =>
  withDatabase(flags.database, true, async (database) => {
    await backUp(database, file);
    await report(flags, { file }, `Backed up ${database.location} to ${file}.`);
  });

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
      await report(flags, { rows }, `Copied ${from.location} to ${to.location}.`);
    }),
  );
}

export const hideName = (who: string, flags: Flags): Promise<void> =>
  withPlayer(who, flags, async (store, { id }) => {
    const name = drawName(secureDice);
    await replaceName(store, id, name);
    await report(flags, { id, name }, `Player ${id} is now called ${name}.`);
  });

export const hideResult = (
  who: string,
  flags: Flags & { difficulty: Difficulty; date: string; undo?: true },
): Promise<void> =>
  withPlayer(who, flags, async (store, { id }) => {
    const calendar = await openCalendar(store, configOf(flags).timeZone);
    const daily = { difficulty: flags.difficulty, date: calendar.resolve(parse(date, flags.date)) };
    const hidden = !flags.undo;
    const which = `${daily.difficulty} result for ${daily.date}`;
    if (!(await store.results.setHidden(daily, id, hidden)))
      throw new SetupError(`That player has no ${hidden ? "ranked" : "hidden"} ${which}.`);
    await report(
      flags,
      { id, ...daily, hidden },
      `The ${which} of player ${id} is ${hidden ? "hidden" : "back"}.`,
    );
  });
