import { type Command, InvalidArgumentError, Option } from "commander";

export const JSON_OPTION = ["--json", "print each result as a line of JSON"] as const;
export const FILE_ARGUMENT = [
  "[file]",
  "puzzles in any usual form (default: standard input)",
] as const;

export const wholeNumber =
  (least: number) =>
  (text: string): number => {
    if (!/^\d{1,15}$/.test(text) || Number(text) < least)
      throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
    return Number(text);
  };

export const databaseOption = (): Option =>
  new Option("--database <url>", "file:PATH or postgresql://… (env: DATABASE_URL)");

export function subcommand(
  program: Command,
  name: string,
  description: string,
  examples: readonly string[],
): Command {
  return program
    .command(name)
    .description(description)
    .addHelpText("after", `\nExamples:\n${examples.map((example) => `  $ ${example}`).join("\n")}`);
}

/** Adds commands that work on a site's database. Their module loads only when one runs, so that the puzzle commands start at once. */
export const databaseCommands =
  <Name extends string>(
    program: Command,
    load: () => Promise<Record<Name, (...args: never[]) => unknown>>,
  ) =>
  (name: string, description: string, example: string, action: Name): Command => {
    const command = subcommand(program, name, description, [`seedoku ${name} ${example}`.trim()]);
    // `copy` takes both of its databases as arguments.
    if (action !== "copy") command.addOption(databaseOption());
    return command.option(...JSON_OPTION).action(async (...args: unknown[]) => {
      await Reflect.apply((await load())[action], undefined, args);
    });
  };
