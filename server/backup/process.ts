// The entry point of the process that makes a day's backup. Its arguments are the database and the backup.
import { setPriority } from "node:os";
import { isMainThread, Worker } from "node:worker_threads";
import { writeAtomically } from "../store/db/sqlite/atomic-write";
import { copyFile } from "../store/db/sqlite/read-only";
import { verify } from "./verify";

const [database, file] = process.argv.slice(-2);

if (isMainThread) {
  setPriority(19);
  // Copying blocks its thread, so this one stays free to notice that the server has gone.
  process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
  new Worker(process.argv[1], { argv: [database, file] })
    .on("error", (error) => process.stderr.write(error.message))
    .on("exit", (code) => process.exit(code));
} else {
  await writeAtomically(file, async (partial) => {
    await copyFile(database, partial);
    await verify(partial);
  });
}
