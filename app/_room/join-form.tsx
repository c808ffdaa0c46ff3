import type { ReactNode } from "react";
import { api } from "@/lib/client/identity";
import { parseSeedBox, pathOf } from "@/lib/room/key";
import { useGo } from "../_site/link";
import { TextForm } from "../_ui/text-form";

/** Wider than a real code, so that a misheard one is told so and doesn't open a race of its own. */
const LIKE_A_CODE = /^[b-df-hj-np-tv-xz]{4,6}$/i;

async function pathFor(text: string): Promise<string> {
  const code = text.replace(/[\s.-]/g, "");
  if (LIKE_A_CODE.test(code)) return pathOf((await api("GET /api/codes/:code", { code })).room);
  // Whatever a link's host, the way from here is to the same page of this site.
  const link = /https?:\/\/[^/\s]+[/\\]*(\S*)/i.exec(text);
  if (link) return `/${link[1]}`;
  // Always one difficulty, so that all who type the same words meet.
  const key = parseSeedBox(text, "race", "easy");
  if (!key.ok)
    throw new Error(text.trim() === "" ? "Type the room’s code, or paste its link." : key.error);
  return pathOf(key.value);
}

export function JoinForm(): ReactNode {
  const go = useGo();
  return (
    <TextForm
      label="Join a game"
      hideLabel
      placeholder="Code, link or seed"
      button="Join"
      onSubmit={async (text) => go(await pathFor(text))}
    />
  );
}
