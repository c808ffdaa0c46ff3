import { type ChildProcess, execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { freePort, scratchDatabase, until } from "./scratch";
import { V8_FLAGS } from "./v8-flags";

export const BIN = fileURLToPath(new URL("../../bin/seedoku.js", import.meta.url));
const CLOCK = new URL("shiftable-clock.js", import.meta.url).href;
const DAY_MS = 86_400_000;

export const seedoku = (
  args: string[],
  input: string | Buffer = "",
  env: Record<string, string> = {},
  bin = BIN,
) =>
  spawnSync(process.execPath, [...V8_FLAGS, bin, ...args], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: 60_000,
    env: { ...process.env, ...env },
  });

/** For use beside a site in the test's own process, which `seedoku` would freeze until its connections lapse. */
export const seedokuBeside = (args: string[], env: Record<string, string>) =>
  new Promise<{ status: number; stdout: string; stderr: string }>((resolve) => {
    const options = { env: { ...process.env, ...env } };
    execFile(process.execPath, [...V8_FLAGS, BIN, ...args], options, (error, stdout, stderr) =>
      resolve({ status: Number(error?.code ?? 0), stdout, stderr }),
    );
  });

/** The real `seedoku serve`, on loopback. */
export class ServerProcess {
  child!: ChildProcess;
  stdout = "";
  stderr = "";
  #shiftMs = 0;

  private constructor(
    readonly settings: Record<string, string>,
    /** Changing it upgrades the site at its next `run`. */
    public bin: string,
  ) {}

  static async start(settings: Record<string, string> = {}, bin = BIN) {
    const defaults = {
      PORT: String(await freePort()),
      HOST: "127.0.0.1",
      DATABASE_URL: scratchDatabase(),
      REDIS_URL: "",
      SEEDOKU_RATE_LIMITS: "off",
      SEEDOKU_BACKUP_FOLDER: "off",
      TZ: "UTC",
    };
    const server = new ServerProcess({ ...defaults, ...settings }, bin);
    await server.run();
    return server;
  }

  get url() {
    return `http://127.0.0.1:${this.settings.PORT}`;
  }

  /** Starts it, or starts it again on the same port and database. */
  async run() {
    const env = { ...process.env, CLOCK_SHIFT_MS: String(this.#shiftMs), ...this.settings };
    this.child = spawn(process.execPath, [...V8_FLAGS, "--import", CLOCK, this.bin, "serve"], {
      env,
      stdio: ["ignore", "pipe", "pipe", "ipc"],
    });
    this.stdout = "";
    this.child.stdout?.on("data", (chunk) => (this.stdout += chunk));
    this.child.stderr?.on("data", (chunk) => (this.stderr += chunk));
    await until(() => {
      if (this.child.exitCode !== null) throw new Error(`The server did not start: ${this.stderr}`);
      return this.stdout.includes("ready");
    }, 60_000);
  }

  /** Lets time pass; or, unless it `passes`, only sets the machine's clock. */
  async skip(ms: number, { passes = true } = {}) {
    await this.#tellClock({ ms, passes });
  }

  /** Skips to 6:00 UTC tomorrow: the leaderboards are empty, and midnight is far off. */
  async skipToTomorrow() {
    const now = await this.#tellClock({});
    await this.skip(DAY_MS - (now % DAY_MS) + DAY_MS / 4);
  }

  /** Stops its clock, so that time passes only by `skip`, however slow the machine is. */
  async holdClock() {
    await this.#tellClock({ isHeld: true });
  }

  async releaseClock() {
    await this.#tellClock({ isHeld: false });
  }

  /** Gives the server's time afterwards. */
  async #tellClock(change: { ms?: number; passes?: boolean; isHeld?: boolean }): Promise<number> {
    this.child.send(change);
    const [{ now, shiftMs }] = await once(this.child, "message");
    this.#shiftMs = shiftMs;
    return now;
  }

  /** Runs `seedoku` beside this server, by the same clock. */
  cli(...args: string[]) {
    const clock = { NODE_OPTIONS: `--import ${CLOCK}`, CLOCK_SHIFT_MS: String(this.#shiftMs) };
    return seedoku(
      args,
      "",
      { ...this.settings, ...clock, SEEDOKU_PUBLIC_URL: this.url },
      this.bin,
    );
  }

  adminLink() {
    return this.cli("admin-link").stdout.trim();
  }

  async stop(signal: NodeJS.Signals = "SIGTERM") {
    if (this.child.kill(signal)) await once(this.child, "exit");
  }
}
