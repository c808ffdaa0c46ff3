import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  chownSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import pg from "pg";
import { onPath } from "./chromium";
import { freePort, scratchFolder, until } from "./scratch";

const DEBIAN = "/usr/lib/postgresql";
const find = (name: string) =>
  onPath(name, [
    "/usr/sbin",
    ...(existsSync(DEBIAN)
      ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin"))
      : []),
  ]);

/** Whether some tests must be skipped. It says which; and where none may be, it throws. */
export function lacks(tests: string, ...programs: string[]) {
  const missing = programs.filter((program) => !find(program));
  if (missing.length === 0) return false;
  if (process.env.SEEDOKU_SKIP_NOTHING) throw new Error(`${tests} need ${missing.join(", ")}.`);
  process.stderr.write(`Skipped: ${tests}. Not installed: ${missing.join(", ")}.\n`);
  return true;
}

const listens = (port: number) => () =>
  new Promise((resolve) => {
    const socket = connect(port, "127.0.0.1", () => resolve(socket.destroy()));
    socket.on("error", () => resolve(false));
  });

/** A server program on loopback, which a test can stop and start again. */
function daemon(
  url: string,
  launch: () => ChildProcess,
  isUp: () => Promise<unknown>,
  signal: NodeJS.Signals,
) {
  let child: ChildProcess | undefined;
  process.on("exit", () => child?.kill(signal));
  const self = {
    url,
    get pid() {
      return child?.pid ?? 0;
    },
    async start() {
      child = launch();
      await until(isUp, 60_000);
      return self;
    },
    async stop() {
      if (child?.kill(signal)) await once(child, "exit");
    },
  };
  return self;
}

export async function startRedis(...options: string[]) {
  const port = await freePort();
  const launch = () =>
    spawn(
      find("redis-server") ?? "",
      ["--port", String(port), "--bind", "127.0.0.1", "--save", "", ...options],
      { stdio: "ignore", cwd: scratchFolder() },
    );
  return daemon(`redis://127.0.0.1:${port}`, launch, listens(port), "SIGKILL").start();
}

/** Settings that make PostgreSQL speak French, where it has the translation. The locale only needs the name. */
function inFrench(folder: string) {
  const plain = "/usr/lib/locale/C.utf8";
  if (!existsSync(plain)) return { options: [], env: process.env };
  cpSync(plain, join(folder, "fr_FR.utf8"), { recursive: true });
  return { options: ["-c", "lc_messages=fr_FR.utf8"], env: { ...process.env, LOCPATH: folder } };
}

/** It writes its messages and dates in other ways than the usual, which nothing may depend on. */
export async function startPostgresql() {
  const [port, folder] = [await freePort(), scratchFolder()];
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, stdio: "ignore" } as const;
  execFileSync(
    find("initdb") ?? "",
    ["-D", folder, "-U", "seedoku", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"],
    options,
  );
  const url = `postgresql://seedoku@127.0.0.1:${port}`;
  async function query(sql: string, database = `${url}/postgres`) {
    const client = new pg.Client(database);
    await client.connect();
    return (await client.query(sql).finally(() => client.end())).rows;
  }
  const french = inFrench(folder);
  const launch = () =>
    spawn(
      find("postgres") ?? "",
      [
        "-D",
        folder,
        "-p",
        String(port),
        "-h",
        "127.0.0.1",
        "-k",
        "",
        "-c",
        "DateStyle=German",
        ...french.options,
      ],
      { ...options, env: french.env },
    );
  // SIGQUIT is PostgreSQL's crash: it recovers from its log at the next start.
  const server = await daemon(
    url,
    launch,
    () => query("SELECT 1").catch(() => false),
    "SIGQUIT",
  ).start();
  let databases = 0;
  return Object.assign(server, {
    query,
    async newDatabase() {
      const name = `site${++databases}`;
      await query(`CREATE DATABASE ${name}`);
      return `${url}/${name}`;
    },
  });
}

/** nginx with the configuration that the project ships, in front of these nodes. */
export async function startNginx(nodes: string[]) {
  const [port, folder] = [await freePort(), scratchFolder()];
  chmodSync(folder, 0o755);
  const site = readFileSync("deploy/nginx.conf", "utf8")
    .replace(
      /resolver .*;(\s+server node\d:3000.*;)+/,
      nodes.map((node) => `\n server ${new URL(node).host};`).join(""),
    )
    .replace("listen 80;", `listen 127.0.0.1:${port};`);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((name) => `${name}_temp_path ${folder}/${name};`)
    .join("");
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; pid ${folder}/pid; events { worker_connections 4096; } http { access_log off; ${temporary} ${site} }`,
  );
  const launch = () =>
    spawn(find("nginx") ?? "", ["-c", join(folder, "nginx.conf"), "-e", join(folder, "errors")], {
      stdio: "ignore",
    });
  return daemon(`http://127.0.0.1:${port}`, launch, listens(port), "SIGTERM").start();
}
