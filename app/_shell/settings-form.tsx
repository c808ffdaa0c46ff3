import type { ReactNode } from "react";
import { changeSettings, useSettings } from "../_client/settings";
import { Choice, Toggle } from "../_ui/fields";
import { Folded } from "../_ui/folded";

const THEMES = { system: "System", light: "Light", dark: "Dark", contrast: "Contrast" };

const COMMON = [
  ["largePrint", "Large print"],
  ["sounds", "Sounds and vibration"],
  ["showMistakes", "Show mistakes at once (counts as help)"],
] as const;

const MORE = [
  ["showClock", "Show the clock"],
  ["highlightHouses", "Shade the selected row, column and box"],
  ["highlightDigit", "Highlight the same digit"],
  ["digitFirst", "Digit first: pick a digit, then its squares"],
  ["tidyMarks", "A digit clears its notes nearby"],
  ["autoCandidates", "Automatic notes"],
  ["showImpossible", "Strike through notes that can’t be right"],
  ["expertPens", "Centre notes and colours"],
  ["coordinates", "Number the rows and columns"],
] as const;

export function SettingsForm(): ReactNode {
  const settings = useSettings();
  const toggle = ([name, label]: (typeof COMMON | typeof MORE)[number]): ReactNode => (
    <Toggle
      key={name}
      label={label}
      checked={settings[name] === true}
      onChange={(on) => changeSettings({ [name]: on })}
    />
  );
  return (
    <section className="stack" aria-label="Settings">
      <Choice
        label="Theme"
        options={THEMES}
        value={settings.theme}
        onChange={(theme) => changeSettings({ theme })}
      />
      {COMMON.map(toggle)}
      <Folded summary="More">
        {MORE.map(toggle)}
        {/* A plain link loads the page afresh, which closes the menu. */}
        <a className="muted" href="/privacy">
          What this site stores
        </a>
      </Folded>
    </section>
  );
}
