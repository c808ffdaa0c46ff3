"use client";

import type { ReactNode } from "react";
import { api } from "@/lib/client/identity";
import { keep, keysUnder } from "@/lib/client/storage";
import { Awaiting } from "../_site/awaiting";
import { forgetLastGame } from "../_site/last-game";
import { Link } from "../_site/link";
import { NameForm } from "../_site/name-form";
import { useApi } from "../_site/use-api";
import { ActionButton } from "../_ui/button";
import { agrees } from "../_ui/question";
import { download } from "../_ui/download";
import { Devices } from "./devices";
import { RecoveryKey } from "./recovery-key";
import { SignIn } from "./sign-in";

async function exportData(): Promise<void> {
  download("seedoku-export.json", JSON.stringify(await api("GET /api/me/export", {}), null, 2));
}

async function deleteData(): Promise<void> {
  const text =
    "Your games, times, streak, challenges and chat go for good, on every device. This can’t be undone.";
  if (!(await agrees({ title: "Delete everything?", text, yes: "Delete my data" }))) return;
  await api("DELETE /api/me", {});
  for (const key of keysUnder("")) keep(key, null);
  forgetLastGame();
  location.replace("/me/deleted");
}

export function MyData(): ReactNode {
  return (
    <>
      <div className="screen-only">
        <NameForm />
      </div>
      <SignIn />
      <Awaiting loaded={useApi("GET /api/me", {})}>
        {(me) => (
          <>
            <RecoveryKey madeAt={me.recoveryKeyMadeAt} />
            <Devices me={me} />
          </>
        )}
      </Awaiting>
      <section className="card stack screen-only">
        <h2>Your data</h2>
        <p className="muted">
          This site keeps your name, your moves, your times, your chat, and which kinds of browser
          you use. <Link href="/privacy">See what is stored, and for how long.</Link>
        </p>
        <div className="row">
          <ActionButton onAct={exportData}>Export my data</ActionButton>
          <ActionButton onAct={deleteData}>Delete my data…</ActionButton>
        </div>
      </section>
    </>
  );
}
