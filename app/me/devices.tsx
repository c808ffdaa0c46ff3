import { type ReactNode, useState } from "react";
import { api, clearPlayerData, mutateApi } from "@/lib/client/identity";
import type { Me, Transfer } from "@/lib/protocol/http";
import { t } from "@/lib/words/words";
import { formatLocalDay } from "../_text/dates";
import { ActionButton } from "../_ui/button";
import { confirm } from "../_ui/confirm";
import { rich } from "../_ui/rich";
import styles from "./me.module.css";

type Device = Me["devices"][number];

/** A label is stored in English, as "Safari on iPhone". */
function nameOf({ label }: Device): string {
  const [browser = t("A device"), system] = (label?.split(" on ") ?? []) as (string | undefined)[];
  return system === undefined ? browser : t("{browser} on {system}", { browser, system });
}

function noteOn({ current, seenAt }: Device): string {
  if (current) return t("This one");
  if (seenAt === null) return t("Not used lately");
  return t("Last used on {day}", { day: formatLocalDay(seenAt) });
}

function warningOf({ devices, recoveryKeyMadeAt }: Me): string {
  if (recoveryKeyMadeAt !== null)
    return t("Your recovery key signs it in again. If others have seen that key, replace it too.");
  return devices.length > 1
    ? t("A code from one of your other devices signs it in again.")
    : t(
        "This is your only device, and you have no recovery key. You will lose your games, streak and clubs for good.",
      );
}

export function DeviceList({ me }: { me: Me }): ReactNode {
  const [transfer, setTransfer] = useState<Transfer | null>(null);
  async function signOut({ id, current }: Device): Promise<void> {
    if (
      !(await confirm({
        title: t("Sign this device out?"),
        text: warningOf(me),
        yes: t("Sign it out"),
      }))
    )
      return;
    // `mutateApi` would refetch, which would make this device a new guest.
    const request = current ? api : mutateApi;
    await request("DELETE /api/me/devices/:id", { id });
    setTransfer(null);
    if (!current) return;
    clearPlayerData();
    location.assign("/");
  }
  return (
    <section className="card stack screen-only">
      <h2>{t("Your devices")}</h2>
      <ul className={styles.devices} aria-label={t("Your devices")}>
        {me.devices.map((device) => (
          <li key={device.id} className="row apart">
            <div>
              <p>{nameOf(device)}</p>
              <p className="muted">{noteOn(device)}</p>
            </div>
            <ActionButton action={() => signOut(device)}>{t("Sign out")}</ActionButton>
          </li>
        ))}
      </ul>
      <p className="muted">
        {t(
          "To add one, get a code here and enter it on this page there. It works once, within 10 minutes.",
        )}
      </p>
      {transfer && (
        <p className="notice">
          {rich("Your code: {code}", {
            code: (
              <b role="status" aria-label={t("for a device|Code")} translate="no">
                {transfer.code}
              </b>
            ),
          })}
        </p>
      )}
      <div>
        <ActionButton action={async () => setTransfer(await api("POST /api/me/transfer", {}))}>
          {t("Get a code")}
        </ActionButton>
      </div>
    </section>
  );
}
