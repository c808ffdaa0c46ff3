import type { ReactNode } from "react";
import { phrase, say, t } from "@/lib/words/words";
import { changeSettings, useSettings } from "../_client/settings";
import { Choice, Toggle } from "../_ui/fields";
import { Folded } from "../_ui/folded";

const THEMES = {
  system: phrase("System"),
  light: phrase("Light"),
  dark: phrase("Dark"),
  contrast: phrase("Contrast"),
};

const COMMON = [
  ["largePrint", phrase("Large print")],
  ["sounds", phrase("Sounds and vibration")],
  ["showMistakes", phrase("Show mistakes at once (counts as help)")],
] as const;

const MORE = [
  ["showClock", phrase("Show the clock")],
  ["highlightHouses", phrase("Shade the selected row, column and box")],
  ["highlightDigit", phrase("Highlight the same digit")],
  ["digitFirst", phrase("Digit first: pick a digit, then its squares")],
  ["tidyMarks", phrase("A digit clears its notes nearby")],
  ["autoCandidates", phrase("Automatic notes")],
  ["showImpossible", phrase("Strike through notes that can’t be right")],
  ["expertPens", phrase("Centre notes and colours")],
  ["coordinates", phrase("Number the rows and columns")],
] as const;

export function SettingsForm(): ReactNode {
  const settings = useSettings();
  const toggle = ([name, label]: (typeof COMMON | typeof MORE)[number]): ReactNode => (
    <Toggle
      key={name}
      label={say(label)}
      checked={settings[name] === true}
      onChange={(on) => changeSettings({ [name]: on })}
    />
  );
  return (
    <section className="stack" aria-label={t("Settings")}>
      <Choice
        label={t("Theme")}
        options={THEMES}
        value={settings.theme}
        onChange={(theme) => changeSettings({ theme })}
      />
      {COMMON.map(toggle)}
      <Folded summary={t("More")}>
        {MORE.map(toggle)}
        {/* A plain link loads the page afresh, which closes the menu. */}
        <a className="muted" href="/privacy">
          {t("What this site stores")}
        </a>
      </Folded>
    </section>
  );
}
