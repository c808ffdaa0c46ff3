import { Check, Copy, QrCode as QrIcon, Share2 } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Dialog } from "./dialog";
import { useOrigin } from "./hooks";
import { canShare, copy, share } from "./sharing";
import styles from "./ui.module.css";

const QrCode = lazy(async () => ({ default: (await import("./qr-code")).QrCode }));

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
        <button onClick={() => void copy(url).then(setIsCopied)}>
          {isCopied ? <Check /> : <Copy />} Copy link
        </button>
        {origin && canShare() && (
          <button onClick={() => void share(text, url)}>
            <Share2 /> Share
          </button>
        )}
        <button onClick={() => setShowsCode(true)}>
          <QrIcon /> QR code
        </button>
      </div>
      {showsCode && (
        <Dialog title="Scan to join" onClose={() => setShowsCode(false)}>
          <div className={styles.code}>
            <Suspense>
              <QrCode text={url} size="100%" />
            </Suspense>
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
