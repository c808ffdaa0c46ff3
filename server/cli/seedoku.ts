import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { Problem } from "@/lib/protocol/errors";
import { packagePath } from "../runtime/package-root";
import { addOperatorCommands } from "./operator-commands";
import { causeOf, printError, exitOnOutputError, EXIT } from "./output";
import { addPuzzleCommands } from "./puzzle-commands";
import { addSiteCommands } from "./site-commands";
import { addTrialCommand } from "./trial-command";

const { version, description } = JSON.parse(
  readFileSync(packagePath("package.json"), "utf8"),
) as Record<string, string>;

const program = new Command("seedoku")
  .description(description)
  .version(version)
  .exitOverride()
  .showHelpAfterError("Add --help for the options and some examples.")
  .addHelpText(
    "after",
    "\nExamples:\n  $ seedoku serve\n  $ seedoku generate --difficulty hard | seedoku explain",
  );
addPuzzleCommands(program);
addTrialCommand(program);
addSiteCommands(program);
addOperatorCommands(program);
exitOnOutputError();

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT.wrongCall;
  else if (error instanceof Problem) printError(error.message, EXIT.wrongCall);
  else printError(causeOf(error), EXIT.failure);
}
