import { Flag } from "lucide-react";
import { type ReactNode, useState } from "react";
import { t } from "@/lib/words/words";
import { ActionButton } from "../_ui/button";
import { Select } from "../_ui/fields";
import { messageOf } from "../_ui/toast";

interface Reportable {
  /** Stays the same while the list around it changes. */
  readonly key: string;
  readonly label: string;
  readonly send: () => Promise<unknown>;
}

/** A quiet button, which opens into a choice of what to report to whoever runs the site. */
export function ReportForm({
  label,
  choices,
}: {
  label: string;
  choices: readonly Reportable[];
}): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const [picked, setPicked] = useState("");
  // Said in place, since a toast would be behind a sheet.
  const [outcome, setOutcome] = useState("");
  if (choices.length === 0) return null;
  const choice = choices.find(({ key }) => key === picked);

  async function send(): Promise<void> {
    if (!choice) return setOutcome(t("Choose what to report first."));
    try {
      await choice.send();
      setOutcome(t("Thank you. Whoever runs this site will see your report."));
      setPicked("");
    } catch (error) {
      setOutcome(messageOf(error));
    }
  }
  return (
    <div className="stack screen-only">
      <div>
        <button className="quiet muted" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
          <Flag /> {label}
        </button>
      </div>
      {isOpen && (
        <>
          <div className="row tight">
            <Select
              label={t("What to report")}
              hideLabel
              options={{
                "": t("Choose what to report"),
                ...Object.fromEntries(choices.map((each) => [each.key, each.label])),
              }}
              value={choice?.key ?? ""}
              onChange={setPicked}
            />
            <ActionButton action={send}>{t("Report")}</ActionButton>
          </div>
          <p className="muted" role="status">
            {outcome || t("Only whoever runs this site is told.")}
          </p>
        </>
      )}
    </div>
  );
}
