import { Check, Copy, Share2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { t } from "@/lib/words/words";
import { ActionButton } from "./button";
import { canShare, copyText, share } from "./sharing";
import styles from "./ui.module.css";

/** Black on white in every theme, as scanners like it. */
export const QrImage = ({ link }: { link: string }): ReactNode => (
  <img
    className={styles.qr}
    src={`/qr?link=${encodeURIComponent(link)}`}
    alt={t("QR code of the link")}
  />
);

/** `children` are further buttons. */
export function LinkToShare({
  link,
  text,
  children,
}: {
  link: string;
  text: string;
  children?: ReactNode;
}): ReactNode {
  const [isCopied, setIsCopied] = useState(false);
  return (
    <div className={styles.form}>
      <div className="row tight">
        <input
          readOnly
          dir="ltr"
          aria-label={t("Link to share")}
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <ActionButton action={() => copyText(link).then(setIsCopied)}>
          {isCopied ? <Check /> : <Copy />} {t("Copy link")}
        </ActionButton>
        {canShare() && (
          <ActionButton action={() => share(text, link)}>
            <Share2 /> {t("Share")}
          </ActionButton>
        )}
        {children}
      </div>
      {/^http:\/\/(localhost|127\.)/.test(link) && (
        <p className="muted">{t("This address works only on this machine.")}</p>
      )}
    </div>
  );
}
