import { type Command, Option } from "commander";
import { GRADES } from "../../lib/sudoku/difficulty";
import { databaseOption, JSON_OPTION, lazyAction, subcommand } from "./options";
import type { serve } from "./serve";
import type * as Actions from "./site-actions";

const siteActions = (): Promise<typeof Actions> => import("./site-actions");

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

  subcommand(program, "backup", "copy the database, which may be in use, to a SQLite file", [
    "seedoku backup seedoku-2026-12-25.db",
  ])
    .argument("<file>", "a file that does not exist yet")
    .addOption(databaseOption())
    .option(...JSON_OPTION)
    .action(lazyAction(siteActions, "backup"));

  subcommand(program, "restore", "put a backup in place of a stopped site's SQLite database", [
    "seedoku restore seedoku-2026-12-25.db",
  ])
    .argument("<file>", "a backup")
    .addOption(databaseOption())
    .option(...JSON_OPTION)
    .action(lazyAction(siteActions, "restore"));

  subcommand(program, "copy-database", "move a whole site into an empty database", [
    "seedoku copy-database file:seedoku.db postgresql://seedoku@localhost/seedoku",
  ])
    .argument("<from>", "file:PATH or postgresql://…")
    .argument("<to>", "the same, of an empty database")
    .option(...JSON_OPTION)
    .action(lazyAction(siteActions, "copy"));

  subcommand(program, "hide-name", "replace a player's name with a friendly one, everywhere", [
    'seedoku hide-name "Rude Name"',
  ])
    .argument("<player>", "a name or an id")
    .option("--undo", "put the name back")
    .addOption(databaseOption())
    .option(...JSON_OPTION)
    .action(lazyAction(siteActions, "hideName"));

  subcommand(program, "hide-result", "take a daily result off the leaderboards", [
    'seedoku hide-result "Too Good" --difficulty hard --date 2026-12-25',
  ])
    .argument("<player>", "a name or an id")
    .addOption(
      new Option("-d, --difficulty <level>", "which daily").choices(GRADES).makeOptionMandatory(),
    )
    .option("--date <date>", "which day", "today")
    .option("--undo", "put the result back")
    .addOption(databaseOption())
    .option(...JSON_OPTION)
    .action(lazyAction(siteActions, "hideResult"));
}
