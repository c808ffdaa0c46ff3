import type { Command } from "commander";
import type * as Actions from "./operator-actions";
import { databaseOption, JSON_OPTION, subcommand, wholeNumber } from "./options";

export function addOperatorCommands(program: Command): void {
  /** The server is loaded only when it is wanted, so that the puzzle commands start at once. */
  const add = (
    name: string,
    does: string,
    example: string,
    action: keyof typeof Actions,
  ): Command =>
    subcommand(program, name, does, [`seedoku ${name} ${example}`.trim()])
      .addOption(databaseOption())
      .option(...JSON_OPTION)
      .action(async (...args: unknown[]) => {
        await Reflect.apply((await import("./operator-actions"))[action], undefined, args);
      });

  add("admin-link", "print a one-time link to the operator's page", "", "adminLink");
  add("reports", "list what players have reported", "", "listReports");
  add("dismiss", "close a report, and do nothing about it", "3f9a1c0b5e7d2a64", "dismiss").argument(
    "<report>",
    "its id, from seedoku reports",
  );
  add("delete-line", "delete a chat line for good", "race/easy/friday 57", "deleteLine")
    .argument("<room>", "as seedoku reports gives it")
    .argument("<line>", "the line's number there", wholeNumber(1));
  add("bar", "keep a player off the leaderboards and out of quick races", '"Too Good"', "bar")
    .argument("<player>", "a name or an id")
    .option("--undo", "lift the bar");
  add("actions", "list what the operator has done, the latest first", "", "listActions");
}
