import { Check, Copy, QrCode as QrIcon, Share2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ActionButton } from "./button";
import { Dialog } from "./dialog";
import { useOrigin } from "./hooks";
import { lazily } from "./lazily";
import { canShare, copy, share } from "./sharing";
import styles from "./ui.module.css";

const QrCode = lazily(async () => (await import("./qr-code")).QrCode);

/** Every way of getting a link to somebody. */
export function Invite({ path, text }: { path: string; text: string }): ReactNode {
  const origin = useOrigin();
  const url = origin + path;
  const [showsCode, setShowsCode] = useState(false);
  const [isCopied, setIsCopied] = useState(false);
  return (
    <div className={styles.form}>
      <input
        readOnly
        aria-label="Link to share"
        value={url}
        onFocus={({ target }) => target.select()}
      />
      <div className={styles.even}>
        <ActionButton onAct={() => copy(url).then(setIsCopied)}>
          {isCopied ? <Check /> : <Copy />} Copy link
        </ActionButton>
        {origin && canShare() && (
          <ActionButton onAct={() => share(text, url)}>
            <Share2 /> Share
          </ActionButton>
        )}
        <button onClick={() => setShowsCode(true)}>
          <QrIcon /> QR code
        </button>
      </div>
      {showsCode && (
        <Dialog title="Scan to join" onClose={() => setShowsCode(false)}>
          <div className={styles.code}>
            <QrCode text={url} size="100%" />
          </div>
          {/^http:\/\/(localhost|127\.)/.test(url) && (
            <p className="notice">
              This address works only on this machine. For phones, open the network address that
              Seedoku printed when it started.
            </p>
          )}
        </Dialog>
      )}
    </div>
  );
}
