import type { ReactNode } from "react";
import { api } from "@/lib/client/identity";
import { pathOf } from "@/lib/links/key";
import { parseSeedBox } from "@/lib/links/seed-box";
import { useNavigate } from "../../_shell/link";
import { confirm } from "../../_ui/confirm";
import { TextForm } from "../../_ui/text-form";

/** Matches more than real codes, so that a misheard code gets an error and doesn't open a new race. */
const LIKE_A_CODE = /^[b-df-hj-np-tv-xz]{4,6}$/i;

/** This may be a misheard code or a seed, so the player is asked. */
const MAYBE_A_CODE = /^[a-z]{5}$/i;

const isMeantAsSeed = (word: string): Promise<boolean> =>
  confirm({
    title: "No room has that code",
    text: `Codes have no vowels and no Y, so check the letters. Or is “${word}” a seed that you want to race on?`,
    yes: "Race on this seed",
  });

/** Null to stay here. */
async function pathFor(text: string): Promise<string | null> {
  const code = text.replace(/[\s.-]/g, "");
  if (LIKE_A_CODE.test(code)) return pathOf((await api("GET /api/codes/:code", { code })).room);
  if (MAYBE_A_CODE.test(code) && !(await isMeantAsSeed(text.trim()))) return null;
  // Ignore the link's host, and open the same path on this site.
  const link = /https?:\/\/[^/\s]+[/\\]*(\S*)/i.exec(text);
  if (link) return `/${link[1]}`;
  // Always one difficulty, so that all who type the same words meet.
  const key = parseSeedBox(text, "race", "easy");
  if (!key.ok)
    throw new Error(text.trim() === "" ? "Type the room’s code, or paste its link." : key.error);
  return pathOf(key.value);
}

export function JoinForm(): ReactNode {
  const navigate = useNavigate();
  async function join(text: string): Promise<void> {
    const path = await pathFor(text);
    if (path !== null) await navigate(path);
  }
  return (
    <TextForm
      label="Join a game"
      hideLabel
      placeholder="Code, link or seed"
      button="Join"
      onSubmit={join}
    />
  );
}
