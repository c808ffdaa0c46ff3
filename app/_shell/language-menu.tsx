import { Languages } from "lucide-react";
import type { ReactNode } from "react";
import { storage } from "@/lib/client/storage";
import { type Language, LANGUAGE_COOKIE, LANGUAGE_NAMES } from "@/lib/words/languages";
import { language, t } from "@/lib/words/words";
import { preferNetwork } from "../_client/service-worker";
import { Select } from "../_ui/fields";

/** The longest that browsers keep a cookie. */
const KEPT_SECONDS = 400 * 86_400;

/** It is a cookie, since the server renders the first byte. A game's moves and place outlast the reload. */
async function choose(chosen: Language): Promise<void> {
  await preferNetwork();
  document.cookie = `${LANGUAGE_COOKIE}=${chosen}; max-age=${KEPT_SECONDS}; path=/; samesite=lax`;
  // Other tabs reload too, or their next page would be half in each language.
  storage.save(LANGUAGE_COOKIE, chosen);
  location.reload();
}

/** Its icon is for somebody who can't read the page. */
export const LanguageMenu = (): ReactNode => (
  <div className="row" translate="no">
    <Languages />
    <Select<Language>
      label={t("Language")}
      hideLabel
      options={LANGUAGE_NAMES}
      value={language() as Language}
      onChange={(chosen) => void choose(chosen)}
    />
  </div>
);
