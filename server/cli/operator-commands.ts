import type { Command } from "commander";
import { databaseCommands, wholeNumber } from "./options";

export function addOperatorCommands(program: Command): void {
  const add = databaseCommands(program, () => import("./operator-actions"));
  add("admin-link", "print a one-time link to the operator's page", "", "adminLink");
  add(
    "sign-in-link",
    "print a one-time link that signs a device in as a player",
    '"Amber Otter"',
    "signInLink",
  ).argument("<player>", "a name or an id");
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
