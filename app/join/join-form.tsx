"use client";

import type { ReactNode } from "react";
import { api } from "@/lib/client/identity";
import { parseJoinBox } from "@/lib/links/join-box";
import { pathOf } from "@/lib/links/key";
import { say, t } from "@/lib/words/words";
import { useNavigate } from "../_shell/link";
import { TextForm } from "../_ui/text-form";

async function pathFor(text: string): Promise<string> {
  const parsed = parseJoinBox(text);
  if (!parsed.ok) throw new Error(say(parsed.error));
  if ("path" in parsed.value) return parsed.value.path;
  return pathOf((await api("GET /api/codes/:code", parsed.value)).room);
}

export function JoinForm({ initial }: { initial?: string }): ReactNode {
  const navigate = useNavigate();
  return (
    <TextForm
      label={t("Join a game")}
      hideLabel
      placeholder={t("Code")}
      button={t("Join")}
      initial={initial}
      isPrimary
      autoFocus
      onSubmit={async (text) => navigate(await pathFor(text))}
    />
  );
}
