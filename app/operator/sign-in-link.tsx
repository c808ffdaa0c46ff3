import { type ReactNode, useState } from "react";
import { fetchApi, invalidateCache } from "@/lib/client/api";
import type { Report } from "@/lib/protocol/operator";
import { ActionButton } from "../_ui/button";
import { Dialog } from "../_ui/dialog";
import { siteOrigin } from "../_ui/hooks";
import { LinkToShare, QrImage } from "../_ui/link-to-share";
import { Name } from "../_ui/name";

/** For a player whose device has lost its cookie, as when the site's address has changed. */
export function SignInLink({ player: { id, name } }: { player: Report["player"] }): ReactNode {
  const [link, setLink] = useState<string | null>(null);
  async function make(): Promise<void> {
    const { path } = await fetchApi("POST /api/operator/sign-in-link", { player: id }).finally(
      invalidateCache,
    );
    setLink(siteOrigin() + path);
  }
  return (
    <>
      <ActionButton action={make}>Make a sign-in link</ActionButton>
      {link !== null && (
        <Dialog title="Sign-in link" onClose={() => setLink(null)}>
          <p>
            Whoever opens this becomes <Name name={name} />, so give it only to them. It works once,
            within 10 minutes.
          </p>
          <QrImage link={link} />
          <LinkToShare link={link} text="Your sign-in link" />
        </Dialog>
      )}
    </>
  );
}
