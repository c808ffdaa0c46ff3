import { type ReactNode, useState } from "react";
import { api, mutateApi, clearPlayerData } from "@/lib/client/identity";
import type { Me, Transfer } from "@/lib/protocol/http";
import { formatLocalDay } from "../_text/dates";
import { ActionButton } from "../_ui/button";
import { confirm } from "../_ui/confirm";
import styles from "./me.module.css";

type Device = Me["devices"][number];

function noteOn({ current, seenAt }: Device): string {
  if (current) return "This one";
  if (seenAt === null) return "Not used lately";
  return `Last used on ${formatLocalDay(seenAt)}`;
}

function warningOf({ devices, recoveryKeyMadeAt }: Me): string {
  if (recoveryKeyMadeAt !== null)
    return "Your recovery key signs it in again. If others have seen that key, replace it too.";
  return devices.length > 1
    ? "A code from one of your other devices signs it in again."
    : "This is your only device, and you have no recovery key. You will lose your games, streak and clubs for good.";
}

export function DeviceList({ me }: { me: Me }): ReactNode {
  const [transfer, setTransfer] = useState<Transfer | null>(null);
  async function signOut({ id, current }: Device): Promise<void> {
    if (
      !(await confirm({ title: "Sign this device out?", text: warningOf(me), yes: "Sign it out" }))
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
      <h2>Your devices</h2>
      <ul className={styles.devices} aria-label="Your devices">
        {me.devices.map((device) => (
          <li key={device.id} className="row apart">
            <div>
              <p>{device.label ?? "A device"}</p>
              <p className="muted">{noteOn(device)}</p>
            </div>
            <ActionButton action={() => signOut(device)}>Sign out</ActionButton>
          </li>
        ))}
      </ul>
      <p className="muted">
        To add one, get a code here and enter it on this page there. It works once, within 10
        minutes.
      </p>
      {transfer && (
        <p className="notice">
          Your code:{" "}
          <b role="status" aria-label="Code" translate="no">
            {transfer.code}
          </b>
        </p>
      )}
      <div>
        <ActionButton action={async () => setTransfer(await api("POST /api/me/transfer", {}))}>
          Get a code
        </ActionButton>
      </div>
    </section>
  );
}
