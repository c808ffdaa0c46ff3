import type { ReactNode } from "react";
import { changeSettings, useSettings } from "../_client/settings";
import { Choice, Toggle } from "../_ui/fields";

const THEMES = { system: "System", light: "Light", dark: "Dark", contrast: "Contrast" };

const TOGGLES = [
  ["largePrint", "Large print"],
  ["expertPens", "The expert’s pens: centre marks and colours"],
  ["highlightHouses", "Shade the selected row, column and box"],
  ["highlightDigit", "Highlight the same digit"],
  ["tidyMarks", "A digit clears its marks nearby"],
  ["showImpossible", "Strike through marks that can’t be right"],
  ["coordinates", "Number the rows and columns"],
  ["autoCandidates", "Automatic candidates"],
  ["digitFirst", "Digit first: pick a digit, then its cells"],
  ["showClock", "Show the clock"],
  ["sounds", "Sounds, in games with others"],
] as const;

export function SettingsForm(): ReactNode {
  const settings = useSettings();
  return (
    <div className="stack">
      <Choice
        label="Theme"
        options={THEMES}
        value={settings.theme}
        onChange={(theme) => changeSettings({ theme })}
      />
      {TOGGLES.map(([name, label]) => (
        <Toggle
          key={name}
          label={label}
          checked={settings[name] === true}
          onChange={(on) => changeSettings({ [name]: on })}
        />
      ))}
      {/* A plain link loads the page afresh, which closes the menu. */}
      <a className="muted" href="/privacy">
        What this site stores
      </a>
    </div>
  );
}
