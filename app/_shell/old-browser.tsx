import type { ReactNode } from "react";
import { t } from "@/lib/words/words";

/**
 * An old browser may not even parse the site's scripts, so this one is written in the oldest JavaScript. It tries
 * what the pages need that came last to each engine: colour mixing to Chrome, `:has` to Firefox, lookbehind to Safari.
 */
const CHECK = `try {
  new RegExp("(?<=a)");
  if (!CSS.supports("selector(:has(a))") || !CSS.supports("color", "color-mix(in srgb, red, red)")) throw 0;
} catch (lack) {
  document.getElementById("old-browser").hidden = false;
}`;

export function OldBrowserNotice({ nonce }: { nonce: string | undefined }): ReactNode {
  return (
    <>
      <p id="old-browser" className="notice" hidden suppressHydrationWarning>
        {t(
          "This browser is too old for this site, so games may not work. Please update it to Safari 16.4 (iOS 16.4 on an iPhone or iPad), Chrome or Edge 111, Firefox 121, or newer.",
        )}
      </p>
      <script nonce={nonce} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: CHECK }} />
      <noscript>
        <p className="notice">{t("This site needs JavaScript. Please turn it on, and reload.")}</p>
      </noscript>
    </>
  );
}
