"use client";

import { type ReactNode, useState } from "react";
import { api, become, change } from "@/lib/client/identity";
import { keep, keysUnder } from "@/lib/client/storage";
import type { Transfer } from "@/lib/protocol/http";
import { NameForm } from "../_site/name-form";
import { ActionButton } from "../_ui/button";
import { isolated } from "../_ui/name";
import { agrees } from "../_ui/question";
import { download } from "../_ui/sharing";
import { TextForm } from "../_ui/text-form";
import { toast } from "../_ui/toast";

async function redeem(code: string): Promise<void> {
  const { name } = become(await change("POST /api/session/transfer", { code }));
  toast(`This device now plays as ${isolated(name)}.`);
}

async function exportData(): Promise<void> {
  download("seedoku-export.json", JSON.stringify(await api("GET /api/me/export", {}), null, 2));
}

async function deleteData(): Promise<void> {
  const text =
    "Your games, times, streak, challenges and chat go for good, on every device. This can’t be undone.";
  if (!(await agrees({ title: "Delete everything?", text, yes: "Delete my data" }))) return;
  await api("DELETE /api/me", {});
  for (const key of keysUnder("")) keep(key, null);
  location.assign("/");
}

export function MyData(): ReactNode {
  const [transfer, setTransfer] = useState<Transfer | null>(null);
  return (
    <>
      <NameForm />
      <section className="card stack">
        <h2>Play on another device</h2>
        <p className="muted">
          There is no account to sign in to. Get a code here, and enter it on this page there. It
          works once, within 10 minutes.
        </p>
        {transfer && (
          <p className="notice">
            Your code:{" "}
            <b role="status" translate="no">
              {transfer.code}
            </b>
          </p>
        )}
        <div>
          <ActionButton onAct={async () => setTransfer(await api("POST /api/me/transfer", {}))}>
            Get a code
          </ActionButton>
        </div>
        <TextForm
          label="A code from another device"
          button="Use code"
          placeholder="xxxx-xxxx-xxxx"
          clears
          onSubmit={redeem}
        />
        <p className="muted">
          Using a code leaves behind the games that this device has played so far.
        </p>
      </section>
      <section className="card stack">
        <h2>Your data</h2>
        <p className="muted">This site keeps your name, your moves, your times and your chat.</p>
        <div className="row">
          <ActionButton onAct={exportData}>Export my data</ActionButton>
          <ActionButton onAct={deleteData}>Delete my data…</ActionButton>
        </div>
      </section>
    </>
  );
}
