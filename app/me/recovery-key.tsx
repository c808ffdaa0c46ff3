import { Copy, Download, Printer } from "lucide-react";
import { type ReactNode, useState } from "react";
import { mutateApi } from "@/lib/client/identity";
import { siteName } from "../_client/site-name";
import { usePlayer } from "../_client/use-player";
import { formatLocalDay } from "../_text/dates";
import { ActionButton } from "../_ui/button";
import { confirm } from "../_ui/confirm";
import { download } from "../_ui/download";
import { siteOrigin } from "../_ui/hooks";
import { Name } from "../_ui/name";
import { QrCode } from "../_ui/qr-code";
import { copyText } from "../_ui/sharing";
import styles from "./me.module.css";

function KeyCard({ secret, name }: { secret: string; name: string }): ReactNode {
  // A fragment is never sent, so it reaches no log and no referrer. For that reason the QR code is drawn here.
  const link = `${siteOrigin()}/me#key=${secret}`;
  const note = `${siteName()} recovery key for ${name}\n\n${secret}\n\nOpen this link to be ${name} in any browser. Keep it to yourself.\n${link}\n`;
  return (
    <>
      <p className="notice screen-only">Keep it now. It can’t be shown again.</p>
      <div className={`tiles screen-only ${styles.ways}`}>
        <button className="primary" onClick={() => download("seedoku-recovery-key.txt", note)}>
          <Download /> Save
        </button>
        <button onClick={() => print()}>
          <Printer /> Print
        </button>
        <ActionButton action={() => copyText(link)}>
          <Copy /> Copy
        </ActionButton>
      </div>
      <div className={styles.key}>
        <div className="stack">
          <p>
            <Name name={siteName()} /> recovery key for <Name name={name} />
          </p>
          <b role="status" aria-label="Recovery key" translate="no">
            {secret}
          </b>
          <p className="muted">
            Scan it, or type it in at {siteOrigin()}/me. Whoever has it can be you.
          </p>
        </div>
        <QrCode text={link} size="10rem" />
      </div>
    </>
  );
}

export function RecoveryKey({ madeAt }: { madeAt: number | null }): ReactNode {
  const player = usePlayer();
  const [made, setMade] = useState<{ key: string; player?: string }>();
  async function make(): Promise<void> {
    const text = "The key that you have now will stop working.";
    if (
      madeAt !== null &&
      !(await confirm({ title: "Replace your key?", text, yes: "Replace it" }))
    )
      return;
    setMade({ ...(await mutateApi("POST /api/me/recovery", {})), player: player?.id });
  }
  return (
    <section className="card stack">
      <h2>Recovery key</h2>
      {player && made?.player === player.id ? (
        <KeyCard secret={made.key} name={player.name} />
      ) : (
        <>
          <p className="muted">
            {madeAt === null
              ? "There is no account here. If this browser is cleared or lost, a key brings back your name, games, streak and clubs."
              : `You made one on ${formatLocalDay(madeAt)}. If it is lost, or somebody has seen it, replace it.`}
          </p>
          <div>
            <ActionButton className={madeAt === null ? "primary" : undefined} action={make}>
              {madeAt === null ? "Get a recovery key" : "Replace my key…"}
            </ActionButton>
          </div>
        </>
      )}
    </section>
  );
}
