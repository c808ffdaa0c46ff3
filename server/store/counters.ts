import type { Client } from "./database";

/* Settings that only count, by which one process learns that another has changed something. */

export async function countOf({ setting }: Client, name: string): Promise<number> {
  return Number((await setting.findUnique({ where: { name } }))?.value ?? 0);
}

/** Writing a row locks it, so transactions that take one name's lock are committed one by one. */
export async function lock({ setting }: Client, name: string): Promise<string> {
  return (await setting.upsert({ where: { name }, create: { name, value: "0" }, update: { name } }))
    .value;
}

export async function countOneMore(client: Client, name: string): Promise<number> {
  const count = Number(await lock(client, name)) + 1;
  await client.setting.update({ where: { name }, data: { value: String(count) } });
  return count;
}
