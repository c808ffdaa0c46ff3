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

/** A subcommand whose help ends with examples. */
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

/** An action whose module is loaded only when it is wanted, so that the puzzle commands start at once. */
export const lazyAction =
  <Name extends string>(
    load: () => Promise<Record<NoInfer<Name>, (...args: never[]) => unknown>>,
    name: Name,
  ) =>
  async (...args: unknown[]): Promise<void> => {
    await Reflect.apply((await load())[name], undefined, args);
  };
