import { readdirSync, readFileSync } from "node:fs";
import PO from "pofile";
import { CALL } from "./messages.js";

type Item = InstanceType<typeof PO.Item>;

/** Every message in the source, with the files that use it. */
export function messagesInSource(): Map<string, string[]> {
  const files = ["app", "lib", "server"]
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" }).map(
        (name) => `${folder}/${name.replaceAll("\\", "/")}`,
      ),
    )
    .filter((file) => /\.tsx?$/.test(file) && !file.includes("/generated/"))
    .sort();
  const messages = new Map<string, string[]>();
  for (const file of files)
    for (const [, , literal] of readFileSync(file, "utf8").matchAll(CALL)) {
      const id = JSON.parse(literal) as string;
      messages.set(id, [...new Set([...(messages.get(id) ?? []), file])]);
    }
  return messages;
}

/** A catalogue with just these messages, and the translations that it had for them. */
export function updated(text: string, messages: ReadonlyMap<string, string[]>): string {
  const catalogue = PO.parse(text);
  const before = catalogue.items;
  catalogue.items = [...messages].map(([id, references]): Item => {
    const [, msgctxt, msgid] = /^(?:([a-z ]+)\|)?(.*)$/s.exec(id) as (string | undefined)[];
    const known = before.find(
      (item) => item.msgid === msgid && (item.msgctxt ?? undefined) === msgctxt,
    );
    return Object.assign(known ?? new PO.Item(), { msgid, msgctxt, references });
  });
  return catalogue.toString();
}
