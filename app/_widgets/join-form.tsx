"use client";

import type { ReactNode } from "react";
import { api } from "@/lib/client/identity";
import { parseJoinBox } from "@/lib/links/join-box";
import { pathOf } from "@/lib/links/key";
import { useNavigate } from "../_shell/link";
import { TextForm } from "../_ui/text-form";

async function pathFor(text: string): Promise<string> {
  const parsed = parseJoinBox(text);
  if (!parsed.ok) throw new Error(parsed.error);
  if ("path" in parsed.value) return parsed.value.path;
  return pathOf((await api("GET /api/codes/:code", parsed.value)).room);
}

/** `isMain` is for a page that has nothing else. */
export function JoinForm({ isMain, initial }: { isMain?: boolean; initial?: string }): ReactNode {
  const navigate = useNavigate();
  return (
    <TextForm
      label="Join a game"
      hideLabel
      placeholder={isMain ? "Code" : "Code or link"}
      button="Join"
      initial={initial}
      isPrimary={isMain}
      autoFocus={isMain}
      onSubmit={async (text) => navigate(await pathFor(text))}
    />
  );
}
