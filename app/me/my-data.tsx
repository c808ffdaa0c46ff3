"use client";

import type { ReactNode } from "react";
import { api } from "@/lib/client/identity";
import { storage } from "@/lib/client/storage";
import { t } from "@/lib/words/words";
import { Loading } from "../_client/loading";
import { saveMyDifficulty } from "../_client/my-difficulty";
import { useApi } from "../_client/use-api";
import { Link } from "../_shell/link";
import { NameForm } from "../_shell/name-form";
import { ActionButton } from "../_ui/button";
import { confirm } from "../_ui/confirm";
import { download } from "../_ui/download";
import { rich } from "../_ui/rich";
import { DeviceList } from "./devices";
import { RecoveryKey } from "./recovery-key";
import { SignIn } from "./sign-in";

async function exportData(): Promise<void> {
  download("seedoku-export.json", JSON.stringify(await api("GET /api/me/export", {}), null, 2));
}

async function deleteData(): Promise<void> {
  const text = t(
    "Your games, times, streak, challenges and chat go for good, on every device. This can’t be undone.",
  );
  if (!(await confirm({ title: t("Delete everything?"), text, yes: t("Delete my data") }))) return;
  await api("DELETE /api/me", {});
  for (const key of storage.keys("")) storage.save(key, null);
  saveMyDifficulty(null);
  location.replace("/me/deleted");
}

export function MyData(): ReactNode {
  const me = useApi("GET /api/me", {});
  return (
    <>
      <div className="screen-only">
        <NameForm />
      </div>
      <Loading loaded={me}>
        {({ recoveryKeyMadeAt }) => <RecoveryKey madeAt={recoveryKeyMadeAt} />}
      </Loading>
      <SignIn />
      {me.data && <DeviceList me={me.data} />}
      <section className="card stack screen-only">
        <h2>{t("Your data")}</h2>
        <p className="muted">
          {rich(
            "This site keeps your name, your moves, your times, your chat, and which kinds of browser you use. <link>See what is stored, and for how long.</link>",
            { link: (text) => <Link href="/privacy">{text}</Link> },
          )}
        </p>
        <div className="row">
          <ActionButton action={exportData}>{t("Export my data")}</ActionButton>
          <ActionButton action={deleteData}>{t("Delete my data…")}</ActionButton>
        </div>
      </section>
    </>
  );
}
