import type { Client } from "./database";

export async function readSetting({ setting }: Client, name: string): Promise<string | null> {
  return (await setting.findUnique({ where: { name } }))?.value ?? null;
}

export async function writeSetting(
  { setting }: Client,
  name: string,
  value: string,
): Promise<void> {
  await setting.upsert({ where: { name }, create: { name, value }, update: { value } });
}

// These settings count changes, for the change feed.
export const RENAMES = "renames";
export const SIGN_OUTS = "sign-outs";
export const ACTIONS = "actions";

/** Writing a row locks it, so transactions that take one name's lock are committed one by one. */
export async function lock({ setting }: Client, name: string): Promise<string> {
  return (await setting.upsert({ where: { name }, create: { name, value: "0" }, update: { name } }))
    .value;
}

export async function incrementCounter(client: Client, name: string): Promise<number> {
  const count = Number(await lock(client, name)) + 1;
  await client.setting.update({ where: { name }, data: { value: String(count) } });
  return count;
}
