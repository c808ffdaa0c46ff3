import { Copy, Download, Printer } from "lucide-react";
import { type ReactNode, useState } from "react";
import { mutateApi } from "@/lib/client/identity";
import { t } from "@/lib/words/words";
import { siteName } from "../_client/site-name";
import { usePlayer } from "../_client/use-player";
import { formatLocalDay } from "../_text/dates";
import { ActionButton } from "../_ui/button";
import { confirm } from "../_ui/confirm";
import { download } from "../_ui/download";
import { siteOrigin } from "../_ui/hooks";
import { isolateBidi, Name } from "../_ui/name";
import { QrCode } from "../_ui/qr-code";
import { rich } from "../_ui/rich";
import { copyText } from "../_ui/sharing";
import styles from "./me.module.css";

function KeyCard({ secret, name }: { secret: string; name: string }): ReactNode {
  // A fragment is never sent, so it reaches no log and no referrer. For that reason the QR code is drawn here.
  const link = `${siteOrigin()}/me#key=${secret}`;
  const note = [
    t("{site} recovery key for {name}", { site: siteName(), name }),
    secret,
    `${t("Open this link to be {name} in any browser. Keep it to yourself.", { name })}\n${link}\n`,
  ].join("\n\n");
  return (
    <>
      <p className="notice screen-only">{t("Keep it now. It can’t be shown again.")}</p>
      <div className={`tiles screen-only ${styles.ways}`}>
        <button className="primary" onClick={() => download("seedoku-recovery-key.txt", note)}>
          <Download /> {t("Save")}
        </button>
        <button onClick={() => print()}>
          <Printer /> {t("Print")}
        </button>
        <ActionButton action={() => copyText(link)}>
          <Copy /> {t("Copy")}
        </ActionButton>
      </div>
      <div className={styles.key}>
        <div className="stack">
          <p>
            {rich("{site} recovery key for {name}", {
              site: <Name name={siteName()} />,
              name: <Name name={name} />,
            })}
          </p>
          <b role="status" aria-label={t("Recovery key")} translate="no">
            {secret}
          </b>
          <p className="muted">
            {t("Scan it, or type it in at {address}. Whoever has it can be you.", {
              address: isolateBidi(`${siteOrigin()}/me`),
            })}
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
    const text = t("The key that you have now will stop working.");
    if (
      madeAt !== null &&
      !(await confirm({ title: t("Replace your key?"), text, yes: t("Replace it") }))
    )
      return;
    setMade({ ...(await mutateApi("POST /api/me/recovery", {})), player: player?.id });
  }
  return (
    <section className="card stack">
      <h2>{t("Recovery key")}</h2>
      {player && made?.player === player.id ? (
        <KeyCard secret={made.key} name={player.name} />
      ) : (
        <>
          <p className="muted">
            {madeAt === null
              ? t(
                  "There is no account here. If this browser is cleared or lost, a key brings back your name, games, streak and clubs.",
                )
              : t("You made one on {day}. If it is lost, or somebody has seen it, replace it.", {
                  day: formatLocalDay(madeAt),
                })}
          </p>
          <div>
            <ActionButton className={madeAt === null ? "primary" : undefined} action={make}>
              {madeAt === null ? t("Get a recovery key") : t("Replace my key…")}
            </ActionButton>
          </div>
        </>
      )}
    </section>
  );
}
