import { QrCode } from "lucide-react";
import { type ReactNode, useState } from "react";
import { t } from "@/lib/words/words";
import { Dialog } from "./dialog";
import { useOrigin } from "./hooks";
import { LinkToShare, QrImage } from "./link-to-share";

export function Invite({ path, text }: { path: string; text: string }): ReactNode {
  const origin = useOrigin();
  const [showsCode, setShowsCode] = useState(false);
  if (origin === "") return null;
  return (
    <LinkToShare link={origin + path} text={text}>
      <button onClick={() => setShowsCode(true)}>
        <QrCode /> {t("QR code")}
      </button>
      {showsCode && (
        <Dialog title={t("Scan to join")} onClose={() => setShowsCode(false)}>
          <QrImage link={origin + path} />
        </Dialog>
      )}
    </LinkToShare>
  );
}
