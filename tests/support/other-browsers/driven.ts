import { spawn } from "node:child_process";
import { once } from "node:events";
import { scratchFolder } from "../scratch";

/** The little that the tests need of a browser, whichever protocol drives it. */
export interface Driven {
  open(url: string): Promise<unknown>;
  /** Gives the value of a JavaScript expression in the page, which must be a string. */
  evaluate(expression: string): Promise<string>;
  /** Takes one source of WebDriver's actions: a mouse or a keyboard. */
  perform(source: object): Promise<unknown>;
  chooseFile(selector: string, path: string): Promise<unknown>;
  resize(width: number, height: number): Promise<unknown>;
  /** A PNG, in base 64. */
  screenshot(): Promise<string>;
  close(): Promise<void>;
}

/** Starts a program with a home of its own. Gives the way to end it, with all that it has started. */
export function launch(program: string, args: string[]) {
  const child = spawn(program, args, {
    detached: true,
    stdio: "ignore",
    env: { PATH: process.env.PATH, HOME: scratchFolder(), LANG: "C.UTF-8" },
  });
  const exited = once(child, "exit");
  return async () => {
    if (child.exitCode === null) process.kill(-Number(child.pid), "SIGTERM");
    await exited;
  };
}
