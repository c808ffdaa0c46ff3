import { type Command, Option } from "commander";
import { DAILY_DIFFICULTIES } from "@/lib/room/daily";
import { databaseCommands, databaseOption, subcommand } from "./options";
import type { serve } from "./serve";

export function addSiteCommands(program: Command): void {
  subcommand(program, "serve", "serve the game", [
    "seedoku serve",
    "seedoku serve --port 8080 --host 127.0.0.1",
  ])
    .option("-p, --port <n>", "the port to listen on (env: PORT, default: 3000)")
    .option("--host <address>", "the address to listen on (env: HOST, default: all)")
    .addOption(databaseOption())
    .addOption(new Option("--dev").hideHelp())
    .action(async (flags: Parameters<typeof serve>[0]) => (await import("./serve")).serve(flags));

  const add = databaseCommands(program, () => import("./site-actions"));
  const FILE = "seedoku-2026-12-25.db";
  add(
    "backup",
    "copy the database, which may be in use, to a SQLite file",
    FILE,
    "backup",
  ).argument("<file>", "a file that does not exist yet");
  add(
    "restore",
    "put a backup in place of a stopped site's SQLite database",
    FILE,
    "restore",
  ).argument("<file>", "a backup");
  const URLS = "file:seedoku.db postgresql://seedoku@localhost/seedoku";
  add("copy-database", "move a whole site into an empty database", URLS, "copy")
    .argument("<from>", "file:PATH or postgresql://…")
    .argument("<to>", "the same, of an empty database");
  const NAME = '"Rude Name"';
  add("hide-name", "replace a player's name with a friendly one, everywhere", NAME, "hideName")
    .argument("<player>", "a name or an id")
    .option("--undo", "put the name back");
  const RESULT = '"Too Good" --difficulty hard --date 2026-12-25';
  add("hide-result", "take a daily result off the leaderboards", RESULT, "hideResult")
    .argument("<player>", "a name or an id")
    .addOption(
      new Option("-d, --difficulty <level>", "which daily")
        .choices(DAILY_DIFFICULTIES)
        .makeOptionMandatory(),
    )
    .option("--date <date>", "which day", "today")
    .option("--undo", "put the result back");
}
