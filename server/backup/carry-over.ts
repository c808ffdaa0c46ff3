import { pathToFileURL } from "node:url";
import { createClient } from "@libsql/client";
import type { SqlQuery } from "../store/db/sqlite/adapter";
import { readOnlyQuery, readOnly } from "../store/db/sqlite/read-only";
import { ACTIONS_TO_REPLAY } from "../store/operator/actions";
import { DELETING } from "../store/players/deletion-steps";
import { revocationOf, REVOKED } from "../store/players/revocations";
import { DAILY_SECRET } from "../store/site/site-settings";

/*
 * Copies deletions, sign-outs and bars from the replaced database into the restored backup. Either may be
 * from any release, so this is plain SQL, and missing tables are skipped. A missing row proves nothing,
 * since the backup may be the newer of the two.
 */

const IS_MISSING = /no such (table|column)/;

/** Ignores errors about tables or columns that an older release lacks. */
const ifPresent =
  (query: SqlQuery): SqlQuery =>
  (sql, ...args) =>
    query(sql, ...args).catch((error: unknown) => {
      if (IS_MISSING.test((error as Error).message)) return [];
      throw error;
    });

const asList = (rows: readonly string[]): string => `[${rows.join(",")}]`;
const AMONG = "IN (SELECT value FROM json_each(?))";
const SETTING = "SELECT value FROM Setting WHERE name = ?";

type Part = (from: SqlQuery, to: SqlQuery) => Promise<unknown>;

/** Somebody who has signed an old device out may have only a new one. */
const newDevices: Part = async (from, to) =>
  to(
    `INSERT OR IGNORE INTO Token (hash, playerId)
     SELECT value ->> 0, value ->> 1 FROM json_each(?) WHERE value ->> 1 IN (SELECT id FROM Player)`,
    asList(await from("SELECT json_array(hash, playerId) FROM Token")),
  );

const newRecoveryKeys: Part = async (from, to) =>
  to(
    `INSERT INTO Recovery (hash, playerId, createdAt)
     SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(?) WHERE value ->> 1 IN (SELECT id FROM Player)
     ON CONFLICT (playerId) DO UPDATE SET hash = excluded.hash, createdAt = excluded.createdAt
     WHERE excluded.createdAt >= createdAt`,
    asList(await from("SELECT json_array(hash, playerId, createdAt) FROM Recovery")),
  );

const addSettings = (to: SqlQuery, names: readonly string[]): Promise<unknown> =>
  to("INSERT OR IGNORE INTO Setting SELECT value, '0' FROM json_each(?)", JSON.stringify(names));

const revocations: Part = async (from, to) =>
  addSettings(to, await from("SELECT name FROM Setting WHERE name GLOB ?", `${REVOKED}*`));

/** Earlier releases noted a deletion only in the rooms that it touched. */
const deletionsInLogs: Part = async (from, to) => {
  const players = await from(
    `SELECT DISTINCT data ->> 'member' FROM Event WHERE data LIKE '%"type":"forgotten"%' AND json_valid(data)`,
  );
  await addSettings(to, players.map(revocationOf));
};

const clubRemovals: Part = async (from, to) =>
  to(
    `UPDATE Membership SET removed = true WHERE clubId || '/' || playerId ${AMONG}`,
    JSON.stringify(await from("SELECT clubId || '/' || playerId FROM Membership WHERE removed")),
  );

/** They are replayed at the next start, after any migration. A bar that came from a merge is in no log. */
const operatorActions: Part = async (from, to) => {
  const since = (await to("SELECT takenAt FROM Action ORDER BY number DESC LIMIT 1")).at(0) ?? "";
  const actions = [
    ...(await from(
      "SELECT each.value FROM Setting, json_each(Setting.value) AS each WHERE name = ?",
      ACTIONS_TO_REPLAY,
    )),
    ...(await from("SELECT data FROM Action WHERE takenAt > ? ORDER BY number", since)),
    ...(await from("SELECT json_object('type', 'bar', 'player', id) FROM Player WHERE barred")),
  ];
  if (actions.length > 0)
    await to("REPLACE INTO Setting VALUES (?, ?)", ACTIONS_TO_REPLAY, asList(actions));
};

const PARTS: Readonly<Record<string, Part>> = {
  "deletions and sign-outs": revocations,
  "earlier releases' deletions": deletionsInLogs,
  "new devices": newDevices,
  "replaced recovery keys": newRecoveryKeys,
  "removals from clubs": clubRemovals,
  "bars and the operator's other actions": operatorActions,
};

/** Deletes revoked tokens and keys, and all one-time codes. The server finishes the deletions when it starts. */
async function applyRevocations(to: SqlQuery): Promise<void> {
  const revoked = new Set(await to("SELECT name FROM Setting"));
  const revokedAmong = async (sql: string): Promise<string[]> =>
    (await to(sql)).filter((id) => revoked.has(revocationOf(id)));
  const players = await revokedAmong("SELECT id FROM Player");
  await addSettings(
    to,
    players.map((id) => DELETING + id),
  );
  for (const table of ["Token", "Recovery"]) {
    const hashes = await revokedAmong(`SELECT hash FROM ${table}`);
    const ended = [hashes, players].map((list) => JSON.stringify(list));
    await to(`DELETE FROM ${table} WHERE hash ${AMONG} OR playerId ${AMONG}`, ...ended);
  }
  for (const table of ["Transfer", "OperatorKey"]) await to(`DELETE FROM ${table}`);
}

/** Gives what could not be carried over, and why. */
async function carryParts(from: SqlQuery, to: SqlQuery): Promise<string | null> {
  const [ours, theirs] = [await to(SETTING, DAILY_SECRET), await from(SETTING, DAILY_SECRET)];
  if (ours.at(0) !== theirs.at(0)) throw new Error("It is another site's.");
  const failed: string[] = [];
  let why = "";
  for (const [name, carry] of Object.entries(PARTS)) {
    await carry(from, to).catch((error: unknown) => {
      failed.push(name);
      why = (error as Error).message;
    });
  }
  return failed.length > 0
    ? `These could not be read from the database that was replaced: ${failed.join("; ")}. ${why}`
    : null;
}

/** Gives null if all was carried over, and otherwise the reason. `replaced` is null if there is no such file. */
export async function carryOverRevocations(
  replaced: string | null,
  backup: string,
): Promise<string | null> {
  const client = createClient({ url: pathToFileURL(backup).href });
  const to = ifPresent(readOnlyQuery(client));
  try {
    await client.execute("PRAGMA secure_delete = ON");
    const trouble =
      replaced === null
        ? "There was no database to carry them over from."
        : await readOnly(replaced, ({ query }) => carryParts(ifPresent(query), to)).catch(
            (error: unknown) =>
              `The database that was replaced could not be read. ${(error as Error).message}`,
          );
    await applyRevocations(to);
    return trouble;
  } finally {
    client.close();
  }
}
