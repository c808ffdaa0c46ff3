import { Languages } from "lucide-react";
import type { ReactNode } from "react";
import { type Language, LANGUAGE_COOKIE, LANGUAGE_NAMES } from "@/lib/words/languages";
import { language, t } from "@/lib/words/words";
import { Select } from "../_ui/fields";

/** The longest that browsers keep a cookie. */
const KEPT_SECONDS = 400 * 86_400;

/** It is a cookie, since the server renders the first byte. A game's moves and place outlast the reload. */
function choose(chosen: Language): void {
  document.cookie = `${LANGUAGE_COOKIE}=${chosen}; max-age=${KEPT_SECONDS}; path=/; samesite=lax`;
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
      onChange={choose}
    />
  </div>
);
