"use client";

import { type ReactNode, useState } from "react";
import { api } from "@/lib/client/api";
import { become } from "@/lib/client/identity";
import { keep, keysUnder } from "@/lib/client/storage";
import type { Session, Transfer } from "@/lib/protocol/http";
import { NameForm } from "../_site/name-form";
import { Confirm, type Question } from "../_ui/dialog";
import { TextForm } from "../_ui/fields";
import { isolated } from "../_ui/name";
import { download } from "../_ui/sharing";
import { toast, toastError } from "../_ui/toast";

async function redeem(code: string): Promise<void> {
  toast(
    `This device now plays as ${isolated(become(await api<Session>("session/transfer", { code })).name)}.`,
  );
}

async function exportData(): Promise<void> {
  download("seedoku-export.json", JSON.stringify(await api("me/export"), null, 2));
}

async function deleteData(): Promise<void> {
  await api("me", undefined, "DELETE");
  for (const key of keysUnder("")) keep(key, null);
  location.assign("/");
}

export function MyData(): ReactNode {
  const [transfer, setTransfer] = useState<Transfer | null>(null);
  const [question, confirm] = useState<Question | null>(null);
  const askToDelete = (): void =>
    confirm({
      title: "Delete everything?",
      text: "Your games, times, streak, challenges and chat go for good, on every device. This can’t be undone.",
      yes: "Delete my data",
      onYes: () => void deleteData().catch(toastError),
    });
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
            Your code: <b role="status">{transfer.code}</b>
          </p>
        )}
        <div>
          <button
            onClick={() => void api<Transfer>("me/transfer", {}).then(setTransfer, toastError)}
          >
            Get a code
          </button>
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
          <button onClick={() => void exportData().catch(toastError)}>Export my data</button>
          <button onClick={askToDelete}>Delete my data…</button>
        </div>
      </section>
      <Confirm question={question} onClose={() => confirm(null)} />
    </>
  );
}
